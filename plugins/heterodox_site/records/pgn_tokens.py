"""Cuts PGN into tokens, as people save it rather than as the standard has it."""

import re
from collections.abc import Iterator

_SCORE = r"(?:\d/\d\d?|0[.,]5|[01½])"
# What searches far and fails must then be consumed, or the next token would search it again.
_TOKEN = re.compile(
    rf"""
      (?P<tag>\[\s*(?P<name>\w+)\s*["“]
        (?P<value>(?<=")(?:\\.|[^"\\\n])*+(?="\s*\])|.*?)["”]\s*\])
      # Some programs escape a closing brace, and others let a comment end in a backslash.
    | (?P<comment>\{{(?:(?!\n\[Event\ ")[^}}]|(?<=\\)\}}(?=[^{{}}]*\}}))*+\}})
    | (?P<unclosed>\{{(?:(?!\n\[Event\ ")[^}}])*+)
    | (?P<skip>;.* | ^[%\#].* | \$\d+ | [.…]+ | \(=\)
        | (?:e\.p\.|ep|RR|TN|inf|[ND])(?![^\s(){{}}]))
    | (?P<broken_tag>^\[.* | \[\s*\w+\s*["“].*)
    | (?P<open>\() | (?P<close>\))
    | (?P<result>\*
        | (?!0-0(?:-0)?(?![-\d/])){_SCORE}(?:\ ?[-:]\ ?{_SCORE}){{1,31}}(?![^\s(){{}}\[]))
    | (?P<number>\d+(?:(?P<board>[AaBb])\.|\s*[.…]|(?=\s)))
    | (?P<quoted>"(?:\\.|[^"\\\n])*")
    | (?P<move>(?:(?!(?<=\#)[01]-[01])[^\s(){{}};$*]|\*(?=\w))+)
    """,
    re.VERBOSE | re.MULTILINE,
)
_DASHES = str.maketrans("‐‑‒–—−", "------")


def tokens(text: str) -> Iterator[re.Match[str]]:
    """Each token, whose kind is its `lastgroup`."""
    return _TOKEN.finditer(text.translate(_DASHES))


def is_plain_move(text: str) -> bool:
    """Whether a move can be written without quotes and still be read as itself."""
    token = next(tokens(text + " "), None)
    plain = token is not None and token.lastgroup == "move" and token[0] == text
    return plain and not is_annotation(text) and not text.endswith(",")


def is_annotation(token: str) -> bool:
    return not any(character.isalnum() for character in token)


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unescape(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text)
