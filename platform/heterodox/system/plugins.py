"""Calls site plugins so that one's failure takes no other down."""

import logging
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pluggy

from heterodox.errors import HeterodoxError

logger = logging.getLogger(__name__)


def calls(hook: pluggy.HookCaller, **arguments: object) -> Iterator[tuple[str, Callable[[], Any]]]:
    """Each plugin's name and its implementation, ready to call, in pluggy's order."""
    for found in reversed(hook.get_hookimpls()):
        yield found.plugin_name, partial(found.function, *(arguments[a] for a in found.argnames))


def answers(hook: pluggy.HookCaller, **arguments: object) -> Iterator[Any]:
    """Each plugin's answer other than None, lazily. A refusal passes; a bug is logged."""
    for name, call in calls(hook, **arguments):
        try:
            answer = call()
        except HeterodoxError:
            raise
        except Exception:
            logger.exception("plugin %r failed in %s", name, hook.name)
        else:
            if answer is not None:
                yield answer
