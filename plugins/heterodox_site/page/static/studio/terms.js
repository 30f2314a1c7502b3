// The position on a table, for a challenge or a link.

import { post } from "../core/api.js";

/** The table's answer has only what its viewer knows of a game with secrets. */
export async function wholePosition({ info, answer, knower }) {
  if (knower === undefined) return answer.position;
  const body = { state: answer.state, parts: ["position"] };
  return (await post(`games/${info.id}/play`, body)).position;
}
