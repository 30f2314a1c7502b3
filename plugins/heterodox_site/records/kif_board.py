"""KIF's opening position: the game or handicap that it names, or a diagram of the board."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from fairykit import Kind, Variant
from fairykit.core.pieces import Piece
from fairykit.notation import kanji
from fairykit.play.game import FairyGame
from heterodox import registry
from heterodox.records import BadRecord

SIDES = {"先手": 0, "下手": 0, "後手": 1, "上手": 1}
#: What 手合割 calls each game. The first name is the one that we write.
GAMES = {
    "shogi": ("平手", "その他", "詰将棋"),
    "chu-shogi": ("中将棋",),
    "minishogi": ("5五将棋", "五々将棋", "五五将棋"),
    "kyotoshogi": ("京都将棋",),
    "checkshogi": ("王手将棋",),
    "dobutsu": ("どうぶつ将棋", "どうぶつしょうぎ", "動物将棋"),
}
_BY_RANKS = {12: "chu-shogi", 5: "minishogi", 4: "dobutsu"}
#: The cells that the stronger player clears; that player then moves first.
_HANDICAPS = {
    "香落ち": "11",
    "右香落ち": "91",
    "両香落ち": "11 91",
    "角落ち": "22",
    "飛車落ち": "82",
    "飛香落ち": "82 11",
    "二枚落ち": "82 22",
    "三枚落ち": "82 22 11",
    "四枚落ち": "82 22 11 91",
    "五枚落ち": "82 22 11 91 81",
    "左五枚落ち": "82 22 11 91 21",
    "六枚落ち": "82 22 11 91 21 81",
    "左七枚落ち": "82 22 11 91 21 81 31",
    "右七枚落ち": "82 22 11 91 21 81 71",
    "八枚落ち": "82 22 11 91 21 81 31 71",
    "十枚落ち": "82 22 11 91 21 81 31 71 41 61",
}
_CELL = re.compile(rf"(v?)(成??)(・|{kanji.MAN})")
_HELD = re.compile(rf"({kanji.MAN})({kanji.NUMERAL}|\d\d?)?")


def opening(
    header: Mapping[str, str], rows: Sequence[str], mover: int, moves: str
) -> tuple[str, str | None]:
    """The game, and its position unless that is the usual one. Only `moves` may tell the game."""
    name = header.get("手合割", "")
    game = next((game for game, names in GAMES.items() if name in names), "shogi")
    if game == "shogi" and name.endswith("将棋") and name not in GAMES[game]:
        raise BadRecord(f"there is no game {name!r:.60}")
    if game == "shogi":
        by_moves = "dobutsu" if re.search("ひよこ|きりん|ぞう|ライオン", moves) else game
        game = _BY_RANKS.get(len(rows), "chu-shogi" if re.search("←|歩目", moves) else by_moves)
    usual = _usual(game)
    men = [[man.text if man else None for man in row] for row in _rows(usual)]
    hands = Counter[str]()
    if rows:
        men, hands = _read_diagram(usual, header, rows)
    elif name in _HANDICAPS and game == "shogi":
        for file, rank in map(list, _HANDICAPS[name].split()):
            men[int(rank) - 1][-int(file)], mover = None, 1
    elif name and ((name not in GAMES[game] and name != "平手") or name in GAMES["shogi"][1:]):
        raise BadRecord(f"the handicap {name!r:.60} is unknown and there is no board diagram")
    position = position_text(usual, men, hands, mover)
    return game, None if position == usual.position() else position


def position_text(
    usual: FairyGame, men: Sequence[Sequence[str | None]], hands: Counter[str], mover: int
) -> str:
    rows = "/".join("".join(man or "." for man in row) for row in men)
    board = re.sub(r"\.+", lambda run: str(len(run[0])), rows)
    letters = [*usual.referee.army.kinds]
    counts = [(man, hands[man]) for man in letters + [each.lower() for each in letters]]
    if usual.position().split()[1] == "b":
        held = "".join(f"{n}{man}" if n > 1 else man * n for man, n in counts)
        return f"{board} {'bw'[mover]} {held or '-'} 1"
    return f"{board}[{''.join(man * n for man, n in counts)}] {'wb'[mover]} - - 0 1"


def drawn(start: FairyGame) -> Iterator[str]:
    """The header lines that give a game's opening position."""
    game, rows, kinds = start.info.id, _rows(start), start.referee.army.kinds
    is_usual = start.position() == _usual(game).position()
    if is_usual or game != "shogi":
        yield f"手合割：{GAMES[game][0]}"
    if is_usual:
        return
    board, _, field, *_ = start.position().split()
    hands = Counter[str]()
    for count, man in re.findall(r"(\d*)([A-Za-z])", board.partition("[")[2] or field):
        hands[man] += int(count or 1) * (game != "chu-shogi")

    def hand(seat: int) -> str:
        counts = ((kind, hands[_owned(kind, seat)]) for kind in kinds.values())
        held = (kanji.names(kind)[0] + kanji.numeral(n) * (n > 1) for kind, n in counts if n)
        return "　".join(held) or "なし"

    width = len(rows[0])
    yield f"後手の持駒：{hand(1)}"
    yield "  " + " ".join(chr(0xFF10 + n) if n < 10 else str(n) for n in range(width, 0, -1))
    yield (edge := f"+{'---' * width}+")
    for rank, row in enumerate(rows, 1):
        cells = (" v"[man.owner] + _tile(man.kind, kinds) if man else " ・" for man in row)
        yield f"|{''.join(cells)}|{kanji.numeral(rank)}"
    yield from (edge, f"先手の持駒：{hand(0)}", ("先手番", "後手番")[start.now.seat])


