"""The operator's settings, from environment variables."""

import base64
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatch
from typing import Annotated, Literal
from urllib.parse import unquote, urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from bot.errors import InputError

Mode = Literal["shadow", "labels", "live"]
Words = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.lower().replace(",", " ").split())]
Url = Annotated[str, BeforeValidator(lambda text: text.rstrip("/")), Field(pattern=r"^https?://[^/\s]+")]


def _default_database() -> str:
    return f"sqlite:///{user_data_path('triagebot') / 'triagebot.sqlite'}"


def _pem(text: str) -> str:
    """Hosts and env files that take only one line get the key in base64, or with its line ends escaped."""
    with suppress(ValueError):
        if "-----BEGIN" in (decoded := base64.b64decode("".join(text.split()), validate=True).decode()):
            return decoded
    return text.strip("\"'").replace("\\n", "\n")


def _azure_entries(text: str) -> dict[str, str]:
    entries = re.findall(r"(?:([\w-]+) *= *)?([^\s,=][^\s,]*)", text)
    return {organization.lower(): token for organization, token in entries}


def _one_for_each(text: str) -> str:
    if len(_azure_entries(text)) != len(re.sub(" *= *", "=", text).replace(",", " ").split()):
        raise ValueError("expected one token, or ORGANISATION=TOKEN once for each organisation")
    return text


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    webhook_secret: str = Field("", alias="GITHUB_WEBHOOK_SECRET", repr=False)
    app_id: str = Field("", alias="GITHUB_APP_ID")
    private_key: Annotated[str, AfterValidator(_pem)] = Field("", alias="GITHUB_PRIVATE_KEY", repr=False)
    token: str = Field("", alias="GITHUB_TOKEN", repr=False)
    github_url: Url = Field("https://api.github.com", alias="GITHUB_API_URL")
    azure_url: Url = Field("https://dev.azure.com", alias="AZURE_DEVOPS_URL")
    azp_comment_token: str = Field("", alias="AZP_COMMENT_TOKEN", repr=False)
    azure_token: Annotated[str, AfterValidator(_one_for_each)] = Field("", alias="AZURE_DEVOPS_TOKEN", repr=False)
    database_url: str = Field(default_factory=_default_database, alias="DATABASE_URL", repr=False)
    host: str = Field("127.0.0.1", alias="HOST")
    port: int = Field(8080, alias="PORT", ge=0, le=65535)
    mode: Mode = Field("shadow", alias="TRIAGEBOT_MODE")
    max_mode: Mode = Field("live", alias="TRIAGEBOT_MAX_MODE")
    repositories: Words = Field(("*",), alias="TRIAGEBOT_REPOSITORIES")
    azure_organizations: Words = Field((), alias="TRIAGEBOT_AZURE_ORGANIZATIONS")
    downloads: Literal["on", "listed", "off"] = Field("on", alias="TRIAGEBOT_DOWNLOADS")  # of what posts and logs link
    download_hosts: Words = Field((), alias="TRIAGEBOT_DOWNLOAD_HOSTS")
    writes_per_minute: int = Field(60, alias="TRIAGEBOT_WRITES_PER_MINUTE", ge=0)
    admin_token: str = Field("", alias="TRIAGEBOT_ADMIN_TOKEN", repr=False)
    client_id: str = Field("", alias="GITHUB_CLIENT_ID")
    client_secret: str = Field("", alias="GITHUB_CLIENT_SECRET", repr=False)
    llm_url: Url = Field("", alias="TRIAGEBOT_LLM_URL")
    llm_model: str = Field("", alias="TRIAGEBOT_LLM_MODEL")
    llm_key: str = Field("", alias="TRIAGEBOT_LLM_KEY", repr=False)
    llm_seconds: float = Field(60, alias="TRIAGEBOT_LLM_SECONDS", gt=0, le=600)  # for one request, with its retries
    llm_per_day: int = Field(200, alias="TRIAGEBOT_LLM_REQUESTS_PER_DAY", ge=0)
    llm_per_author: int = Field(5, alias="TRIAGEBOT_LLM_REQUESTS_PER_AUTHOR", ge=0)  # in a day
    models: str = Field("", alias="TRIAGEBOT_MODELS")  # holds OWNER/REPO folders written by `triagebot train`
    lease: float = Field(20, alias="TRIAGEBOT_LEASE_SECONDS", ge=1, le=3600)  # silence until a worker is presumed dead
    catch_up: float = Field(300, alias="TRIAGEBOT_CATCH_UP_SECONDS", ge=0, le=86400)  # 0: never

    @model_validator(mode="after")
    def _llm_has_a_name(self) -> "Settings":
        if self.llm_url and not self.llm_model:
            raise InputError("TRIAGEBOT_LLM_MODEL: not set, though TRIAGEBOT_LLM_URL is")
        return self

    @property
    def azure_tokens(self) -> dict[str, str]:
        """By organisation. One that is written `ORGANISATION=TOKEN` goes only there, a bare one to those listed."""
        entries = _azure_entries(self.azure_token)
        bare = entries.pop("", "")
        return dict.fromkeys(self.azure_organizations if bare else (), bare) | entries

    @property
    def credentials(self) -> list[str]:
        """Every secret among the settings, longest first, for masking."""
        password = re.match(r"[^:]*://[^:]*:(.*)@", self.database_url)
        secrets = {self.llm_key, self.webhook_secret, self.token, self.azp_comment_token, self.admin_token}
        secrets |= set(_azure_entries(self.azure_token).values())
        secrets |= {password[1], unquote(password[1])} if password else set()
        secrets |= set(self.private_key.splitlines()) | {self.client_secret}
        # Masking a value of a letter or two would garble every line.
        return sorted((secret for secret in secrets if len(secret) >= 4), key=len, reverse=True)

    @property
    def signs_people_in(self) -> bool:
        return bool(self.client_id and self.client_secret)

    @property
    def web_url(self) -> str:
        """The site that belongs to the API's address."""
        api = urlsplit(self.github_url)
        return f"{api.scheme}://{api.netloc if api.path else api.netloc.removeprefix('api.')}"

    def serves(self, repo: str) -> bool:
        return any(fnmatch(repo.lower(), pattern) for pattern in self.repositories)


def from_environment(environment: Mapping[str, str] = os.environ) -> Settings:
    try:
        return Settings.model_validate({name: value.strip() for name, value in environment.items() if value.strip()})
    except ValidationError as error:
        raise InputError("; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())) from None
