"""Serves a built zip's handlers on this machine. Run it by `make serve-package`."""

import argparse
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from scripts.package import IN_ZIP, unpacked


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("zip", type=Path)
    parser.add_argument("--port", default="8000", help="0 takes any free one")
    parser.add_argument("--store", help="by default a new SQLite file, which goes at the end")
    given = parser.parse_args()
    if not given.zip.is_file():
        sys.exit(f"there is no {given.zip}; run `make package` first")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        python, paths = unpacked(given.zip, Path(scratch))
        store = {"HETERODOX_STORE": given.store or f"sqlite:{scratch}/site.db"}
        command = [*python, str(IN_ZIP / "gateway.py"), given.port]
        sys.exit(subprocess.call(command, env=os.environ | paths | store))


if __name__ == "__main__":
    main()
