"""KIF, the Japanese record of a shogi game: its main line, handicap or board diagram."""

import re
import unicodedata
from collections.abc import Iterator

from attrs import evolve

from heterodox.records import BadRecord, Record
from heterodox_site.records import shogi
from heterodox_site.records.notes import each_game, one_line
from heterodox_site.records.shogi import FILES, IN_HAND, RANKS, Diagram, Step, loss_for, owned

_NUMERALS = "一二三四五六七八九"
_NAMES = {"P": "歩", "L": "香", "N": "桂", "S": "銀", "G": "金", "B": "角", "R": "飛", "K": "玉"}
_NAMES |= {"+P": "と", "+L": "成香", "+N": "成桂", "+S": "成銀", "+B": "馬", "+R": "龍"}
_SHORT_NAMES = _NAMES | {"+L": "杏", "+N": "圭", "+S": "全"}
_KINDS = {name: kind for names in (_NAMES, _SHORT_NAMES) for kind, name in names.items()}
_KINDS |= {"王": "K", "竜": "+R"}
_MAN = "|".join(_KINDS)
_MOVE = re.compile(
    rf"[▲△☗☖]?(?:同|(?P<file>[1-9])(?P<rank>[1-9{_NUMERALS}]))\s*+同?\s*(?P<man>{_MAN})"
    r"[左右直上引寄行]*(?:(?P<promotes>成)|不成|打)?(?:\((?P<origin>[1-9]{2})\))?"
)
_HEADING = "手数----指手---------消費時間--"
_SIDES = {"先手": 0, "下手": 0, "後手": 1, "上手": 1}
#: The cells that the stronger player clears; that player then moves first.
_HANDICAPS = {
    "平手": "",
    "香落ち": "11",
    "右香落ち": "91",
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
_MOVER_LOSES = ("投了", "詰み", "切れ負け", "時間切れ", "反則負け", "不戦敗", "Time-up")
_MOVER_WINS = ("入玉勝ち", "宣言勝ち", "反則勝ち", "不戦勝")
_DRAWS = ("千日手", "持将棋")
_UNFINISHED = ("中断", "不詰", "封じ手")
_ENDINGS = {
    "resignation": "投了",
    "timeout": "切れ負け",
    "declaration": "入玉勝ち",
    "repetition": "千日手",
    "draw": "持将棋",
    "other": "中断",
}


def recognises(text: str) -> bool:
    marks = rf"^[^\S\n]*(?:手数-+指手|手合割\s*:|[後上]手の持駒|1\s+[▲△]?[1-9][{_NUMERALS}])"
    return bool(re.search(marks, unicodedata.normalize("NFKC", text), re.MULTILINE))


def read(text: str) -> Iterator[Record | BadRecord]:
    return each_game(_games(unicodedata.normalize("NFKC", text)), _record)


def write(record: Record) -> str:
    diagram = shogi.first_diagram(record)
    lines = ["#KIF version=2.0 encoding=UTF-8", *shogi.write_notes(record, "# ")]
    if record.started:
        lines.append(f"開始日時：{record.started:%Y/%m/%d %H:%M:%S}")
    lines += ["手合割：平手"] if diagram.sfen() == shogi.START else _drawn(diagram)
    players = zip(("先手", "後手"), record.players, strict=False)
    lines += [*(f"{side}：{one_line(name)}" for side, name in players), _HEADING]
    steps = list(shogi.steps(record, diagram))
    moves = list(map(_written, steps, [None, *steps]))
    moves.append(_ENDINGS[shogi.ending(record, diagram.mover)])
    return "\n".join([*lines, *(f"{ply:4} {move}" for ply, move in enumerate(moves, 1)), ""])


def _written(step: Step, before: Step | None) -> str:
    file, rank = step.target
    target = "１２３４５６７８９"[file - 1] + _NUMERALS[rank - 1]
    how = "成" * step.promotes + "({}{})".format(*step.origin) if step.origin else "打"
    return ("同　" if before and before.target == step.target else target) + _NAMES[step.kind] + how


def _drawn(diagram: Diagram) -> list[str]:
    def hand(seat: int) -> str:
        counts = ((_NAMES[kind], diagram.hands[owned(kind, seat)]) for kind in IN_HAND)
        return "　".join(name + _numeral(n) for name, n in counts if n) or "なし"

    def cell(man: str | None) -> str:
        return " v"[man.islower()] + _SHORT_NAMES[man.upper()] if man else " ・"

    rows = ("".join(cell(diagram.men.get((file, rank))) for file in FILES) for rank in RANKS)
    edge = f"+{'-' * 27}+"
    return [
        f"後手の持駒：{hand(1)}",
        "  ９ ８ ７ ６ ５ ４ ３ ２ １",
        edge,
        *(f"|{row}|{numeral}" for row, numeral in zip(rows, _NUMERALS, strict=True)),
        edge,
        f"先手の持駒：{hand(0)}",
        ("先手番", "後手番")[diagram.mover],
    ]


def _numeral(count: int) -> str:
    return "" if count == 1 else "十" * (count // 10) + ("", *_NUMERALS)[count % 10]


def _games(text: str) -> Iterator[str]:
    """A header line after the moves begins another game."""
    lines, in_moves = list[str](), False
    for line in map(str.strip, text.splitlines()):
        if in_moves and re.match(r"#KIF|(?!変化)[^\d*&#\s][^\s]*:", line):
            yield "\n".join(lines)
            lines, in_moves = [], False
        in_moves = in_moves or bool(re.match(r"1\s+\S", line))
        lines.append(line)
    if recognises(rest := "\n".join(lines)):
        yield rest


def _record(text: str) -> Record:
    main_line = re.split(r"^変化:", text, flags=re.MULTILINE)[0]
    header = dict(re.findall(r"^(\w+) *: *(.*)", main_line, re.MULTILINE))
    diagram = _first_diagram(main_line, header)
    first, steps, result = diagram.sfen(), list[Step](), None
    for written in re.findall(r"^\d+[ \t]+(?!\d \d)(.+)", main_line, re.MULTILINE):
        if written.startswith(_MOVER_LOSES + _MOVER_WINS + _DRAWS + _UNFINISHED):
            result = _result(written, diagram.mover)
            break
        try:
            steps.append(_step(diagram, written, steps[-1] if steps else None))
        except BadRecord as error:
            raise BadRecord(f"ply {len(steps) + 1} ({written:.30}): {error}") from error
        diagram.play(steps[-1])
    if won := re.search(rf"^まで.*({'|'.join(_SIDES)})の(?:入玉|反則)?勝ち", main_line, re.M):
        result = loss_for(1 - _SIDES[won[1]])
    names = {seat: header[side] for side, seat in _SIDES.items() if side in header}
    record = shogi.with_notes(text, "# ", first, [step.usi() for step in steps], result)
    return evolve(record, players=[names.get(seat, "?") for seat in (0, 1)])


def _first_diagram(text: str, header: dict[str, str]) -> Diagram:
    if rows := re.findall(r"^\|(.*)\|", text, re.MULTILINE):
        diagram = _read_board(rows)
        diagram.mover = int(bool(re.search("^[後上]手番", text, re.MULTILINE)))
        for side, seat in _SIDES.items():
            held = header.get(f"{side}の持駒", "")
            for name, ten, units in re.findall(rf"({_MAN})(十?)([{_NUMERALS}]?)", held):
                count = 10 * len(ten) + ("", *_NUMERALS).index(units)
                diagram.hands[owned(_KINDS[name], seat)] += count or 1
        return diagram
    handicap = header.get("手合割") or "平手"
    if handicap not in _HANDICAPS:
        raise BadRecord(f"the handicap {handicap!r:.60} is unknown and there is no board diagram")
    diagram = Diagram.of(shogi.START)
    for file, rank in map(list, _HANDICAPS[handicap].split()):
        del diagram.men[int(file), int(rank)]
        diagram.mover = 1
    return diagram


def _read_board(rows: list[str]) -> Diagram:
    cells = [re.findall(rf"(v?)(・|{_MAN})", row) for row in rows]
    if [len(row) for row in cells] != [len(FILES)] * len(RANKS):
        raise BadRecord("the board diagram is not nine cells by nine")
    return Diagram(
        {
            (file, rank): owned(_KINDS[name], len(gote))
            for rank, row in zip(RANKS, cells, strict=True)
            for file, (gote, name) in zip(FILES, row, strict=True)
            if name != "・"
        }
    )


def _step(diagram: Diagram, written: str, before: Step | None) -> Step:
    move = _MOVE.match(written)
    if move and move["file"]:
        target = int(move["file"]), int(unicodedata.numeric(move["rank"]))
    elif move and before:
        target = before.target
    else:
        raise BadRecord("this is not a move")
    kind = _KINDS[move["man"]]
    origin = (int(move["origin"][0]), int(move["origin"][1])) if move["origin"] else None
    promotes = origin is not None and (
        diagram.promotes_into(origin, kind) or bool(move["promotes"])
    )
    return Step(diagram.mover, kind[-1] if promotes else kind, origin, target, promotes)


def _result(ending: str, mover: int) -> str | None:
    if ending.startswith(_MOVER_LOSES + _MOVER_WINS):
        return loss_for(mover if ending.startswith(_MOVER_LOSES) else 1 - mover)
    return "1/2-1/2" if ending.startswith(_DRAWS) else None
