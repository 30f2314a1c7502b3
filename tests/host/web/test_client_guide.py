"""What docs/api.md tells the author of a client is so."""

import json
import re

from tests.support.clients import start_match
from tests.support.outside import ROOT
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
