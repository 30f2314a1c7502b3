"""The HTTP API. A plugin's routes need only the names here."""

from heterodox.system.route import Route
from heterodox.web.call import Call
from heterodox.web.games import show_info

__all__ = ["Call", "Route", "show_info"]
