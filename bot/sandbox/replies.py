"""What a route answers."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


@dataclass
class Reply:
    data: Any = None  # bytes are sent as they are, None as no body, and anything else as JSON
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)


class Refusal(Exception):
    """An error in GitHub's shape."""

    def __init__(
        self, status: int, message: str = "Not Found", headers: dict[str, str] | None = None, **more: object
    ) -> None:
        super().__init__(message)
        data = {"message": message, **more, "documentation_url": "https://docs.github.com/rest", "status": str(status)}
        self.reply = Reply(data, status, headers or {})


def invalid(resource: str, name: str, code: str = "invalid", **more: str) -> Refusal:
    return Refusal(422, "Validation Failed", errors=[{"resource": resource, "code": code, "field": name, **more}])
