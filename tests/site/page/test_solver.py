"""Problems are posed, solved and played through."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.positions import fen

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"


def test_the_playgrounds_position_is_solved_and_the_solution_played_through(arrive):
    visitor = arrive()
    visitor.open(f"games/chess?position={quote(MORPHY)}", "Chess")
    visitor.page.get_by_role("link", name="Solve this position").click()
    visitor.press("Solve")
    visitor.sees("#2 has one solution.")
    visitor.page.reload()
    visitor.press("Ra6")
    visitor.click_squares("b7", "a6")
    visitor.press("Next position")
    expect(visitor.page.locator(".tree [aria-current]")).to_have_text("b7#")
    visitor.sees("White won")
    visitor.retype("In moves", "1")
    visitor.press("Solve")
    visitor.sees("#1 has no solution.")


@pytest.mark.slow
def test_a_series_is_played_through_without_the_other_side_moving(arrive):
    visitor = arrive()
    position = quote(fen("chess", "Kb6 Pd6 | Ka8"))
    visitor.open(f"solver?game=chess&position={position}&stipulation=ser-%232", "Solver")
    visitor.press("Solve")
    expect(visitor.page.locator(".tree button")).to_have_text(["d7", "d8=Q#", "d8=R#"])
    visitor.press("d7")
    visitor.sees("White to move")
    visitor.press("d8=R#")
    visitor.sees("White won")


@pytest.mark.slow
def test_a_bad_position_and_a_problem_that_is_too_long_say_so(arrive):
    visitor = arrive()
    visitor.open("solver?position=nonsense", "Solver: Chess")
    position = visitor.page.get_by_placeholder("The usual start")
    expect(position).to_have_value("nonsense")
    expect(visitor.page.locator("form .bad:visible")).to_have_count(1)
    position.fill("")
    visitor.page.get_by_label("Kind").select_option(label="Help")
    visitor.page.get_by_label("In moves").fill("9")
    visitor.press("Solve")
    visitor.sees("Try fewer moves")
