"""Calls site plugins so that one's failure takes no other down."""

import logging
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

import pluggy

from heterodox.errors import HeterodoxError

#: Is told a plugin's name and what it raised.
OnFailure = Callable[[str, Exception], None]

logger = logging.getLogger(__name__)


def calls(hook: pluggy.HookCaller, **arguments: object) -> Iterator[tuple[str, Callable[[], Any]]]:
    """Each plugin's name and its implementation, ready to call, in pluggy's order. No wrappers."""
    for found in reversed(hook.get_hookimpls()):
        if not _is_wrapper(found):
            yield found.plugin_name, _bound(found, arguments)


def answers(hook: pluggy.HookCaller, **arguments: object) -> Iterator[Any]:
    """Each plugin's answer other than None, lazily. A refusal passes; a bug is logged."""

    def note(name: str, error: Exception) -> None:
        if isinstance(error, HeterodoxError):
            raise error
        _log(hook, name, error)

    found = (answer for _, answer in _asked(hook, note, arguments))
    if not any(map(_is_wrapper, hook.get_hookimpls())):
        yield from found
    elif not (hook.spec and hook.spec.opts["firstresult"]):
        yield from wrapped(hook, lambda: list(found), note, **arguments) or ()
    elif (first := wrapped(hook, lambda: next(found, None), note, **arguments)) is not None:
        yield first


def named_answers(hook: pluggy.HookCaller) -> list[tuple[str, Any]]:
    """Every answer, with the name of whoever gave it. Any failure is only logged."""
    note = partial(_log, hook)
    names: dict[int, str] = {}

    def ask() -> list[Any]:
        given = list(_asked(hook, note, {}))
        names.update({id(answer): name for name, answer in given})
        return [answer for _, answer in given]

    return [(names.get(id(each), "a wrapper"), each) for each in wrapped(hook, ask, note) or ()]


def wrapped(
    hook: pluggy.HookCaller, inner: Callable[[], Any], failed: OnFailure, /, **arguments: object
) -> Any:
    """The result of `inner` through the hook's wrappers. One that fails leaves it as it was."""
    for wrapper in filter(_is_wrapper, hook.get_hookimpls()):
        inner = partial(_through, wrapper, arguments, inner, failed)
    return inner()


def _through(
    wrapper: pluggy.HookImpl,
    arguments: dict[str, object],
    inner: Callable[[], Any],
    failed: OnFailure,
) -> Any:
    outcome = cache(partial(pluggy.Result.from_call, inner))
    try:
        generator = _bound(wrapper, arguments)()
        next(generator)
        try:
            if wrapper.hookwrapper:  # The old style is sent the outcome, and changes it in place.
                generator.send(outcome())
            elif raised := outcome().exception:
                generator.throw(raised)
            else:
                generator.send(outcome().get_result())
        except StopIteration as stop:
            return outcome().get_result() if wrapper.hookwrapper else stop.value
        raise RuntimeError("a wrapper must yield only once")
    except Exception as error:
        failed(wrapper.plugin_name, error)
        return outcome().get_result()


def _asked(
    hook: pluggy.HookCaller, failed: OnFailure, arguments: dict[str, object]
) -> Iterator[tuple[str, Any]]:
    for name, call in calls(hook, **arguments):
        try:
            answer = call()
        except Exception as error:
            failed(name, error)
        else:
            if answer is not None:
                yield name, answer


def _is_wrapper(found: pluggy.HookImpl) -> bool:
    return found.wrapper or found.hookwrapper


def _bound(found: pluggy.HookImpl, arguments: dict[str, object]) -> Callable[[], Any]:
    return partial(found.function, *(arguments[name] for name in found.argnames))


def _log(hook: pluggy.HookCaller, name: str, error: Exception) -> None:
    logger.error("plugin %r failed in %s", name, hook.name, exc_info=error)
