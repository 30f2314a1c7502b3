"""Solves chess problems in any open game of two seats."""

from fairykit.problems.problem import Problem

__all__ = ["Problem"]
