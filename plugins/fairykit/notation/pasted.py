"""Position text as it is copied from an address or from a file of EPD."""

import re

_UNDERSCORED = r"_[a-z](?:_\S*)?$"
#: Four fields and perhaps the counts, then operations such as `bm e4; id "ending 1";`.
_EPD = (
    r"(?s)((?:\S+\s+){3}[^\s;]+)((?:\s+\d+){0,2})(\s*;.*|\s+(?:bm|am|id|[A-Za-z]\w*(?=.*;))[\s;].*)"
)


def unpasted(text: str) -> str:
    if "%20" in text:
        from urllib.parse import unquote

        text = unquote(text)
    text = text.strip()
    if "_" in text and len(text.split()) == 1:
        return re.sub(_UNDERSCORED, lambda fields: fields[0].replace("_", " "), text)
    # The pattern is left uncompiled for the sake of a cold start.
    if not any(mark in text for mark in (";", " bm ", " am ", " id ")):
        return text
    if not (epd := re.fullmatch(_EPD, text)):
        return text
    counts = dict(re.findall(r"(?:^|;)\s*(hmvc|fmvn)\s+(\d+)", epd[3]))
    stated = f" {counts.get('hmvc', 0)} {counts.get('fmvn', 1)}" if counts else ""
    return epd[1] + (epd[2] or stated)
