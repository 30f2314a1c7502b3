// A player's own account: e-mail, password and vacation.

import { signIn } from "./account.js";
import { api, get, session, setSession } from "./api.js";
import { announce, button, field, fill, form, h } from "./dom.js";
import { duration } from "./wording.js";

const DAY = 86400;

const secret = (autocomplete) => h("input", { type: "password", required: true, autocomplete });
const section = (title, ...children) => h("section.panel.stack", h("h2", title), children);

export async function settings() {
  if (!(await signIn())) throw new Error("Sign in to see your account.");
  const sections = [await emailSection(), passwordSection(), await vacationSection()];
  return h("div.stack.narrow", h("h1", session().player.name), sections);
}

async function emailSection() {
  const state = h("p.muted");
  const [address, password] = [
    h("input", { type: "email", required: true }),
    secret("current-password"),
  ];

  function show({ email, confirmed }) {
    const known = confirmed ? `Mail goes to ${email}.` : `Open the link that was sent to ${email}.`;
    fill(
      state,
      email ? known : "Give an address to hear of your turns, or to reset your password.",
    );
  }

  const save = async () =>
    show(await api("PUT", "me/email", { email: address.value, password: password.value }));
  show(await get("me/email"));
  return section(
    "E-mail",
    state,
    form(
      save,
      field("Address", address),
      field("Your password", password),
      h("button", "Save address"),
    ),
  );
}

function passwordSection() {
  const [present, next] = [secret("current-password"), secret("new-password")];

  async function change() {
    setSession(
      await api("PUT", "me/password", { password: present.value, new_password: next.value }),
    );
    present.value = next.value = "";
    announce("Your password is changed, and your other devices are signed out.");
  }

  return section(
    "Password",
    form(
      change,
      field("Present password", present),
      field("New password", next),
      h("button", "Change password"),
    ),
  );
}

async function vacationSection() {
  const node = h("div.stack");
  const days = h("input", { type: "number", min: 1, value: 7, required: true });
  const set = async (method, body) => show(await api(method, "me/vacation", body));

  function show({ until, allowance }) {
    const begin = () => set("PUT", { seconds: days.value * DAY });
    fill(
      node,
      h("p.muted", `A vacation stops your clocks. You have ${duration(allowance)} left this year.`),
      until
        ? [
            h("p", `You are away until ${new Date(until * 1000).toLocaleString()}.`),
            button("Come back", () => set("DELETE")),
          ]
        : form(begin, field("Days", days), h("button", "Go on vacation")),
    );
  }

  await set("GET");
  return section("Vacation", node);
}
