"""Which names a new player may take: any script's, but none that is unseen or in disguise."""

import re
import unicodedata

MAX_LENGTH = 40
#: Letters and marks that show nothing: fillers, variation selectors and the like.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
_JOINERS = "\u200c\u200d"
_VIRAMA = 9
#: Over the letters of `_role`: letters that may bear marks, with separators only inside.
_SHAPE = re.compile(r"(?:LM{0,4}|N)(?:S*(?:LM{0,4}|N))*")
#: Scripts that are commonly written together with another.
_SOCIABLE = {"COMMON", "INHERITED", "HAN", "HIRAGANA", "KATAKANA", "HANGUL", "BOPOMOFO"}


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def fault(name: str) -> str | None:
    """Why nobody may take this name, if so."""
    if len(name) > MAX_LENGTH or not _SHAPE.fullmatch("".join(map(_role, name, " " + name))):
        return (
            f"a name is 1 to {MAX_LENGTH} visible letters, digits or _, "
            "with spaces, dots or hyphens inside"
        )
    if not name.isascii():
        from confusable_homoglyphs.categories import unique_aliases  # type: ignore[import-untyped]

        for word in re.split("[ ._-]", unicodedata.normalize("NFKC", name)):
            if len(scripts := sorted(unique_aliases(word) - _SOCIABLE)) > 1:
                return f"{word!r} mixes {' and '.join(map(str.title, scripts))} letters"
    return None


def _role(character: str, before: str) -> str:
    if character in _JOINERS:  # Persian and the Indic scripts spell with these.
        spelt = (
            unicodedata.combining(before) == _VIRAMA or unicodedata.bidirectional(before) == "AL"
        )
        return "M" if spelt else "?"
    if _INVISIBLE.match(character):
        return "?"
    return "S" if character in " .-" else "N" if character == "_" else _category(character)


def _category(character: str) -> str:
    major = unicodedata.category(character)[0]
    return major if major in "LMN" else "?"


def skeleton(name: str) -> str:
    """The folded name with its look-alikes of ASCII made ASCII. Such names have one owner."""
    letters = (each for each in unicodedata.normalize("NFKC", name) if each not in _JOINERS)
    return " ".join(folded("".join(map(_plainest, letters))).split())


def _plainest(character: str) -> str:
    if character.isascii():
        return character
    # Slow to import.
    from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

    twins = (each["c"] for each in confusables_data.get(character, ()))
    twin: str = next((each for each in twins if each.isascii() and each.isalnum()), character)
    # Unicode's table has one entry for l and I.
    return "I" if twin == "l" and character.isupper() else twin
