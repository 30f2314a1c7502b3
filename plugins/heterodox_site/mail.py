"""Plain-text e-mail, by SMTP where a server is set and otherwise by SES."""

import logging
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote, urlsplit

from heterodox.site import InvalidSetting, Settings

if TYPE_CHECKING:
    from email.message import EmailMessage

_TIMEOUT_SECONDS = 10
_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")

logger = logging.getLogger(__name__)


def is_set_up(settings: Settings) -> bool:
    return bool(settings.get("mail_from"))


def send(settings: Settings, to: str, subject: str, text: str, opt_out: str | None = None) -> None:
    """Raises if it is worth trying again. `opt_out` is a link at which a POST stops such mail."""
    from email.message import EmailMessage
    from email.policy import SMTP
    from email.utils import formatdate, make_msgid, parseaddr

    # Folding would turn a long link in a header into words that mail programs do not follow.
    message = EmailMessage(SMTP.clone(max_line_length=998))
    message["From"], message["To"], message["Subject"] = settings.get("mail_from"), to, subject
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=parseaddr(message["From"])[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    if opt_out:
        message["List-Unsubscribe"] = f"<{opt_out}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        text += f"\n\nTo stop these e-mails: {opt_out}"
    message.set_content(text, cte="7bit" if text.isascii() else "quoted-printable")
    if url := settings.get("smtp_url"):
        _by_smtp(url, message)
    else:
        _ses().send_raw_email(RawMessage={"Data": message.as_bytes()})


def _by_smtp(url: str, message: "EmailMessage") -> None:
    import smtplib
    import ssl

    parts = urlsplit(url)
    if parts.scheme not in _PORTS or not parts.hostname:
        raise InvalidSetting("HETERODOX_SMTP_URL must be smtp[s]://[USER:PASSWORD@]HOST[:PORT]")
    address = parts.hostname, parts.port or _PORTS[parts.scheme]
    with (
        smtplib.SMTP_SSL(*address, timeout=_TIMEOUT_SECONDS, context=ssl.create_default_context())
        if parts.scheme == "smtps"
        else smtplib.SMTP(*address, timeout=_TIMEOUT_SECONDS)
    ) as server:
        if parts.scheme == "smtp" and parts.hostname not in _THIS_MACHINE:
            server.starttls(context=ssl.create_default_context())
        if parts.username:
            server.login(unquote(parts.username), unquote(parts.password or ""))
        try:
            server.send_message(message)
        except smtplib.SMTPRecipientsRefused as refusal:
            [(code, _)] = refusal.recipients.values()
            if code not in (550, 551, 553):  # These say that the mailbox does not exist.
                raise
            logger.warning("the mail server refused a recipient for good, with %d", code)


@cache
def _ses() -> Any:
    import boto3
    from botocore.config import Config

    once = Config(
        connect_timeout=2, read_timeout=_TIMEOUT_SECONDS, retries={"total_max_attempts": 1}
    )
    return boto3.client("ses", config=once)
