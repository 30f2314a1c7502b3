"""A body that passes the quick check is not shown to cattrs, so the two must agree."""

from typing import Any, Literal

import pytest

from heterodox.protocol import Click, plain
from heterodox.protocol.strict import converter

VALUES = [True, 0, 1.5, "", "a", [], ["a"], ["b", 1], [1], [True], [None], [{}], {}, {"row": 1}]


@pytest.mark.parametrize(
    ("kind", "fitting"),
    [
        (int, [0]),
        (float, [0, 1.5]),
        (bool | None, [True]),
        (int | str | None, [0, "", "a"]),
        (dict[str, Any] | None, [{}, {"row": 1}]),
        (Literal["a", "b"], ["a"]),
        (list[int], [[], [1]]),
        (list[Literal["a", "b"]] | None, [[], ["a"]]),
        (list[dict[str, Any]], [[], [{}]]),
        (Click | None, []),
    ],
)
def test_what_passes_the_check_is_what_cattrs_would_give(kind, fitting):
    assert repr(list(filter(plain.checker(kind), VALUES))) == repr(fitting)
    assert [converter.structure(value, kind) for value in fitting] == fitting
