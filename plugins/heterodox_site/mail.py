"""Plain-text e-mail, by SMTP where a server is set and otherwise by SES."""

import logging
import re
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

from heterodox.outbox import Hopeless
from heterodox.site import InvalidSetting, Settings

if TYPE_CHECKING:
    from email.message import EmailMessage

_TIMEOUT_SECONDS = 10
_PORTS = {"smtp": 587, "smtps": 465}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
#: The password runs to the last @. A URL parser would take part of one with a / for the port.
_SMTP_URL = re.compile(
    r"(?P<scheme>smtps?)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?"
    r"(?P<host>[\w.-]+|\[[\da-f:.]+\])(?::(?P<port>\d{1,5}))?/?",
    re.IGNORECASE,
)
#: RFC 3463's codes, and RFC 7505's, for a recipient who does not exist or is disabled.
_NO_MAILBOX = re.compile(rb"5\.(?:1\.(?:[1236]|10)|2\.1)\b")
_EXPLAINED = re.compile(rb"\d\.\d+\.\d+|relay", re.IGNORECASE)
_SES_REJECTIONS = (
    "ConfigurationSetDoesNotExist",
    "InvalidParameterValue",
    "MailFromDomainNotVerifiedException",
    "MessageRejected",
)

logger = logging.getLogger(__name__)


def is_set_up(settings: Settings) -> bool:
    return bool(settings.get("mail_from"))


def send(settings: Settings, to: str, subject: str, text: str, opt_out: str | None = None) -> bool:
    """False if there is no such mailbox. Any other failure raises, so that the mail is kept.

    `opt_out` is a link at which a POST stops such mail.
    """
    from email.message import EmailMessage
    from email.policy import SMTP
    from email.utils import formatdate, make_msgid, parseaddr

    # Folding would turn a long link in a header into words that mail programs do not follow.
    message = EmailMessage(SMTP.clone(max_line_length=998))
    message["From"], message["To"] = settings.get("mail_from"), to
    # The library decodes what looks like an encoded word, line breaks and all.
    message["Subject"] = " ".join(subject.replace("=?", "= ?").split())
    message["Date"] = formatdate(usegmt=True)
    message["Message-ID"] = make_msgid(domain=parseaddr(message["From"])[1].rpartition("@")[2])
    message["Auto-Submitted"] = "auto-generated"
    if opt_out:
        message["List-Unsubscribe"] = f"<{opt_out}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    message.set_content(text, cte="7bit" if text.isascii() else "quoted-printable")
    if url := settings.get("smtp_url"):
        return _by_smtp(url, to, message)
    _by_ses(to, message)
    return True


def _by_smtp(url: str, to: str, message: "EmailMessage") -> bool:
    import smtplib
    import ssl

    parts = _SMTP_URL.fullmatch(url.strip())
    if parts is None:
        raise InvalidSetting("HETERODOX_SMTP_URL must be smtp[s]://[USER:PASSWORD@]HOST[:PORT]")
    scheme, host = parts["scheme"].lower(), parts["host"].strip("[]").lower()
    address = host, int(parts["port"] or _PORTS[scheme])
    with (
        smtplib.SMTP_SSL(*address, timeout=_TIMEOUT_SECONDS, context=ssl.create_default_context())
        if scheme == "smtps"
        else smtplib.SMTP(*address, timeout=_TIMEOUT_SECONDS)
    ) as server:
        if scheme == "smtp" and host not in _THIS_MACHINE:
            server.starttls(context=ssl.create_default_context())
        if parts["user"]:
            server.login(unquote(parts["user"]), unquote(parts["password"] or ""))
        try:
            server.send_message(message, to_addrs=[to])
        except smtplib.SMTPRecipientsRefused as refusal:
            code, reply = refusal.recipients[to]
            if code >= 500 and _NO_MAILBOX.match(reply):
                logger.warning("the mail server knows no such mailbox, and said %d", code)
                return False
            if code in (550, 551, 553) and not _EXPLAINED.search(reply):
                # It may be the mailbox or our own set-up: only an operator can tell.
                raise Hopeless(f"the mail server said {code} {reply!r:.200}") from refusal
            raise
    return True


def _by_ses(to: str, message: "EmailMessage") -> None:
    from botocore.exceptions import ClientError

    try:
        _ses().send_raw_email(Destinations=[to], RawMessage={"Data": message.as_bytes()})
    except ClientError as error:
        if error.response.get("Error", {}).get("Code") in _SES_REJECTIONS:
            raise Hopeless(str(error)) from error
        raise


@cache
def _ses() -> Any:
    import boto3
    from botocore.config import Config

    once = Config(
        connect_timeout=2, read_timeout=_TIMEOUT_SECONDS, retries={"total_max_attempts": 1}
    )
    return boto3.client("ses", config=once)
