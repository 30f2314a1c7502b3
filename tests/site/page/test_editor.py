import json
import tomllib
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, PHONE

VARIANT = 'name = "Camel Chess"\nbase = "chess"\n[pieces]\nN = "camel"\n'


@pytest.mark.slow
def test_a_variant_is_written_and_played_with_a_friend_who_signs_up_on_the_way(arrive):
    author, friend = arrive(), arrive()
    author.open("editor", "Invent")
    author.sees("Nightriders on a Cylinder")
    text = author.page.get_by_label("Variant file")
    text.fill(VARIANT.replace('"chess"', '"chss"'))
    author.sees("did you mean 'chess'?")
    text.fill(VARIANT)
    expect(author.page.get_by_role("heading", name="Camel Chess")).to_be_visible()
    author.page.reload()
    expect(text).to_have_value(VARIANT)

    author.page.get_by_label("Your side").select_option(label="Black")
    author.press("Play a friend")
    author.sign_up("Author")
    friend.page.goto(author.page.get_by_label("Invitation link").input_value())
    friend.sees("Camel Chess")
    friend.press("Accept")
    friend.sign_up("Friend")
    friend.sees("Your move")
    friend.click_squares("b1", "c4")
    friend.press("Send move")
    author.sees_moves("Nc4")


@ALSO_SLOWLY
def test_the_text_on_screen_is_sent_though_the_board_has_not_caught_up(arrive):
    author = arrive()
    author.page.clock.install()
    author.open("editor", "Invent")
    author.page.clock.pause_at(author.page.evaluate("Date.now() / 1000 + 1"))
    author.page.get_by_label("Variant file").fill(VARIANT)
    author.button("Play a friend").click()
    author.page.clock.resume()
    expect(author.page.locator("dialog")).to_be_visible()
    author.sign_up(f"Hasty{author.latency}")
    author.sees("Your challenge")
    expect(author.page.get_by_role("heading", level=1)).to_have_text("Camel Chess")


def write(author, text, heading):
    author.page.get_by_label("Variant file").fill(text)
    expect(author.page.get_by_role("heading", name=heading)).to_be_visible()
    author.settle()


@pytest.mark.slow
def test_an_edit_keeps_the_clock_the_friend_and_the_moves_tried(arrive):
    author = arrive()
    author.open("editor", "Invent")
    for move in ("e4", "Nf6"):
        author.type_move(move)
    friend, clock = author.page.get_by_label("Friend's name"), author.page.get_by_label("Clock")
    friend.fill("bob")
    [chosen] = clock.select_option(index=2)
    write(author, VARIANT, "Camel Chess")
    author.sees_moves("e4")
    author.sees("stop before g8f6")
    write(author, 'name = "Plain"', "Plain")
    author.sees_moves("e4", "Nf6")
    expect(friend).to_have_value("bob")
    expect(clock).to_have_value(chosen)


@pytest.mark.slow
def test_a_linked_variant_replaces_a_draft_only_if_the_author_agrees(arrive):
    author = arrive()
    author.open("editor", "Invent")
    write(author, VARIANT, "Camel Chess")
    other = 'name = "Other"'
    for answer, wanted in (("Cancel", VARIANT), ("Replace my draft", other)):
        author.open(f"games/custom?options={quote(json.dumps({'definition': other}))}", "Other")
        author.page.get_by_role("link", name="Edit this variant").click()
        author.sees("Replace your draft with this variant?")
        author.press(answer)
        expect(author.page.get_by_label("Variant file")).to_have_value(wanted)
    author.press("Put back the earlier text")
    expect(author.page.get_by_label("Variant file")).to_have_value(VARIANT)


@ALSO_SLOWLY
@pytest.mark.slow
def test_the_editor_recovers_from_being_offline(arrive):
    author = arrive()
    author.open("editor", "Invent")
    author.page.context.set_offline(True)
    author.page.get_by_label("Variant file").fill(VARIANT)
    author.sees("The site cannot be reached")
    author.page.context.set_offline(False)
    expect(author.page.get_by_role("heading", name="Camel Chess")).to_be_visible()
    author.click_squares("b1", "c4")
    author.sees_moves("Nc4")


@pytest.mark.slow
def test_a_variant_is_put_together_from_the_lists_on_a_phone(arrive):
    author = arrive(**PHONE)
    author.open("editor", "Invent")
    assert author.page.locator(".board").bounding_box()["y"] < 450
    text = author.page.get_by_label("Variant file")
    text.fill('base = "chess"')
    text.click()
    author.sees("The game to start from")
    for title, search, name in (
        ("Bases", "MOBIUS", "mobius"),
        ("Rule library", "hill", "hill"),
        ("Piece library", "zebra", "zebra"),
    ):
        author.press(title)
        author.page.get_by_label("Search").fill(search)
        if title == "Piece library":
            author.page.get_by_label("In place of").fill("n")
        author.press(f"Use {name}")
    wanted = {"base": "mobius", "rules": ["hill"], "pieces": {"N": "zebra"}}
    assert tomllib.loads(text.input_value()) == wanted


#: The same definition, in each way that it can be written.
SPELLINGS = (
    'base = "chess" # a [note]\nrules = "atomic"\npieces.N = "camel"\npieces.B = "wazir"',
    'rules = [\n  "atomic", # boom\n]\npieces = { N = { moves = "C" }, B = "wazir" }\n',
    'rules.atomic = true\n\n# Men\n[pieces]\n"N" = "camel"\nB = "wazir"\n',
    '[pieces]\nB = "wazir"\n\n[rules]\natomic = true\n',
    '[pieces.N]\nmoves = "C"\n[pieces.B]\nmoves = "wazir"\n[rules.atomic]',
    '{"rules": ["atomic"], "pieces": {"B": "wazir"}}',
)
USE_THE_LISTS = """async (text) => {
  const {withKey, withPiece, withRule} = await import("./static/studio/definition.js");
  return withPiece(withRule(withKey(text, "base", "gothic"), "hill"), "N", "zebra");
}"""


@pytest.mark.slow
def test_the_lists_change_a_definition_however_it_is_written(arrive):
    author = arrive()
    author.open("editor", "Invent")
    for text in SPELLINGS:
        changed = author.page.evaluate(USE_THE_LISTS, text)
        read = json.loads(changed) if text.startswith("{") else tomllib.loads(changed)
        moves = {
            letter: each["moves"] if isinstance(each, dict) else each
            for letter, each in read["pieces"].items()
        }
        assert (read["base"], set(read["rules"])) == ("gothic", {"atomic", "hill"})
        assert moves == {"N": "zebra", "B": "wazir"}
