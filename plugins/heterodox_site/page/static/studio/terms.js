// The position on a table, for a challenge or a link.

import { post } from "../core/api.js";

/** The table's answer has only what its viewer knows of a game with secrets. */
export async function wholePosition(table) {
  if (table.failure) await table.show();
  const { info, answer, knower, failure } = table;
  if (failure) throw failure;
  if (knower === undefined) return answer.position;
  const body = { state: answer.state, parts: ["position"] };
  return (await post(`games/${info.id}/play`, body)).position;
}
