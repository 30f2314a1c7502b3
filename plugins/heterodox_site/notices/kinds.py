"""The events that a player can be told of."""

#: Those that can also be mailed.
KINDS = ("challenge", "turn", "offer", "low_time", "result")
FILED_KINDS = (*KINDS, "challenge_closed")
#: The plugin's own event, by which a notice waits in the mail queue.
MAIL_EVENT = "notice_to_mail"
