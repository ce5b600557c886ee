/** Running a club, and leaving one. */

import { nameForm } from "../connection/seating.js";
import { complain, h } from "../lib/draw.js";
import { button } from "../ui/controls.js";
import { note } from "../ui/elements.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ClubPage } from "../lib/schema.js" */
/** @import { Club } from "./page.js" */

/** @param {Club} club @param {ClubPage} page @returns {Content} */
export function running(club, { you, owner, name, seasons, season }) {
  const { fold } = club;
  const others = season?.standings.filter((it) => it.player !== you) ?? [];
  /** @param {string} label @param {object} change */
  const action = (label, change) =>
    button(label, () => club.post("settings", change).catch(complain));
  const leaving = () => [
    note(
      "Your games stay in its past nights.",
      you === owner &&
        (others.length
          ? " Its longest-standing member becomes its owner."
          : " With no member left, it is deleted."),
    ),
    button("Leave", () => club.post("leave").catch(complain)),
  ];
  const field = { label: "The club’s name", defaultValue: name };
  const members = others.map(({ player, name }) => {
    const choices = () =>
      h(
        "div",
        { class: "row even" },
        action("Make owner", { owner: player }),
        action("Remove", { remove: player }),
      );
    return fold(h("bdi", null, name), choices, player);
  });
  return h(
    "div",
    null,
    you === owner && [
      fold("Rename the club", () =>
        nameForm("Save", (name) => club.post("settings", { name }), field),
      ),
      others.length > 0 &&
        fold("Members", () => [
          note("Whoever is removed stays out until the link is replaced."),
          members,
        ]),
      fold("Start a new season", () => [
        note("The standings start from nothing. Earlier seasons stay on view."),
        action(`Start season ${seasons + 1}`, { season: seasons + 1 }),
      ]),
      fold("Replace the link", () => [
        note("The old one stops working. Members find the club on their home page."),
        action("Replace it", { new_link: true }),
      ]),
    ],
    fold("Leave the club", leaving),
  );
}
