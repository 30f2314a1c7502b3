"""The events that a player can be told of."""

KINDS = ("challenge", "turn", "offer", "low_time", "result")
#: The plugin's own event, by which a notice waits in the mail queue.
MAIL_EVENT = "notice_to_mail"
