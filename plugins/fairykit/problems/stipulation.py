"""What a problem asks for, as problemists write it."""

import re
from typing import NamedTuple, Self

from heterodox import HeterodoxError

MAX_MOVES = 99
_FORM = re.compile(r"(ser-?\.?)?([hsr]?)(#|=)(\d{1,9})")
_KINDS = {"": "direct", "h": "help", "s": "self", "r": "reflex"}


class InvalidProblem(HeterodoxError, ValueError):
    code = "invalid_problem"


class Stipulation(NamedTuple):
    series: bool
    #: `direct`, `help`, `self` or `reflex`.
    kind: str
    stalemate: bool
    moves: int

    @property
    def is_opposed(self) -> bool:
        """Whether the second player resists."""
        return not self.series and self.kind != "help"

    @classmethod
    def read(cls, text: str) -> Self:
        form = _FORM.fullmatch(re.sub("[‡≠]", "#", "".join(text.lower().split())))
        if not form or (form[1] and form[2] in ("s", "r")):
            raise InvalidProblem(
                f"{text!r:.40} is not a stipulation; write #2, =2, h#2, h=2, s#2, r#2, ser-#5 or "
                "ser-h#5, in quotes if a shell reads it"
            )
        if not 1 <= int(form[4]) <= MAX_MOVES:
            raise InvalidProblem(f"a stipulation has 1 to {MAX_MOVES} moves, not {form[4]}")
        return cls(bool(form[1]), _KINDS[form[2]], form[3] == "=", int(form[4]))
