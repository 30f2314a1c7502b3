"""Records go out, as a stored match to download, and come in, to be checked and converted."""

from base64 import b64decode
from collections.abc import Mapping

from attrs import evolve, frozen

from heterodox import matches, records, registry
from heterodox.errors import HeterodoxError
from heterodox.matches import Revision
from heterodox.protocol import Json, refereeing
from heterodox.records import BadRecord, Record, RecordFormat, Unwritable
from heterodox.refusals import Forbidden, Malformed, Stale
from heterodox.web import Call, Route
from heterodox_site.records import trees
from heterodox_site.records.matches import record_of


@frozen(repr=False, eq=False)
class RecordBody:
    text: str | None = None
    #: A file's bytes in base 64, where its encoding is not known.
    file: str | None = None
    tree: trees.Tree | None = None
    #: The format in which to write it.
    format: str | None = None
    #: Which game of the text, from 1.
    number: int = 1


def download(call: Call, id: str) -> None:
    revision = matches.open_match(call.site, id)
    match = revision.match
    chosen = _format(call, call.text("format"), match.game, "invalid_parameter")
    call.response.text = written(call, revision, chosen, {})
    call.response.content_type = chosen.media_type
    call.response.downloadable_as = f"{match.game}-{match.id}.{chosen.name}"


def written(call: Call, revision: Revision, chosen: RecordFormat, tags: Mapping[str, str]) -> str:
    match = revision.match
    with refereeing(match.game, call.settings.work_budget):
        if revision.game.info.hidden and not match.disclosed:
            raise Forbidden("still_hidden", "a game with secrets has a record once it has a result")
        # A format finds the game by its id, which may stand for another by now.
        with registry.pinned({match.game: revision.source.rules}):
            try:
                return chosen.write(evolve(record_of(call.site, match), tags=tags))
            except Unwritable as error:
                raise Stale(error.code, error.message) from None


def convert(call: Call) -> Json:
    call.throttle("play", call.settings.play_rate)
    body = call.body(RecordBody)
    if sum(each is not None for each in (body.text, body.file, body.tree)) != 1 or body.number < 1:
        raise Malformed(
            "invalid_body", "send a text or a file, with a number from 1, or else a tree"
        )
    with refereeing("in this record", call.settings.work_budget):
        record, more = (trees.record_of(body.tree), False) if body.tree else _read(call, body)
        resolved = records.resolve(record)
        end = resolved.end
        answer = {
            "tree": trees.show(resolved),
            "end": {"plies": end.plies, "position": end.game.position(), "result": end.result},
            "next": body.number + 1 if more else None,
            "formats": _names_for(resolved.record.game, _formats(call)),
        }
        if body.format is None:
            return answer
        chosen = _format(call, body.format, resolved.record.game, "invalid_body")
        text = chosen.write(resolved.record)
        return answer | {"text": text, "lost": records.losses(resolved.record, chosen, text)}


def _read(call: Call, body: RecordBody) -> tuple[Record, bool]:
    """The game that was asked for, and whether another follows it."""
    if body.file is None:
        games = records.read((body.text or "").encode(), _formats(call), "utf-8")
    else:
        games = records.read(_decoded(body.file), _formats(call))
    found = next((game for number, game in enumerate(games, 1) if number == body.number), None)
    if found is None:
        raise BadRecord(f"there is no game {body.number} in this text")
    if isinstance(found, HeterodoxError):
        raise found
    return found, next(games, None) is not None


def _decoded(file: str) -> bytes:
    try:
        return b64decode(file, validate=True)
    except ValueError:
        raise Malformed("invalid_body", "file: must be in base 64") from None


def _names_for(game_id: str, formats: list[RecordFormat]) -> list[str]:
    """The formats that can hold the game, with its usual one first."""
    fitting = [each.name for each in formats if each.holds(game_id)]
    return list(dict.fromkeys([records.usual_format(game_id, formats).name, *fitting]))


def _formats(call: Call) -> list[RecordFormat]:
    offered = call.site.ask_all(call.site.hook.heterodox_record_formats)
    return [each for formats in offered for each in formats]


def _format(call: Call, name: str | None, game_id: str, code: str) -> RecordFormat:
    if name is None:
        return records.usual_format(game_id, _formats(call))
    try:
        return records.choose_format(name, game_id, _formats(call))
    except Unwritable as error:
        raise Malformed(code, error.message) from None


ROUTES = [Route("GET", "/v1/matches/{id}/record", download), Route("POST", "/v1/records", convert)]
