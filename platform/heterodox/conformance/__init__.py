"""The suite that every game must pass. From pytest: `check("my-game")`."""

from heterodox.conformance.runner import Failure, check, save

__all__ = ["Failure", "check", "save"]
