// What stands in for a screen that is only for those who are signed in.

import { signIn } from "../account/signing-in.js";
import { h } from "../core/view.js";
import { button } from "../core/widgets.js";
import { t } from "../core/words.js";

export const askToSignIn = () =>
  h(
    "div.stack.narrow",
    h("h1", t("site.please_sign_in")),
    h("p", t("site.for_members")),
    h("div.row", button(t("site.sign_in_to_go_on"), signIn, { className: "primary" })),
  );
