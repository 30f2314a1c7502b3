"""A record or a match is played through, annotated and exported."""

import io

import chess.pgn
import pytest
from playwright.sync_api import expect

from tests.support.browser import ALSO_SLOWLY, CHROMIUM_ONLY
from tests.support.clients import play, start_match

RECORD = (
    '[White "Ann"]\n[Black "<b>Bob"]\n\n1. e4 {best [%clk 0:04:55]} e5 (1... c5 2. Nf3) 2. Nc3 *'
)


def paste(visitor, text):
    visitor.open("analysis", "Analyse")
    visitor.page.get_by_label("Record").fill(text)
    visitor.press("Open")
    expect(visitor.page.locator(".board svg")).to_be_visible()
    visitor.settle()


def sees_tree(visitor, main, variations=()):
    expect(visitor.page.locator(".tree > .turn button")).to_have_text(list(main))
    expect(visitor.page.locator(".variation button")).to_have_text(list(variations))


def exported(visitor):
    visitor.press("Export")
    with visitor.page.expect_download() as download:
        visitor.press("Download")
    visitor.press("Close")
    return download.value.path().read_text("utf-8")


@ALSO_SLOWLY
@CHROMIUM_ONLY
def test_a_pasted_record_is_annotated_and_all_of_it_survives_a_reload(arrive):
    visitor = arrive()
    paste(visitor, RECORD)
    visitor.sees("Chess: Ann and <b>Bob")
    sees_tree(visitor, ["e4", "e5", "Nc3"], ["c5", "Nf3"])
    visitor.press("e4")
    comment = visitor.page.get_by_label("Comment on this move")
    expect(comment).to_have_value("best")
    comment.fill("by test")
    visitor.click_squares("e7", "e6")
    comment.press_sequentially("so solid")
    visitor.press("Good move")
    visitor.press("Promote variation")
    visitor.press("c5")
    visitor.press("Delete from here")
    visitor.press("Delete")
    visitor.page.reload()
    sees_tree(visitor, ["e4", "e6!"], ["e5", "Nc3"])
    expect(visitor.page.locator(".tree [aria-current]")).to_have_text("e4")

    [first] = chess.pgn.read_game(io.StringIO(exported(visitor))).variations
    assert (first.clock(), first.comments[0]) == (295, "by test")
    replies = [(each.san(), each.comments, each.nags) for each in first.variations]
    assert replies == [("e6", ["so solid"], {1}), ("e5", [], set())]


@pytest.mark.slow
def test_a_bad_record_says_where_and_stays_to_be_mended(arrive):
    visitor = arrive()
    visitor.open("analysis", "Analyse")
    visitor.page.get_by_label("Record").fill("1. e4 e5 2. Ke3")
    visitor.press("Open")
    visitor.sees("Ply 3 (Ke3)")
    visitor.page.reload()
    expect(visitor.page.get_by_label("Record")).to_have_value("1. e4 e5 2. Ke3")


@pytest.mark.slow
def test_a_file_is_opened_in_its_own_encoding_and_its_games_one_after_another(arrive):
    visitor = arrive()
    visitor.open("analysis", "Analyse")
    text = '[White "Réti"]\n\n1. Nf3 (1. d4 -- 2. c4) *\n\n1. b3 *'
    file = {"name": "a.pgn", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    visitor.page.get_by_label("Or open a file").set_input_files(file)
    visitor.sees("Chess: Réti")
    visitor.press("c4")
    expect(visitor.square("c4")).not_to_have_attribute("data-piece", "")
    visitor.press("Next game")
    sees_tree(visitor, ["b3"])
    visitor.open("analysis", "Analyse")
    visitor.page.get_by_role("link", name="Chess: Réti").click()
    sees_tree(visitor, ["Nf3"], ["d4", "--", "c4"])


@pytest.mark.slow
def test_notes_on_a_match_stay_as_it_goes_on_and_in_every_tab(arrive, player):
    ann, bob = player(), player()
    match = start_match("chess", ann, bob)
    play(match, [ann, bob], ["f3"])
    visitor, address = arrive(ann), f"analysis?match={match.rpartition('/')[2]}"
    visitor.open(address, ann.name)
    other = visitor.new_tab()
    other.open(address, ann.name)
    visitor.press("f3")
    visitor.type_move("d5")
    sees_tree(other, ["f3", "d5"])
    play(match, [bob, ann], ["e5", "g4", "Qh4"])
    visitor.page.reload()
    sees_tree(visitor, ["f3", "e5", "g4", "Qh4#"], ["d5"])
    visitor.press("Qh4#")
    visitor.sees("Black won")


@pytest.mark.slow
def test_a_match_goes_on_past_a_resignation_and_may_branch_at_it(arrive, player):
    seats = [player(), player()]
    match = start_match("chess", *seats)
    play(match, seats, ["e4", "e5"])
    seats[0].post(f"{match}/resign").ok()
    visitor = arrive()
    visitor.open(f"analysis?match={match.rpartition('/')[2]}", "Chess")
    visitor.press("e5")
    visitor.type_move("Nf3")
    assert "( 1... e5 2. Nf3 )" in exported(visitor)
    visitor.press("Promote variation")
    assert "1. e4 e5 2. Nf3" in exported(visitor)

    paste(visitor, '[Variant "three-player"]\n\n{[%forfeit 0 timeout]} *')
    visitor.press("Latest position")
    visitor.unfold("What can be played")
    visitor.page.locator(".hints button").first.click()
    expect(visitor.page.locator(".tree button")).to_have_count(2)
    assert "[%forfeit 0 timeout]" in exported(visitor)


@pytest.mark.slow
def test_the_playground_leads_to_analysis_with_its_moves(arrive):
    visitor = arrive()
    visitor.open("games/goofspiel?seed=1&m=1:3&m=0:4", "Goofspiel")
    visitor.page.get_by_role("link", name="Analyse", exact=True).last.click()
    sees_tree(visitor, ["3", "4"])
    visitor.sees("Red chose 4")


@pytest.mark.slow
def test_notes_on_a_private_match_are_not_listed_after_a_sign_out(arrive, player):
    ann, bob = player(), player()
    match = start_match("chess", ann, bob, private=True)
    visitor = arrive(ann)
    visitor.open(f"analysis?match={match.rpartition('/')[2]}", ann.name)
    visitor.type_move("e4")
    visitor.open("analysis", "Analyse")
    visitor.sees(bob.name)
    visitor.press("Sign out")
    visitor.open("analysis", "Analyse")
    expect(visitor.page.locator("body")).not_to_contain_text(bob.name)
