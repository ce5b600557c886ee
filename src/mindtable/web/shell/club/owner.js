/** Running a club, and leaving one. */

import { nameForm } from "../connection/seating.js";
import { namesOf } from "../games/results.js";
import { complain, h } from "../lib/draw.js";
import { say } from "../lib/words.js";
import { button } from "../ui/controls.js";
import { named, note } from "../ui/elements.js";
import { confirmed } from "../ui/questions.js";

/** @import { Content } from "../lib/draw.js" */
/** @import { ClubPage } from "../lib/schema.js" */
/** @import { Club } from "./page.js" */

/** @param {Club} club @param {ClubPage} page @returns {Content} */
export function running(club, { you, owner, name, seasons, members: all, removed }) {
  const { fold } = club;
  const others = all.filter((it) => it.player !== you);
  /** @param {object} change */
  const set = (change) => club.post("settings", change).catch(complain);
  /** @param {Content} label @param {object} change @param {string} [id] */
  const action = (label, change, id) => button(label, () => set(change), { id });
  /** @param {string} label @param {string} whom @param {string} cost @param {object} change @param {string} [id] */
  function weighty(label, whom, cost, change, id) {
    const title = [`${label}: `, named(whom), "?"];
    return button(label, async () => (await confirmed(title, cost, label)) && set(change), { id });
  }
  const pardons = removed.map(({ player, name }) =>
    action(h("span", null, "Let ", named(name), " back in"), { restore: player }, "restore"),
  );
  const role = you !== owner ? "member" : others.length ? "owner" : "last";
  const leaving = () => [
    note(say("club:leaving", { role })),
    button("Leave", () => club.post("leave").catch(complain)),
  ];
  const field = { id: "club", label: "The club’s name", defaultValue: name };
  const members = others.map(({ player, name }) => {
    const choices = () =>
      h(
        "div",
        { class: "row even" },
        weighty("Make owner", name, "Only they can make you its owner again.", { owner: player }),
        weighty("Remove", name, say("club:removal"), { remove: player }, "remove"),
      );
    return fold(named(name), choices, player);
  });
  const roll = () =>
    you === owner
      ? [
          members.length ? members : note("Only you, so far."),
          h("div", { class: "row wrap" }, pardons),
        ]
      : h("p", null, namesOf(all));
  const renaming = () => nameForm("Save", (name) => club.post("settings", { name }), field);
  const replacing = () => [
    note(say("club:new-link")),
    action("Replace it", { new_link: true }, "new-link"),
  ];
  return h(
    "div",
    null,
    fold("Members", roll, "members"),
    you === owner && [
      fold("Rename the club", renaming, "rename"),
      fold("Start a new season", () => [
        note("The standings start from nothing. Earlier seasons stay on view."),
        action(`Start season ${seasons + 1}`, { season: seasons + 1 }),
      ]),
      fold("Replace the link", replacing, "link"),
    ],
    fold("Leave the club", leaving),
  );
}
