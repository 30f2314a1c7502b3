"""Cuts PGN into tokens, as people save it rather than as the standard has it."""

import re
from collections.abc import Iterator

_SCORE = r"(?:\d/\d\d?|0[.,]5|[01½])"
_DASH = "[-‐‑‒–—−]"
_PLAIN = r"[A-Za-z][A-Za-z]?[a-z]?[1-9][+#]?(?=\s)"
_END = r"(?![^\s(){}\[<`])"
# What searches far and fails must then be consumed, or the next token would search it again.
_TOKEN = re.compile(
    rf"""
    \s*+(?:
      # Nearly every token is one of these two, which `number` and `move` would also read.
      (?P<plain>{_PLAIN})
    | (?:[2-9]|[1-9]\d++)\.++\ ?(?P<numbered>{_PLAIN})
    | (?P<tag>\[\s*(?P<name>\w+)\s*["“]
        (?P<value>(?<=")(?:\\.|[^"\\\n])*+(?="\s*\])|.*?)["”]\s*\])
      # Some programs escape a closing brace, and others let a comment end in a backslash.
    | (?P<comment>\{{(?:[^}}\n]++|(?!\n\[Event\ ")\n|(?<=\\)\}}(?=[^{{}}]*\}}))*+\}})
    | (?P<unclosed>\{{(?:(?!\n\[Event\ ")[^}}])*+)
    | (?P<remark>;.*)
      # What a forum post says around its games is no part of them.
    | (?P<wrapper>(?i:[\[<]pgn\b(?:[^\]>\n\[<]*[\]>])?)|^```.*)
    | (?P<prose>(?i:[\[<]/pgn[\]>](?:(?![\[<]pgn\b|\n\[\w+\ ")[\s\S])*+))
    | (?P<skip>^[%\#].* | [.…]+ | (?:e\.p\.|ep)(?![^\s(){{}}]))
    | (?P<broken_tag>^\[.* | \[\s*\w+\s*["“].*)
    | (?P<result>\* | (?:\+{_DASH}{{2}}|{_DASH}{{2}}\+|\+:{_DASH}|{_DASH}:\+){_END}
        | (?!0{_DASH}0(?:{_DASH}0)?(?!{_DASH}|[\d/]))
          {_SCORE}(?:\ ?(?:{_DASH}|:)\ ?{_SCORE}){{1,31}}+{_END})
    | (?P<glyph>\$\d{{1,3}}(?!\d) | [!?]+ | \(=\) | (?:RR|TN|inf|[ND])(?![^\s(){{}}]))
    | (?P<open>\() | (?P<close>\))
      # In xiangqi `27.8` is a move of the second soldier on the seventh file.
    | (?P<number>(?![1-5][1-9]\.[1-9][\s!?])
        (?P<count>\d+)(?:(?P<board>[AaBb])\.|\s*[.…]|(?=\s))(?P<dots>\s*[.…]+)?)
    | (?P<quoted>"(?:\\.|[^"\\\n])*")
    | (?P<move>(?:(?!(?<=\#)[01]-[01]|[\[<]/(?i:pgn))[^\s(){{}};$*]|\*(?=\w))+)
    | (?P<stray>\S)
    | $
    )
    """,
    re.VERBOSE | re.MULTILINE,
)
_DASHES = str.maketrans("‐‑‒–—−", "------")
#: PGN's number for each sign, which has one or more spellings.
_SIGNS = {
    **dict(enumerate(("!", "?", "!!", "??", "!?", "?!", "□"), 1)),
    10: "=",
    **dict(enumerate(("∞ inf ~", "+= +/= ⩲", "=+ =/+ ⩱", "+/- ±", "-/+ ∓", "+-", "-+"), 13)),
    22: "⨀",
    32: "⟳",
    36: "↑",
    40: "→",
    44: "=/∞ =∞",
    132: "⇆",
    140: "∆ Δ",
    142: "⌓",
    145: "RR",
    146: "N TN",
    201: "D",
}
_GLYPHS = {sign: number for number, signs in _SIGNS.items() for sign in signs.split()}


def tokens(text: str) -> Iterator[re.Match[str]]:
    """Each token, whose kind is its `lastgroup`. Its match begins with the space before it."""
    return _TOKEN.finditer(text)


def plain_dashes(text: str) -> str:
    return text if text.isascii() else text.translate(_DASHES)


def glyph(sign: str) -> int | None:
    return int(sign[1:]) if sign.startswith("$") else _GLYPHS.get(sign)


def is_plain_move(text: str) -> bool:
    """Whether a move can be written without quotes and still be read as itself."""
    token = next(tokens(text + " "))
    plain = token.lastgroup in ("plain", "move") and token[0] == text
    return plain and not is_annotation(text) and not text.endswith((",", "!", "?"))


def is_annotation(token: str) -> bool:
    return not any(map(str.isalnum, token))


def quote(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unescape(text: str) -> str:
    return re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text
