"""What docs/api.md tells the author of a client is so."""

import json
import re
import subprocess

from tests.support.clients import start_match
from tests.support.outside import ROOT, program
from tests.support.servers import start_server
from tests.support.stores import on_sqlite


@on_sqlite
def test_the_draft_loop_goes_as_shown(ann, bob):
    match, page = start_match("chess", ann, bob), (ROOT / "docs/api.md").read_text()
    rows = re.findall(r'^\| `({"draft".*?)` \| `(.*?)` \|$', page, re.MULTILINE)
    assert len(rows) == 3
    for sent, shown in rows:
        draft = ann.post(f"{match}/draft", json.loads(sent)).ok()["draft"]
        assert draft == draft | json.loads(shown)
    assert ann.move(match, draft["text"]).ok()["ply"] == 1


def test_the_first_match_and_the_tournament_go_as_shown(sqlite_address, tmp_path):
    for name in ("curl", "jq"):
        program(name)
    pages = [(ROOT / "docs" / name).read_text() for name in ("api.md", "clubs.md")]
    script = "".join(re.search(r"```sh\n(.*?)```", page, re.DOTALL)[1] for page in pages)
    server, url = start_server(sqlite_address, tmp_path / "log")
    try:
        script = script.replace("http://127.0.0.1:8000", url)
        printed = subprocess.check_output(["bash", "-ec", script], text=True)
    finally:
        server.terminate()
        server.wait()
    assert printed.startswith('"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq')
    assert '"state":"running"' in printed
