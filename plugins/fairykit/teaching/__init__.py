"""Teaches a game's pieces, by asking its referee what each can do in positions made for that."""

from fairykit.teaching.teacher import Teacher

__all__ = ["Teacher"]
