"""Mail through a server that wants TLS and a password, as any real one does."""

import smtplib
import ssl

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from heterodox_site import mail
from tests.support.mail import mail_server, mailing

# aiosmtpd sets an attribute of its own that it has deprecated, and does not count `smtps` as TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
both_ways = pytest.mark.parametrize("scheme", ["smtp", "smtps"])


@pytest.fixture(autouse=True)
def authority(tmp_path, monkeypatch):
    """The one trusted authority. Loopback is treated as any other host."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    monkeypatch.setattr(mail, "_THIS_MACHINE", ())
    return authority


def secure_server(scheme, certificate, logins):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)

    def check(server, session, envelope, mechanism, given):
        logins.append((given.login, given.password))
        return AuthResult(success=given.password == b"p@ss/word", handled=False)

    if scheme == "smtps":
        tls = {"ssl": context, "auth_require_tls": False}
    else:
        tls = {"tls_context": context, "require_starttls": True}
    return mail_server(authenticator=check, auth_required=True, **tls)


def send(box, scheme, password="p%40ss%2Fword"):
    settings = mailing(box, f"{scheme}://club%40example.org:{password}@127.0.0.1")
    mail.send(settings, "ann@example.org", "Gliński", "Your move")


@both_ways
def test_mail_arrives_after_a_login(authority, scheme):
    logins = []
    with secure_server(scheme, authority.issue_cert("127.0.0.1"), logins) as box:
        send(box, scheme)
    assert logins == [(b"club@example.org", b"p@ss/word")]
    assert [(each["To"], each["Subject"]) for each in box.take()] == [
        ("ann@example.org", "Gliński")
    ]


@both_ways
def test_a_wrong_password_raises_so_that_the_mail_is_tried_again(authority, scheme):
    server = secure_server(scheme, authority.issue_cert("127.0.0.1"), [])
    with server as box, pytest.raises(smtplib.SMTPAuthenticationError):
        send(box, scheme, "wrong")
    assert box.take() == []


@both_ways
@pytest.mark.parametrize("fault", ["issuer", "name"])
def test_a_server_with_a_bad_certificate_never_hears_the_password(authority, scheme, fault):
    issuer = trustme.CA() if fault == "issuer" else authority
    certificate = issuer.issue_cert("example.org" if fault == "name" else "127.0.0.1")
    logins = []
    server = secure_server(scheme, certificate, logins)
    with server as box, pytest.raises(ssl.SSLCertVerificationError):
        send(box, scheme)
    assert (logins, box.take()) == ([], [])


def test_a_server_without_starttls_is_sent_nothing():
    with mail_server() as box, pytest.raises(smtplib.SMTPNotSupportedError, match="STARTTLS"):
        send(box, "smtp")
    assert box.take() == []


def test_a_password_may_be_written_as_it_is(authority):
    with secure_server("smtp", authority.issue_cert("127.0.0.1"), []) as box:
        send(box, "smtp", "p@ss/word")
    assert len(box.take()) == 1
