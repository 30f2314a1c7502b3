"""The formats that are built in."""

from functools import partial

from heterodox.records import RecordFormat
from heterodox_site.records import (
    abstract_play,
    csa,
    kif,
    kif_writer,
    pgn,
    pgn_writer,
    usi,
    xiangqi,
)

_TEXT, _PGN = "text/plain; charset=utf-8", "application/vnd.chess-pgn"
_SMALL_SHOGIS = ("minishogi", "kyotoshogi", "checkshogi")
_kif = partial(
    RecordFormat,
    media_type=_TEXT,
    recognises=kif.recognises,
    read=kif.read,
    stream=kif.stream,
    legacy_encoding="cp932",
)
_pgn = partial(RecordFormat, media_type=_PGN, read=pgn.read, stream=pgn.stream)
_xiangqi_pgn = partial(_pgn, games=("xiangqi",), usual_for=(), legacy_encoding="gb18030")

#: In the order of recognition; the first format that suits a game is its usual one.
FORMATS = (
    _kif(
        name="kif",
        write=partial(kif_writer.write, notation="kif"),
        games=("shogi", "chu-shogi", *_SMALL_SHOGIS),
        usual_for=("shogi",),
    ),
    _kif(
        name="ki2",
        write=partial(kif_writer.write, notation="ki2"),
        games=("shogi", *_SMALL_SHOGIS),
        usual_for=(),
    ),
    RecordFormat(
        name="csa",
        media_type=_TEXT,
        recognises=csa.recognises,
        read=csa.read,
        stream=csa.stream,
        write=csa.write,
        games=("shogi",),
        legacy_encoding="cp932",
    ),
    RecordFormat(
        name="usi",
        media_type=_TEXT,
        recognises=usi.recognises,
        read=usi.read,
        stream=usi.stream,
        write=usi.write,
        games=("shogi",),
    ),
    RecordFormat(
        name="wxf",
        media_type=_TEXT,
        recognises=xiangqi.is_wxf,
        read=xiangqi.read_wxf,
        stream=xiangqi.stream_wxf,
        write=xiangqi.write_wxf,
        games=("xiangqi",),
        usual_for=(),
    ),
    _xiangqi_pgn(
        name="chinese",
        recognises=xiangqi.is_chinese,
        write=partial(xiangqi.write_pgn, notation="chinese"),
    ),
    _xiangqi_pgn(
        name="iccs",
        recognises=xiangqi.has_game_tag,
        write=partial(xiangqi.write_pgn, notation="iccs"),
    ),
    _pgn(name="pgn", recognises=pgn.recognises, write=pgn_writer.write),
    _pgn(
        name="bpgn",
        media_type=_TEXT,
        recognises=pgn.recognises,
        write=pgn_writer.write_bughouse,
        games=("bughouse",),
    ),
    RecordFormat(
        name="json",
        media_type="application/json",
        recognises=abstract_play.recognises,
        read=abstract_play.read,
        stream=abstract_play.stream,
        write=abstract_play.write,
    ),
)
