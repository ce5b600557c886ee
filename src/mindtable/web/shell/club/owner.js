/** Running a club, and leaving one. */

import { nameForm } from "../connection/seating.js";
import { namesOf } from "../games/results.js";
import { complain, h } from "../lib/draw.js";
import { button } from "../ui/controls.js";
import { note } from "../ui/elements.js";
import { confirmed } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ClubPage } from "../lib/schema.js" */
/** @import { Club } from "./page.js" */

/** @param {Club} club @param {ClubPage} page @returns {Content} */
export function running(club, { you, owner, name, seasons, members: all, removed }) {
  const { fold } = club;
  const others = all.filter((it) => it.player !== you);
  /** @param {Content} label @param {object} change */
  const action = (label, change) =>
    button(label, () => club.post("settings", change).catch(complain));
  /** @param {string} label @param {string} whom @param {string} cost @param {object} change */
  const weighty = (label, whom, cost, change) =>
    button(label, async () => {
      if (await confirmed([`${label}: `, h("bdi", null, whom), "?"], cost, label))
        await club.post("settings", change).catch(complain);
    });
  const pardons = removed.map(({ player, name }) =>
    action(h("span", null, "Let ", h("bdi", null, name), " back in"), { restore: player }),
  );
  const leaving = () => [
    note(
      "Your games stay in its standings and its past nights.",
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
        weighty("Make owner", name, "Only they can make you its owner again.", { owner: player }),
        weighty("Remove", name, "Their results stay, and you can let them back in.", {
          remove: player,
        }),
      );
    return fold(h("bdi", null, name), choices, player);
  });
  return h(
    "div",
    null,
    fold("Members", () =>
      you === owner
        ? [
            members.length ? members : note("Only you, so far."),
            h("div", { class: "row wrap" }, pardons),
          ]
        : h("p", null, namesOf(all)),
    ),
    you === owner && [
      fold("Rename the club", () =>
        nameForm("Save", (name) => club.post("settings", { name }), field),
      ),
      fold("Start a new season", () => [
        note("The standings start from nothing. Earlier seasons stay on view."),
        action(`Start season ${seasons + 1}`, { season: seasons + 1 }),
      ]),
      fold("Replace the link", () => [
        note(
          "The old one stops working. Members find the club on their home page. Requests for a place are refused, and anyone who was removed can join by the new link.",
        ),
        action("Replace it", { new_link: true }),
      ]),
    ],
    fold("Leave the club", leaving),
  );
}
