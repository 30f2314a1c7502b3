"""Translates the sections of Fairy-Stockfish's `variants.ini` into definitions in our language."""
