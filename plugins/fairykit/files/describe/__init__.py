"""The rules in force in plain words, as the board, the men and each rule give them."""

from fairykit.files.describe.men import moves_in_words
from fairykit.files.describe.sheet import Sheet, sheet_of

__all__ = ["Sheet", "moves_in_words", "sheet_of"]
