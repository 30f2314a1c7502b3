// Conditional premoves, planned on the board: "if they play this, I play that".

import { play } from "./api.js";
import { button, fill, h } from "./dom.js";
import { seatName } from "./wording.js";

/** Each path through the tree, as a list of branches. */
const lines = (tree) =>
  tree.flatMap((branch) =>
    (branch.next.length ? lines(branch.next) : [[]]).map((rest) => [branch, ...rest]),
  );

function grafted(tree, [first, ...rest]) {
  if (!first) return tree;
  const same = tree.find((branch) => branch.seat === first.seat && branch.if === first.if);
  const next = grafted(same?.then === first.then ? same.next : [], rest);
  return [...tree.filter((branch) => branch !== same), { ...first, next }];
}

const lineText = (line) =>
  line.map((branch) => `if ${branch.if}${branch.then ? ` then ${branch.then}` : ""}`).join("; ");

/** Planning borrows the composer; `resume()` gives it back to the match. */
export function createPremoves(info, composer, act, resume) {
  const node = h("div.stack");
  let match, planning;

  const save = (all) =>
    act("PUT", "premoves", { turn: match.turn, premoves: all.reduce(grafted, []) });

  async function plan(start, line, seat) {
    planning = true;
    const compose = (draft, click) =>
      play(match.game, { ...start, seat, viewer: match.seat, draft, click });

    async function send(move) {
      const { state, status, last } = await play(match.game, { ...start, seat, moves: [move] });
      const longer =
        seat === match.seat
          ? [...line.slice(0, -1), { ...line.at(-1), then: last.move }]
          : [...line, { seat, if: last.move, then: null }];
      await plan(
        { state },
        longer,
        status.to_move.includes(match.seat) ? match.seat : status.to_move[0],
      );
    }

    const answer = await compose("");
    if (seat === undefined) await composer.watch(answer.render, "That would end the game.");
    else await composer.offer({ compose, send, label: "Add", note: "Planning a premove." }, answer);
    const whose = seat === match.seat ? "your reply" : `a move for ${seatName(info, seat)}`;
    const keep = () => save([...lines(match.premoves), line]).then(resume);
    fill(
      node,
      h(
        "div.offer.stack",
        h("p", seat !== undefined && `Play ${whose} on the board.`),
        h("p", lineText(line)),
        h(
          "div.row",
          button("Save premove", keep, { className: "primary", disabled: !line.at(-1)?.then }),
          button("Stop planning", resume),
        ),
      ),
    );
  }

  function show(latest) {
    [match, planning] = [latest, false];
    const { seat, status, options, position } = match;
    const waiting =
      seat !== null && !status.outcome && ![...status.to_move, ...status.out].includes(seat);
    const all = lines(match.premoves);
    const row = (line) =>
      h(
        "div.row",
        h("span", lineText(line)),
        button("Remove", () => save(all.filter((each) => each !== line))),
      );
    const open = !info.hidden && !info.chance;
    const begin = () => plan({ options, position }, [], status.to_move[0]);
    fill(node, waiting && open && [all.map(row), h("div.row", button("Plan a premove", begin))]);
  }

  return { node, show, planning: () => planning };
}
