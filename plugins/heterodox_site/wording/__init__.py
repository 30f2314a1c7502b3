"""The catalogue of all that the page and the mails say, in each of the site's languages."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from heterodox.protocol import Json
from heterodox.site import InvalidSetting, Settings
from heterodox_site.wording.overlay import PLACEHOLDER, Mistake, overlaid

ENGLISH = "en"
_HERE = Path(__file__).parent
#: Where `make package` puts a site's own files.
_PACKAGED = _HERE / "site"
_LANGUAGE_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?", re.ASCII)


class Words(NamedTuple):
    """The whole catalogue in one language."""

    language: str
    entries: Json

    def say(self, key: str, /, **values: object) -> str:
        """The entry `section.name`, with its placeholders filled in."""
        section, name = key.split(".")
        values = {"site": self.entries["site"]["name"], **values}
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.entries[section][name])


@cache
def catalogue() -> Json:
    """The built-in English."""
    return tomllib.loads((_HERE / "en.toml").read_text("utf-8"))


def languages(settings: Settings) -> dict[str, Words]:
    return read_folder(Path(settings.get("wording", str(_PACKAGED))))


@cache
def read_folder(folder: Path) -> dict[str, Words]:
    """By tag, English first. `pt-BR.toml` falls back on `pt.toml`, and that on `en.toml`."""
    if folder != _PACKAGED and not folder.is_dir():
        raise InvalidSetting(f"the site's wording must be a folder, and {folder} is not one")
    found = {ENGLISH: catalogue()}
    files = folder.glob("[!.]*.toml")
    for file in sorted(files, key=lambda file: (file.stem != ENGLISH, file.stem)):
        if not _LANGUAGE_TAG.fullmatch(file.stem):
            raise InvalidSetting(f"{file}: name it for its language, like fr.toml or pt-BR.toml")
        try:
            given = tomllib.loads(file.read_text("utf-8-sig"))
            found[file.stem] = overlaid(found[nearest(file.stem, found)], given, catalogue())
        except (Mistake, OSError, UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
            raise InvalidSetting(f"{file}: {error}") from None
    return {tag: Words(tag, entries) for tag, entries in found.items()}


def nearest(tag: str, known: Json) -> str:
    """The tag, less as much of its end as must go for it to be known; or else English."""
    while tag and tag not in known:
        tag = tag.rpartition("-")[0]
    return tag or ENGLISH
