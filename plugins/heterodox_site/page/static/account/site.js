// What this site allows: its `registration`, whether it sends `mail`, and its sign-in `provider`.

import { get } from "../core/api.js";

let known;

export const aboutSite = async () => (known ??= await get("site"));
