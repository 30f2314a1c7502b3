"""The events that a player can be told of."""

KINDS = ("challenge", "turn", "offer", "low_time", "result")
