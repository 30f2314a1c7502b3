"""WebSockets that listen to topics. A message may be lost, so none is ever more than a hint."""

from heterodox.sockets.tickets import LIFETIME_SECONDS, Sockets, issue, redeem

__all__ = ["LIFETIME_SECONDS", "Sockets", "issue", "redeem"]
