"""Who can call: the App, its installations, and people with tokens."""

import secrets
import time
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from bot.sandbox.replies import Refusal

BOT_USER = "triagebot-user"  # owns GITHUB_TOKEN where the bot is not an App
MACHINE_USER = "ci-machine"  # owns AZP_COMMENT_TOKEN


@cache
def _key() -> rsa.RSAPrivateKey:
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class App:
    id: int
    slug: str
    permissions: dict[str, str] = field(default_factory=dict)
    events: list[str] = field(default_factory=list)
    callbacks: list[str] = field(default_factory=list)  # where a person who signs in may be sent back to
    client_secret: str = field(default_factory=lambda: secrets.token_hex(20))

    @property
    def client_id(self) -> str:
        return f"Iv1.{self.id}"

    @property
    def login(self) -> str:
        return f"{self.slug}[bot]"

    @property
    def private_key(self) -> str:
        form = serialization.PrivateFormat.TraditionalOpenSSL
        return _key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()

    def check_jwt(self, token: str) -> None:
        try:
            claims = jwt.decode(token, _key().public_key(), ["RS256"], options={"require": ["iss", "iat", "exp"]})
        except jwt.InvalidTokenError:
            raise Refusal(401, "A JSON web token could not be decoded") from None
        if claims["exp"] > time.time() + 600:
            raise Refusal(401, "'Expiration time' claim ('exp') is too far in the future")
        if str(claims["iss"]) != str(self.id):
            raise Refusal(404, "Integration not found")


ACTIONS_APP = App(15368, "github-actions")
AZURE_APP = App(9426, "azure-pipelines")


def default_app() -> App:
    permissions = dict.fromkeys(("metadata", "contents", "checks", "statuses", "members"), "read")
    permissions |= dict.fromkeys(("issues", "pull_requests", "actions"), "write")
    return App(4242, "triagebot", permissions, ["issues", "issue_comment", "pull_request", "check_run", "workflow_run"])


@dataclass
class Installation:
    id: int
    owner: str
    created_at: str
    withheld: set[str] = field(default_factory=set)  # permissions that the App asks for and the owner has not accepted


@dataclass
class Caller:
    kind: Literal["anonymous", "app", "installation", "user"]
    login: str = ""
    installation: Installation | None = None
    expires: float = float("inf")
    fine_grained: bool = False

    @property
    def account(self) -> str:
        """What a rate limit is counted against."""
        return f"installation {self.installation.id}" if self.installation else self.login
