"""Pieces are dragged, by mouse and by finger."""

from urllib.parse import quote

from playwright.sync_api import expect

import heterodox
from tests.support.browser import CHROMIUM_ONLY, PHONE
from tests.support.touch import gesture, in_view


def drag(visitor, start, end):
    mouse = visitor.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=4)
    expect(visitor.page.locator(".ghost use").first).to_be_attached()
    mouse.up()
    visitor.settle()


def drag_squares(visitor, start, end):
    drag(visitor, in_view(visitor.square(start)), in_view(visitor.square(end)))


def test_a_drag_moves_promotes_and_drops_and_a_wrong_one_says_why(arrive):
    visitor = arrive()
    visitor.open(f"games/crazyhouse?position={quote('r6k/1P6/8/8/8/8/8/1K6 w - - 0 1')}", "Crazy")
    drag_squares(visitor, "b1", "b4")
    visitor.sees("cannot move to b4")
    drag_squares(visitor, "b7", "a8")
    visitor.page.locator('.board [data-row="-1"][data-piece*=N]').click()
    visitor.sees_moves("bxa8=N")
    drag_squares(visitor, "h8", "h7")
    in_hand = visitor.page.locator('.board [data-row="-1"][data-piece*=R]')
    drag(visitor, in_view(in_hand), in_view(visitor.square("c3")))
    visitor.sees_moves("bxa8=N", "Kh7", "R@c3")


def test_a_drag_starts_afresh_whatever_is_selected(arrive):
    visitor = arrive()
    visitor.open("games/chess", "Chess")
    visitor.click_squares("e2")
    drag_squares(visitor, "g1", "f3")
    visitor.sees_moves("Nf3")


def test_a_piece_is_dragged_on_a_board_with_no_cells(arrive):
    visitor = arrive()
    visitor.open("games/circular", "Circular")
    step = heterodox.start("circular").compose().next[0]
    drag(visitor, *(visitor.aim(click) for click in step.clicks))
    visitor.sees_moves(step.label)


@CHROMIUM_ONLY
def test_a_finger_drags_a_piece_but_scrolls_the_page_from_an_empty_square(arrive):
    visitor = arrive(**PHONE)
    visitor.open("games/chess", "Chess")
    gesture(visitor, (*in_view(visitor.square("e2")), *in_view(visitor.square("e4"))))
    visitor.sees_moves("e4")
    assert visitor.page.evaluate("scrollY") == 0
    gesture(visitor, (*in_view(visitor.square("a3")), *in_view(visitor.square("a6"))))
    assert visitor.page.evaluate("scrollY") > 0
