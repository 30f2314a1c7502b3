"""Keeps steps apart by their text, whichever rules made them."""

from collections.abc import Iterable, Iterator, Sequence

from boardkit.errors import InvalidDefinition
from fairykit.core.board import Board
from fairykit.core.pieces import Step
from fairykit.core.rulebook import Rulebook


def check_claims(rulebook: Rulebook) -> None:
    claimants: dict[str, str] = {}
    for rule in rulebook.rules:
        if rule.syntax and (first := claimants.setdefault(rule.syntax, rule.name)) != rule.name:
            raise InvalidDefinition(
                f"{rule.name} cannot be mixed with {first}: both write moves as {rule.syntax}"
            )


def unlike(steps: Sequence[Step]) -> bool:
    return len({step.text for step in steps}) == len(steps)


def always_apart(steps: tuple[Step, ...]) -> bool:
    """Whether they differ in text, and no move of a man's own could go where its step does."""
    for step in steps:
        if step.piece and step.origin is not None:
            for line in step.piece.placements[step.origin].lines:
                if step.target in line.cells and (line.quiet or step.target in step.victims):
                    return False
    return unlike(steps)


def distinct(board: Board, steps: Iterable[Step], taken: Iterable[Step] = ()) -> Iterator[Step]:
    """Ways to the same result are one step, and different results get different texts.

    The first keeps the plain text. Those that are `taken` come first, and are not repeated.
    """
    seen = {step.text: [step] for step in taken}
    texts: set[str] = set()
    for step in steps:
        rivals = seen.setdefault(step.text, [])
        if not rivals:
            yield step
        elif all(dict(step.edits) != dict(rival.edits) for rival in rivals):
            aside = sorted(set(step.victims) - {step.target})
            suffix = "".join(f"&{board.names[cell]}off" for cell in aside) or f"&{step.tag}"
            if step.text + suffix in texts:
                suffix += f"&{len(rivals)}"
            texts.add(step.text + suffix)
            has_own_san = step.san and all(step.san != rival.san for rival in rivals)
            yield step.suffixed(suffix, "" if has_own_san else suffix)
        else:
            continue
        rivals.append(step)
