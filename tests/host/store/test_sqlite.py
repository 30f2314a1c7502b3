"""What only SQLite does to us."""

import pytest

from heterodox.store import open_store
from tests.support.clients import start_match
from tests.support.stores import on_sqlite


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o600), (0o660, 0o660)])
def test_a_file_that_all_could_read_is_made_private(tmp_path, before, after):
    (file := tmp_path / "site.db").touch()
    file.chmod(before)
    open_store(f"sqlite:{file}")
    assert file.stat().st_mode & 0o777 == after


@on_sqlite
def test_a_full_disk_is_a_503_for_writes_alone(store, visitor, ann, bob):
    """`max_page_count` makes SQLite fail as it does on a full disk."""
    match = start_match("count", ann, bob)
    with store._connection() as connection:
        connection.execute("PRAGMA max_page_count = 1")
        answers = ([ann, bob][ply % 2].move(match, "1") for ply in range(20))
        refused = next(answer for answer in answers if answer.status != 200)
        assert refused.problem == (503, "unavailable") and "full" in refused.json["detail"]
        assert visitor.post("/v1/games/chess/play").ok()
        [seat] = visitor.get(match).ok()["status"]["to_move"]
        connection.execute("PRAGMA max_page_count = 100000")
    assert [ann, bob][seat].move(match, "1").ok()
