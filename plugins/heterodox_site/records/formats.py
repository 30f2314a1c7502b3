"""The formats that are built in."""

from heterodox.records import RecordFormat
from heterodox_site.records import abstract_play, csa, kif, pgn, pgn_writer, usi

#: In the order of recognition; the first format that suits a game is its usual one.
FORMATS = (
    RecordFormat(
        name="kif",
        media_type="text/plain; charset=utf-8",
        recognises=kif.recognises,
        read=kif.read,
        write=kif.write,
        games=("shogi",),
        legacy_encoding="cp932",
    ),
    RecordFormat(
        name="csa",
        media_type="text/plain; charset=utf-8",
        recognises=csa.recognises,
        read=csa.read,
        write=csa.write,
        games=("shogi",),
        legacy_encoding="cp932",
    ),
    RecordFormat(
        name="usi",
        media_type="text/plain; charset=utf-8",
        recognises=usi.recognises,
        read=usi.read,
        write=usi.write,
        games=("shogi",),
    ),
    RecordFormat(
        name="pgn",
        media_type="application/vnd.chess-pgn",
        recognises=pgn.recognises,
        read=pgn.read,
        stream=pgn.stream,
        write=pgn_writer.write,
    ),
    RecordFormat(
        name="bpgn",
        media_type="text/plain; charset=utf-8",
        recognises=pgn.recognises,
        read=pgn.read,
        stream=pgn.stream,
        write=pgn_writer.write_bughouse,
        games=("bughouse",),
    ),
    RecordFormat(
        name="json",
        media_type="application/json",
        recognises=abstract_play.recognises,
        read=abstract_play.read,
        write=abstract_play.write,
    ),
)
