// Where an analysis comes from: a record, a match, or a link's moves.

import { get, post, Refusal, request } from "../core/api.js";
import { list, t } from "../core/words.js";
import { describe } from "../games/info.js";
import { newSeed, startIn } from "../studio/links.js";
import { lineThrough, prefer, reach, ROOT } from "../studio/tree.js";
import { treeOf } from "./record.js";
import * as shelf from "./shelf.js";

const MATCH = "match.";

export const addressOf = (id) =>
  `#/analysis?${new URLSearchParams(id.startsWith(MATCH) ? { match: id.slice(MATCH.length) } : { kept: id })}`;

/** `body` is for `POST /v1/records`. `next` is the number of the text's next game, if it has one. */
async function readRecord(body) {
  const { tree, formats, next } = await post("records", body);
  const { lines, ...header } = tree;
  const { name } = await describe(header.game, header.options);
  const players = list(header.players.filter(Boolean));
  const title = players ? t("analysis.titled", { game: name, players }) : name;
  return { study: { title, header, formats, nodes: treeOf(lines), edited: false }, next };
}

/** Puts a record on the shelf, and resolves to its `id` there. */
export async function shelve(body) {
  const [{ study, next }, id] = [await readRecord(body), newSeed()];
  shelf.tidy();
  if (!shelf.write(id, study)) throw new Refusal({ code: "no_room" });
  return { id, next };
}

const mainLine = (nodes) => lineThrough(nodes, ROOT);

/** A match goes on the shelf with its first note. If it has gone on since, the notes stay. */
async function fromMatch(match) {
  const path = `matches/${encodeURIComponent(match)}`;
  const [{ seat }, record] = await Promise.all([
    get(`${path}?parts=seat`),
    request("GET", `${path}/record`),
  ]);
  const { study } = await readRecord({ text: await record.text() });
  const [id, line] = [MATCH + match, mainLine(study.nodes)];
  const played = line.map(({ move, forfeit }) => move ?? forfeit).join(" ");
  const kept = shelf.read(id);
  if (!kept) return { id, seat, study: { ...study, played } };
  let node = kept.nodes[ROOT];
  if (kept.played !== played)
    for (const turn of line) prefer(kept.nodes, (node = reach(kept.nodes, node.id, turn)));
  const header = { ...study.header, comments: kept.header.comments };
  return { id, seat, study: { ...kept, header, played } };
}

/** Resolves to the `{id, study}` that an address names, and for a player's match their `seat`. */
export async function find(query) {
  if (query.has("match")) return fromMatch(query.get("match"));
  let id = query.get("kept");
  if (query.has("game")) {
    const turns = query.getAll("m").map((move) => ({ move }));
    ({ id } = await shelve({
      tree: { game: query.get("game"), ...startIn(query), lines: [{ turns }] },
    }));
  }
  const study = shelf.read(id);
  if (!study) throw new Refusal({ code: "unknown_analysis" });
  return { id, study, atEnd: query.has("game") };
}
