// The page: a header, the screen that the address names, and what is shown over it.

import { languageFooter } from "./account/language.js";
import { returnFromProvider } from "./account/provider.js";
import { signInFirst } from "./account/signing-in.js";
import { busy, offline } from "./core/connection.js";
import { dialogs } from "./core/dialogs.js";
import { announcement } from "./core/failures.js";
import { screenView, startRouting } from "./core/router.js";
import { h, mount } from "./core/view.js";
import { t } from "./core/words.js";
import { SCREENS } from "./screens.js";
import { header } from "./shell/header.js";
import { newsBanner } from "./shell/news.js";

mount(document.body, () => [
  header(),
  newsBanner(),
  h("div.progress", { hidden: !busy() }),
  h("p.offline", { role: "status" }, offline() && t("site.offline")),
  screenView(),
  languageFooter(),
  dialogs(),
  announcement(),
]);
await returnFromProvider();
startRouting(SCREENS, () => signInFirst(t("site.for_members")));
