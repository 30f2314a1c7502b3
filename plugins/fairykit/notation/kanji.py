"""The Japanese names of men, by their English ones, and of cells."""

from fairykit.core.board import Board
from fairykit.core.pieces import Kind

_NUMERALS = "一二三四五六七八九"
#: For each man: its name in a move, and then any others, among them the full one.
_NAMES = {
    "king": "玉 王 王将 玉将",
    "rook": "飛 金飛 金飛車 飛車",
    "bishop": "角 小角 角行",
    "gold": "金 金将",
    "silver": "銀 銀将",
    "knight": "桂 桂馬",
    "lance": "香 香車",
    "pawn": "歩 歩兵",
    "dragon": "龍 竜 竜王 龍王",
    "horse": "馬 竜馬 龍馬",
    "promoted silver": "成銀 全",
    "promoted knight": "成桂 圭 今",
    "promoted lance": "成香 杏",
    "tokin": "と と金",
    "queen": "奔 奔王",
    "lion": "獅 師 ライオン ラ 獅子",
    "go-between": "仲 仲人",
    "elephant": "象 ぞう ぞ 酔象 醉象",
    "copper": "銅 銅将",
    "side mover": "横 横行",
    "vertical mover": "竪 竪行",
    "leopard": "豹 猛豹",
    "tiger": "虎 盲虎",
    "stag": "鹿 飛鹿",
    "prince": "太 太子",
    "white horse": "駒 白駒",
    "reverse chariot": "反 反車",
    "whale": "鯨 鯨鯢",
    "boar": "猪 奔猪",
    "ox": "牛 飛牛",
    "falcon": "鷹 角鷹",
    "eagle": "鷲 飛鷲",
    "kirin": "麒 麒麟",
    "phoenix": "鳳 鳳凰",
    "giraffe": "きりん き",
    "chick": "ひよこ ひ",
    "hen": "にわとり に",
}
#: A pattern for any name.
MAN = "|".join(sorted(" ".join(_NAMES.values()).split(), key=len, reverse=True))
#: A pattern for a number from 1 to 19.
NUMERAL = f"(?:十[{_NUMERALS}]?|[{_NUMERALS}])"


def names(kind: Kind) -> list[str]:
    return _NAMES.get(kind.name, "").split()


def numeral(number: int) -> str:
    return "十" * (number // 10) + ("", *_NUMERALS)[number % 10]


def number(text: str) -> int:
    if text.isdecimal():
        return int(text)
    return 10 * text.count("十") + ("", *_NUMERALS).index(text.removeprefix("十"))


def cell_at(board: Board, file: int, rank: int) -> int | None:
    """Files count from Sente's right, and ranks from Gote's side, both from 1."""
    row = board.rows[rank - 1] if 0 < rank <= len(board.rows) else ()
    return row[-file] if 0 < file <= len(row) else None


def place_of(board: Board, cell: int) -> tuple[int, int]:
    rank, row = next((rank, row) for rank, row in enumerate(board.rows, 1) if cell in row)
    return len(row) - row.index(cell), rank
