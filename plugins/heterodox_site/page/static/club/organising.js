// The organiser's controls, which an admin has too.

import { NOT_BLANK, VERBATIM } from "../account/fields.js";
import { ask, dialog } from "../core/dialogs.js";
import { h } from "../core/view.js";
import { button, copyable, field, form, input, select } from "../core/widgets.js";
import { list, t } from "../core/words.js";
import { namesIn } from "./founding.js";
import { createPairingForm } from "./pairing-form.js";
import { allRounds, isDecided, stillPlaying } from "./pairings.js";
import { nameOf } from "./terms.js";

const LONGEST_NOTE = 280;

/** `send(action, body)` asks the server, and shows the tournament as it then is. */
export function createOrganising(screen, info, send) {
  const invitation = screen.kept(`tournament.${screen.id}.invite`, { names: "" });
  const removal = { name: null };
  const pairingForm = createPairingForm(screen, info, send);

  /** A button whose question and effect are beside its label in the catalogue. */
  function confirmed(action, className) {
    const [label, question, effect] = ["label", "question", "effect"].map((part) =>
      t(`tournament.${action}.${part}`),
    );
    const press = async () => (await ask(question, label, effect)) && send(action);
    return button(label, press, { key: action, className });
  }

  async function invite() {
    const typed = invitation.names;
    await send("invite", { players: namesIn(typed) });
    if (invitation.names === typed) invitation.names = "";
  }

  function inviting(invited) {
    const names = input(invitation, "names", { ...VERBATIM, ...NOT_BLANK });
    return form(
      invitation,
      invite,
      h("p.name", invited.length > 0 && t("tournament.invited", { names: list(invited) })),
      field(t("tournament.names"), names, t("tournament.names_help")),
      h("div.row", h("button", t("tournament.invite"))),
    );
  }

  function removing(tournament) {
    const names = stillPlaying(tournament).map(({ player }) => player);
    const player = names.includes(removal.name) ? removal.name : null;
    const choices = [[null, t("tournament.choose")], ...names.map((name) => [name, name])];
    async function remove() {
      const effect = tournament.state === "running" && t("tournament.remove_effect");
      if (await ask(t("tournament.remove_question", { player }), t("tournament.remove"), effect))
        await send("withdraw", { player });
    }
    return (
      names.length > 0 &&
      h(
        "div.row.bottom",
        field(t("tournament.remove_whom"), select(removal, "name", choices)),
        button(t("tournament.remove"), remove, { disabled: !player }),
      )
    );
  }

  function view(tournament, invited) {
    const { state, format, entry, standings } = tournament;
    const [open, needed] = [state === "open", Math.max(2, info.seats)];
    const byHand = !open && format === "manual";
    const decided = allRounds(tournament).every(isDecided);
    return h(
      "section.panel.stack",
      h("h2", t("tournament.organising")),
      open && copyable(t("tournament.link"), location.href),
      open && entry === "invitation" && inviting(invited),
      byHand && pairingForm.view(tournament),
      removing(tournament),
      open && standings.length < needed && h("p.muted", t("tournament.too_few", { count: needed })),
      byHand && !decided && h("p.muted", t("tournament.finish_later")),
      h(
        "div.row",
        open && standings.length >= needed && confirmed("start", "primary"),
        byHand && decided && tournament.rounds.length > 0 && confirmed("finish"),
        confirmed("cancel", "bad"),
      ),
    );
  }

  function overrule({ match, players, scores }) {
    const entry = { note: "", ...scores };
    const score = (name, seat) =>
      field(
        t("tournament.score_of", { player: nameOf(name) }),
        input(entry, seat, { type: "number", min: 0, max: 1, step: "any", required: true }),
      );
    async function submit(close) {
      const given = players.map((_, seat) => Number(entry[seat]));
      await send("overrule", { match, scores: given, note: entry.note });
      close();
    }
    return dialog({ title: t("tournament.overrule_title") }, (close) =>
      form(
        entry,
        () => submit(close),
        h("p.muted", t("tournament.overrule_effect")),
        players.map(score),
        field(t("tournament.reason"), input(entry, "note", { maxLength: LONGEST_NOTE })),
        h(
          "div.row",
          h("button.primary", t("tournament.set_score")),
          button(t("common.cancel"), close),
        ),
      ),
    );
  }

  return { view, overrule };
}
