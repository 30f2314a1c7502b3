"""`heterodox solve`, which shows its progress and can be stopped without losing what it found."""

import time
from _thread import interrupt_main
from threading import Event, Thread
from typing import TYPE_CHECKING, Annotated

import typer

from heterodox import HeterodoxError, TooCostly
from heterodox.cli import (
    AsJson,
    GameName,
    Options,
    Position,
    find_rules,
    print_json,
    read_options,
    refusals_as_json,
)

if TYPE_CHECKING:
    from fairykit.problems import Problem

Asked = Annotated[str, typer.Argument(help="Such as '#2', '=2', h#3, s#2, r#2, ser-#6 or ser-h#7.")]
Seconds = Annotated[float, typer.Option(min=0, max=10**6, help="Stop after this long.")]


def solve(
    game: GameName,
    stipulation: Asked,
    position: Position = None,
    option: Options = None,
    seconds: Seconds = 600,
    as_json: AsJson = False,
) -> None:
    """Solve a chess problem, in any open game for two."""
    from fairykit.problems import Problem

    with refusals_as_json(as_json):
        rules = find_rules(game)
        problem = Problem(rules, stipulation, position, read_options(rules.info, option))
        stopped = _run(problem, seconds)
    if as_json:
        answer = {"keys": problem.keys, "solutions": problem.solutions}
        print_json(answer | {"stopped": stopped} if stopped else answer)
    else:
        for row in problem.written():
            print(row)
        print("" if stopped else problem.verdict())
    if stopped:
        raise HeterodoxError(f"{stopped}, with {_tried(problem)}; there may be more solutions")


def _run(problem: "Problem", seconds: float) -> str:
    """Why the search was cut short, or "" if it was not."""
    from rich.console import Console

    begun, over = time.monotonic(), Event()
    alarm = Thread(target=_interrupt, args=(seconds, over), daemon=True)
    try:
        with Console(stderr=True).status("Solving") as status:
            alarm.start()
            problem.solve(lambda: status.update(f"Solving: {_tried(problem)}"))
    except KeyboardInterrupt:
        timed_out = time.monotonic() - begun >= seconds
        return f"stopped after {seconds:g} seconds" if timed_out else "interrupted"
    except TooCostly as error:
        return error.message
    finally:
        over.set()
    return ""


def _interrupt(seconds: float, over: Event) -> None:
    """Until it takes effect, since Python drops an interrupt that lands in a finalizer."""
    while not over.wait(seconds):
        interrupt_main()
        seconds = 1


def _tried(problem: "Problem") -> str:
    return f"{problem.tried} of {problem.first_moves} first moves tried"