def _usual(game: str) -> FairyGame:
    rules = registry.find(game)
    if not isinstance(rules, Variant):
        raise BadRecord(f"the {game} that is installed has no Japanese notation")
    return rules.start()


def _rows(game: FairyGame) -> list[list[Piece | None]]:
    cells = game.now.cells
    return [[cells[cell] for cell in row if cell is not None] for row in game.referee.board.rows]


def _owned(kind: Kind, seat: int) -> str:
    return kind.letter.lower() if seat else kind.letter


def _tile(kind: Kind, kinds: Mapping[str, Kind]) -> str:
    """One character, after 成 where an unpromoted man has the same name."""
    name = next(each for each in kanji.names(kind) if len(each) == 1)
    return (
        name if _kind(kinds, name, "") is kind else "成歩" if kind.letter == "+P" else f"成{name}"
    )


def _kind(kinds: Mapping[str, Kind], name: str, promoted: str) -> Kind:
    named = [kind for kind in kinds.values() if name in kanji.names(kind)]
    named.sort(key=lambda kind: kind.letter.startswith("+") != bool(promoted))
    if not named:
        raise BadRecord(f"this game has no man {name}")
    return kinds.get("+" * bool(promoted) + named[0].letter, named[0])


def _read_diagram(
    usual: FairyGame, header: Mapping[str, str], rows: Sequence[str]
) -> tuple[list[list[str | None]], Counter[str]]:
    kinds, sizes = usual.referee.army.kinds, [len(row) for row in _rows(usual)]
    cells = [_CELL.findall(row) for row in rows]
    if [len(row) for row in cells] != sizes:
        raise BadRecord(f"the board diagram is not {sizes[0]} cells by {len(sizes)}")
    men = [
        [
            None if n == "・" else _owned(_kind(kinds, n, turned), len(gote))
            for gote, turned, n in row
        ]
        for row in cells
    ]
    held = {seat: header[key] for side, seat in SIDES.items() if (key := f"{side}の持駒") in header}
    hands, takes_the_rest = Counter[str](), None
    for seat, text in held.items():
        if re.fullmatch("残り?(?:駒)?全部|残り", text):
            takes_the_rest = seat
        elif re.sub("[ 、,]", "", _HELD.sub("", text)) not in ("", "なし", "無し"):
            raise BadRecord(f"the men in hand {text!r:.60} cannot be read")
        for name, count in _HELD.findall(text):
            hands[_owned(_kind(kinds, name, ""), seat)] += kanji.number(count or "1")
    if takes_the_rest is not None:
        rest = Counter(man.kind.letter[-1] for man in usual.now.cells if man and not man.royal)
        rest -= Counter(man[-1].upper() for row in (*men, hands.elements()) for man in row if man)
        hands.update({_owned(kinds[letter], takes_the_rest): n for letter, n in rest.items()})
    return men, hands
