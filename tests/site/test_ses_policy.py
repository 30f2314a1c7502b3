"""Mail goes through moto's SES with only the rights that serverless.yml grants."""

import json
import re
from email import message_from_string
from email.utils import parseaddr

import boto3
import pytest
import yaml
from botocore.exceptions import ClientError
from moto.core import enable_iam_authentication
from moto.iam.access_control import IAMPolicy, PermissionResult
from moto.ses.models import ses_backends

from heterodox.site import Settings
from heterodox.store import new_id
from heterodox_site import mail
from tests.support.outside import ROOT
from tests.support.stores import moto_server

STACK = {"AWS::Partition": "aws", "AWS::Region": "us-east-1", "AWS::AccountId": "123456789012"}
ADDRESS = "club@example.org"


def policy(sender):
    """The template's, with its functions worked out as CloudFormation documents them."""
    names = STACK | {"MailFrom": sender}
    functions = {
        "!Ref": names.get,
        "!Sub": lambda text: re.sub(r"\${(.*?)}", lambda found: names[found[1]], text),
        "!Join": lambda given: given[0].join(given[1]),
        "!Split": lambda given: given[1].split(given[0]),
        "!Select": lambda given: given[1][int(given[0])],
    }

    def value(node):
        if isinstance(node, yaml.MappingNode):
            return {key.value: value(each) for key, each in node.value}
        plain = [*map(value, node.value)] if isinstance(node, yaml.SequenceNode) else node.value
        return functions[node.tag](plain) if node.tag.startswith("!") else plain

    node = yaml.compose((ROOT / "serverless.yml").read_text())
    for name in ("resources", "Resources", "MailPolicy", "Properties", "PolicyDocument"):
        node = next(each for key, each in node.value if key.value == name)
    return value(node)


@pytest.fixture
def sent(monkeypatch, sender):
    """What SES has taken from a user who has that policy and no other."""
    with moto_server("iam") as iam, moto_server("ses") as ses:
        ses.verify_email_identity(EmailAddress=ADDRESS)
        user = iam.create_user(UserName=new_id())["User"]["UserName"]
        document = json.dumps(policy(sender))
        iam.put_user_policy(UserName=user, PolicyName="mail", PolicyDocument=document)
        key = iam.create_access_key(UserName=user)["AccessKey"]
        monkeypatch.setenv("AWS_ENDPOINT_URL", ses.meta.endpoint_url)
        session = boto3.Session(key["AccessKeyId"], key["SecretAccessKey"])
        monkeypatch.setattr(boto3, "client", session.client)
        backend = ses_backends[STACK["AWS::AccountId"]]["us-east-1"]
        mail._ses.cache_clear()
        with enable_iam_authentication():
            yield backend.sent_messages
        mail._ses.cache_clear()
        backend.reset()


def send(monkeypatch, sender):
    """moto names no resource or sender to IAM, so this names those that SES documents."""
    judge = IAMPolicy.is_action_permitted
    context = {"ses:FromAddress": parseaddr(sender)[1]}

    def permitted(policy, action, *_, **__):
        for used in (f"identity/{ADDRESS}", "configuration-set/default"):
            arn = f"arn:aws:ses:us-east-1:123456789012:{used}"
            if (verdict := judge(policy, action, arn, None, context)) != PermissionResult.PERMITTED:
                break
        return verdict

    with monkeypatch.context() as patched:
        patched.setattr(IAMPolicy, "is_action_permitted", permitted)
        mail.send(Settings(others=(("mail_from", sender),)), "ann@example.org", "Your move", "Go.")


@pytest.mark.parametrize("sender", [ADDRESS, f"Chess Club <{ADDRESS}>"])
def test_the_policy_lets_our_sender_through_and_no_other(sender, sent, monkeypatch):
    sent.clear()
    send(monkeypatch, sender)
    with pytest.raises(ClientError, match="AccessDenied"):
        send(monkeypatch, "treasurer@example.org")
    [message] = [message_from_string(each.raw_data) for each in sent]
    assert (message["From"], message["To"]) == (sender, "ann@example.org")
