"""Units are counted and not timed, so a short game holds them to the sums in docs/cost.md."""

from tests.benchmarks.bill import played, writes


def test_a_move_and_a_poll_cost_what_the_docs_add_up():
    used = played(watchers="spectators", plies=4)
    transaction, index, delivery, notice = 2 * 2, 2, 1, 1
    assert writes(used) == transaction + index + delivery + notice
    assert used["poll"] == {"read": 1.5}
    assert used["sockets"]["message"] == used["reading"]["request"] == 2
