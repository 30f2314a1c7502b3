"""A mail server on loopback that keeps what it is sent, and a site that uses it."""

import asyncio
import email
import email.policy
import re
import threading
from contextlib import contextmanager
from functools import partial

import pytest
from aiosmtpd.smtp import SMTP

from heterodox.serving.sweeper import sweep
from heterodox.system.settings import Settings
from tests.support.clients import PASSWORD

SITE_URL = "https://play.example.org"


class Mailbox:
    """An aiosmtpd handler. It can be `down`, and `refused` gives a reply by start of address."""

    def __init__(self):
        self.messages, self.down, self.refused, self.port = [], False, {}, None
        self.recipients = []

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        codes = [code for to, code in self.refused.items() if address.startswith(to)]
        if self.down or codes:
            return f"{421 if self.down else codes[0]} not now"
        envelope.rcpt_tos.append(address)
        return "250 noted"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.recipients += envelope.rcpt_tos
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.SMTP))
        return "250 noted"

    def take(self):
        taken, self.messages = self.messages, []
        return taken

    def take_link(self):
        """The path of the last link in the one message that has come."""
        (message,) = self.take()
        return re.findall(rf"{SITE_URL}(\S+)", message.get_content())[-1]

    def confirm(self, site, player):
        address = f"{player.name.lower()}@example.org"
        player.put("/v1/me/email", {"email": address, "password": PASSWORD}).ok()
        sweep(site)
        player.post("/v1/email-confirmations", {"code": self.take_link().split("/")[-1]}).ok()


@contextmanager
def mail_server(ssl=None, **smtp):
    """With `ssl` it speaks TLS from the start. The other settings are aiosmtpd's."""
    box, loop = Mailbox(), asyncio.new_event_loop()
    session = partial(SMTP, box, hostname="localhost", loop=loop, **smtp)
    server = loop.run_until_complete(loop.create_server(session, "127.0.0.1", 0, ssl=ssl))
    box.port = server.sockets[0].getsockname()[1]
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    try:
        yield box
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        server.close()
        loop.run_until_complete(_sessions_ended())
        loop.close()


async def _sessions_ended():
    sessions = asyncio.all_tasks() - {asyncio.current_task()}
    for session in sessions:
        session.cancel()
    await asyncio.gather(*sessions, return_exceptions=True)


@pytest.fixture
def mailbox():
    with mail_server() as box:
        yield box


def mail_environment(mailbox, server="smtp://127.0.0.1"):
    return {
        "HETERODOX_MAIL_FROM": "Club <club@example.org>",
        "HETERODOX_SMTP_URL": f"{server}:{mailbox.port}",
        "HETERODOX_SITE_URL": SITE_URL,
    }


def mailing(mailbox, server="smtp://127.0.0.1"):
    """The settings of a site that sends its mail to this server."""
    return Settings.from_environment(mail_environment(mailbox, server))
