// Finding members, suspending them, and letting people in.

import { VERBATIM } from "../../account/fields.js";
import { aboutSite } from "../../account/site.js";
import { api, post, withQuery } from "../../core/api.js";
import { dialog } from "../../core/dialogs.js";
import { h } from "../../core/view.js";
import { button, copyable, field, input, paged, playerLink } from "../../core/widgets.js";
import { t } from "../../core/words.js";
import { withGrounds } from "./grounds.js";

/** A code is shown only once, since only its hash is stored. */
const handOver = (title, help, label, secret) =>
  dialog({ title }, (close) => [
    h("p", help),
    copyable(label, secret),
    h("div.row", button(t("admin.done"), close)),
  ]);

async function invite() {
  const { code } = await post("admin/invitations");
  await handOver(t("admin.invitation"), t("admin.invitation_help"), t("account.invitation"), code);
}

async function resetLink(player) {
  const { link } = await post(`admin/players/${encodeURIComponent(player)}/reset-link`);
  // It is a bare path on a site that has not been told its address.
  const whole = new URL(link.replace(/^\//, ""), location.href).href;
  await handOver(t("admin.reset_title", { player }), t("admin.reset_help"), t("admin.link"), whole);
}

export async function members(screen) {
  const entry = screen.kept("members", { search: "" });
  const path = () => withQuery("admin/players", { search: entry.search.trim() });
  const [found, site] = await Promise.all([
    screen.followList(path, "players", { live: { changed: "members" } }),
    aboutSite(),
  ]);

  function suspension({ name, suspended }) {
    const [action, method] = suspended ? ["reinstate", "DELETE"] : ["suspend", "PUT"];
    const said = (part) => t(`admin.${action}.${part}`, { player: name });
    const change = ({ note }) =>
      screen.act(async () => {
        await api(method, `admin/players/${encodeURIComponent(name)}/suspension`, { note });
        await found.refresh();
      });
    const question = { title: said("question"), label: said("label"), effect: said("effect") };
    return button(said("label"), () => withGrounds(question, change));
  }

  const row = (member) =>
    h(
      "div.panel.row.member",
      { key: member.id },
      h(
        "p",
        playerLink(member.name),
        " ",
        member.admin && h("span.muted", t("admin.is_admin")),
        member.suspended && h("span.bad", t("admin.is_suspended")),
      ),
      // Admins are dealt with only from the command line.
      !member.admin &&
        h(
          "div.row",
          member.password && button(t("admin.reset_link"), () => resetLink(member.name)),
          suspension(member),
        ),
    );

  const search = () =>
    input(entry, "search", { ...VERBATIM, type: "search", then: () => found.refresh() });
  return () => [
    h(
      "div.row.bottom",
      field(t("admin.search"), search()),
      site.registration === "invitation" && button(t("admin.invite"), invite),
    ),
    h("div.stack", paged(found, row, t("admin.nobody"))),
  ];
}
