"""A visitor to the page, in a real browser, who acts only as a person could."""

import os
import re

import pytest
from attrs import asdict
from playwright.sync_api import expect

from heterodox import Click
from tests.support.clients import PASSWORD
from tests.support.outside import npm_file

IN_FIREFOX = os.environ.get("PAGE_BROWSER") == "firefox"
CHROMIUM_ONLY = pytest.mark.skipif(IN_FIREFOX, reason="Playwright cannot do this in Firefox")
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
#: Runs a test again on a slow network, in `make test-slow`.
ALSO_SLOWLY = pytest.mark.parametrize("latency", [0, pytest.param(300, marks=pytest.mark.slow)])

#: Scrolls to a click's place in the picture, and returns a point there that nothing covers.
_AIM = """({row, col, piece}) => {
  const svg = document.querySelector(".board svg");
  const here = [...svg.querySelectorAll("[data-row]")].filter(
    ({dataset}) => Number(dataset.row) === row && Number(dataset.col) === col);
  const target = here.find(({dataset}) => dataset.piece === piece) ?? (row >= 0 && here[0]);
  if (!target && (row < 0 || !svg.querySelector("[data-piece=_field]"))) return null;
  (target || svg).scrollIntoView({block: "nearest", inline: "nearest"});
  if (!target) return new DOMPoint(col, row).matrixTransform(svg.getScreenCTM()).toJSON();
  const {x, y, width, height} = target.getBoundingClientRect();
  const points = [0.5, 0.94, 0.06].flatMap((down) =>
    [0.5, 0.04].map((across) => ({x: x + across * width, y: y + down * height})));
  return points.find(({x, y}) => document.elementFromPoint(x, y) === target);
}"""

_SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_BARRIERS = """async () => {
  const {violations} = await axe.run({resultTypes: ["violations"], preload: false});
  const serious = violations.filter(({impact}) => ["serious", "critical"].includes(impact));
  const {scrollWidth, clientWidth} = document.documentElement;
  return [
    ...serious.flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 200)}`)),
    ...(scrollWidth > clientWidth ? [`${scrollWidth} pixels wide`] : []),
  ];
}"""
#: Delays each request to the API, and then its answer.
_SLOW_FETCH = """{
  const real = fetch, pause = () => new Promise((done) => setTimeout(done, HALF));
  window.fetch = async (path, ...rest) => {
    if (!path.startsWith("v1/")) return real(path, ...rest);
    await pause();
    return real(path, ...rest).finally(pause);
  };
}"""


class Visitor:
    def __init__(self, page, url, latency=0):
        self.page, self.url, self.latency = page, url, latency
        if latency:
            page.add_init_script(_SLOW_FETCH.replace("HALF", str(latency // 2)))
        #: Script errors, breaches of the Content-Security-Policy and requests to other sites.
        self.faults = []
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._logged)
        page.on("request", self._requested)

    def _requested(self, request):
        # Firefox reports the opening of the site's socket, which has a port of its own.
        socket = re.fullmatch(r"http://127\.0\.0\.1:\d+/\?ticket=\w+", request.url)
        if not (socket or request.url.removeprefix("blob:").startswith(self.url)):
            self.faults.append(request.url)

    def _logged(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.faults.append(message.text)

    def open(self, fragment, heading):
        self.page.goto(f"{self.url}/#/{fragment}")
        expect(self.page.get_by_role("heading", level=1)).to_contain_text(heading)
        self.settle()

    def reachable(self, otherwise="body"):
        """The open dialog, if there is one at the moment when the locator is used."""
        return self.page.locator(f"dialog[open], html:not(:has(dialog[open])) {otherwise}")

    def button(self, name):
        return self.reachable().get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()
        self.settle()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text, use_inner_text=True)

    def new_tab(self):
        tab = Visitor(self.page.context.new_page(), self.url, self.latency)
        tab.faults = self.faults
        return tab

    def set_hidden(self, hidden):
        self.page.evaluate(_SET_HIDDEN, hidden)

    def barriers(self):
        """What axe finds serious on the screen as it is, and whether it scrolls sideways."""
        self.page.evaluate(npm_file("axe-core/axe.min.js").read_text("utf-8") + ";0")
        return self.page.evaluate(_BARRIERS)

    def sign_up(self, name):
        """Fill in the dialog, which must be open."""
        self.press("Create an account")
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.get_by_label("Password").fill(PASSWORD)
        self.press("Sign up")
        expect(self.page.locator("#account")).to_contain_text(name)

    def settle(self):
        self.page.evaluate("""async () => {
          do await new Promise((done) => setTimeout(done, 5));
          while (document.querySelector("[aria-busy=true], .progress:not([hidden])"));
        }""")

    def aim(self, click):
        point = self.page.evaluate(_AIM, asdict(click))
        assert point, f"{click} cannot be made on the picture"
        return point["x"], point["y"]

    def click(self, click):
        self.page.mouse.click(*self.aim(click))
        self.settle()

    def click_squares(self, *names):
        for file, rank in names:
            self.click(Click(8 - int(rank), "abcdefgh".index(file)))

    def retype(self, label, text):
        """For a field of numbers, to whose old value Playwright's `fill` adds in Firefox."""
        self.page.get_by_label(label).press("Control+a")
        self.page.keyboard.type(text)

    def type_move(self, text):
        self.page.get_by_label("Move", exact=True).fill(text)
        self.page.keyboard.press("Enter")
        self.settle()

    def sees_moves(self, *moves):
        expect(self.page.locator(".moves button")).to_have_text(list(moves))

    def square(self, name):
        row, col = 8 - int(name[1]), "abcdefgh".index(name[0])
        return self.page.locator(f'.board [data-row="{row}"][data-col="{col}"]')
