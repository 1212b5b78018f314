"""What one record says about a thread, whether it is an issue, a comment, an event or a page of those."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.analysis.thread import Post
from bot.files import clean
from bot.history.dumps.values import Fields, date_readings, fields_of, first, items, truth, whole_number

NUMBER = ("number", "issuenumber", "issueno", "no", "#", "issue", "iid", "issuekey", "key")
TITLE = ("title", "issuetitle", "summary", "subject")
BODY = ("body", "issuebody", "description", "bodytext", "text", "content")
CREATED = ("createdat", "created", "createdatutc", "createdon", "createddate", "creationdate", "opened", "date")
URLS = ("htmlurl", "url", "issueurl", "link")
_AUTHOR = ("user", "author", "userlogin", "authorlogin", "authorusername", "reporter", "creator", "createdby")
_EVENT_KEYS = {"action", "sender", "zen", "hookid"}
_BOTS = {"azure-pipelines", "github-actions", "dependabot", "codecov"}  # where a dump drops the [bot]
_THREAD_URL = re.compile(
    r"(https?://[\w.:-]+)(/api/v3/repos|/repos)?/([\w.-]+/[\w.-]+)/(issues|pulls?)/(\d{1,18})(?:[/?#].*)?", re.ASCII
)
_REPO = re.compile(r"(?:https?://[\w.:-]+(?:/api/v3)?(?:/repos)?/)?([\w.-]+/[\w.-]+)/?", re.ASCII)


class BadRecord(Exception):
    """One record is unusable; the rest of its file may be fine."""


@dataclass
class Sighting:
    """What one record knows of a thread."""

    place: str
    repo: str
    number: int | None
    repo_is_named: bool = False
    known: Fields = field(default_factory=dict)  # fields of Thread; empty for a comment on its own
    updated_at: str = ""
    comments: list[Post] = field(default_factory=list)  # with id 0 where the dump has none
    deleted_comment: int = 0
    doubt: str = ""


def unwrapped(record: Any) -> list[Any] | None:
    """The records inside a search result or a GraphQL answer. None for a record that wraps nothing."""
    if not isinstance(record, dict) or "title" in record or "body" in record:
        return None
    if (nodes := items(record)) is not None:
        return nodes
    for key in ("items", "issues", "pullRequests", "data", "search", "results", "records", "value"):
        if isinstance(inner := record.get(key), list | dict):
            return [inner]
    if list(record) == ["repository"]:
        return [record["repository"]]
    return None


def sightings(record: Any, file_repo: str, place: str) -> Iterator[Sighting]:
    """Nothing for an event that is about no thread, such as a push."""
    if not isinstance(record, dict):
        raise BadRecord(f"expected an object with a number, a title and a body, not {_show(record)}")
    fields = fields_of(record)
    is_issue = any(name in fields for name in TITLE)
    if not is_issue and isinstance(fields.get("payload"), dict):  # GH Archive, the events API, a saved delivery
        yield from _event(fields_of(fields["payload"]), _repo_name(fields), file_repo, place)
    elif not is_issue and (_EVENT_KEYS & fields.keys() or isinstance(first(fields, "issue", "pullrequest"), dict)):
        yield from _event(fields, "", file_repo, place)
    elif not is_issue and "body" in fields and _is_comment(fields):
        if "diffhunk" not in fields:  # a review comment is not part of the conversation
            sighting = _locate(fields, "", file_repo, place)
            if sighting.number is None:
                raise BadRecord("a comment that names no issue")
            sighting.comments.append(_post(fields, sighting))
            yield sighting
    else:
        yield _thread(fields, "", file_repo, place)


def _is_comment(fields: Fields) -> bool:
    url = str(first(fields, *URLS))
    return "issueurl" in fields or "diffhunk" in fields or "commentid" in fields or "#issuecomment-" in url


def _event(payload: Fields, repo: str, file_repo: str, place: str) -> Iterator[Sighting]:
    subject = fields_of(first(payload, "issue", "pullrequest"))
    if "title" not in subject:  # the events API cuts pull requests down to their numbers
        return
    sighting = _thread(subject, _repo_name(payload) or repo, file_repo, place)
    if not payload.get("issue"):
        sighting.known["is_pull"] = True
    elif comment := fields_of(payload.get("comment")):
        post = _post(comment, sighting)
        if payload.get("action") == "deleted":
            sighting.deleted_comment = post.id
        else:
            sighting.comments.append(post)
    yield sighting


def _thread(fields: Fields, repo: str, file_repo: str, place: str) -> Sighting:
    has_title, has_body = (any(name in fields for name in names) for names in (TITLE, BODY))
    if not has_title and not has_body:
        if isinstance(fields.get("message"), str):
            raise BadRecord(f"an error message in place of an issue: {_show(fields['message'])}")
        raise BadRecord("neither a title nor a body")
    sighting = _locate(fields, repo, file_repo, place)
    if sighting.number is None and not (has_title and has_body):
        raise BadRecord("no issue number")
    known = sighting.known
    if address := _address(fields):
        host, kind = address[1].replace("//api.", "//"), "issues" if address[4] == "issues" else "pull"
        known["url"] = f"{host}/{address[3]}/{kind}/{address[5]}"
    if has_title:
        known["title"] = _text(fields, TITLE).strip()
    if has_body:
        known["body"] = _text(fields, BODY)
    known |= {name: value for name, value in _byline(fields, sighting).items() if value}
    if state := first(fields, "state", "status"):
        known["is_open"] = str(state).strip().lower() not in ("closed", "merged", "resolved", "done")
    if "locked" in fields:
        known["locked"] = truth(fields["locked"])
    if "labels" in fields:
        known["labels"] = _labels(fields["labels"])
    if _is_pull(fields) or (address and address[4] != "issues"):
        known["is_pull"] = True
    if updated := fields.get("updatedat"):
        sighting.updated_at = min(date_readings(updated).values(), default="")
    for comment in items(fields.get("comments")) or ():  # often a mere count
        if isinstance(comment, dict | str):
            sighting.comments.append(_post(fields_of(comment) or {"body": comment or None}, sighting))
    return sighting


def _address(fields: Fields) -> re.Match[str] | None:
    return next(filter(None, (_THREAD_URL.fullmatch(str(fields.get(name)).strip()) for name in URLS)), None)


def _locate(fields: Fields, repo: str, file_repo: str, place: str) -> Sighting:
    address = _address(fields)
    given = first(fields, *NUMBER)
    if given is None:
        given = address[5] if address else first(fields, "issueid", "id")
        number = whole_number(given)
    elif (number := whole_number(given)) is None:
        raise BadRecord(f"the issue number is {_show(given)}, not a whole number")
    named = address[3] if address else _repo_name(fields) or repo
    return Sighting(place, named or file_repo, number, repo_is_named=bool(named))


def _repo_name(fields: Fields) -> str:
    value = first(fields, "repositoryurl", "repository", "repo", "reponame")
    if isinstance(value, dict):
        value = first(fields_of(value), "fullname", "namewithowner", "name")
    if not isinstance(value, str):
        return ""
    found = _REPO.fullmatch(value.strip())
    return found[1] if found else clean(value.strip())


def _is_pull(fields: Fields) -> bool:
    kind = str(first(fields, "typename", "type")).lower().replace(" ", "").replace("_", "")
    return kind in ("pullrequest", "pr") or truth(
        first(fields, "pullrequest", "ispullrequest", "ispull", "headrefname", "head")
    )


def _post(fields: Fields, sighting: Sighting) -> Post:
    anchor = str(first(fields, *URLS)).partition("#issuecomment-")[2]
    ids = (whole_number(value) for value in (first(fields, "commentid", "databaseid"), fields.get("id"), anchor))
    try:
        body = _text(fields, BODY)
    except BadRecord as fault:
        body, sighting.doubt = "", f"in a comment, {fault}; taken as empty"
    return Post(next(filter(None, ids), 0), body=body, **_byline(fields, sighting))


def _byline(fields: Fields, sighting: Sighting) -> Fields:
    """Who wrote a post and when, under the names that Thread and Post share."""
    user = first(fields, *_AUTHOR)
    about = fields_of(user)
    login = first(about, "login", "username", "name") if about else user
    login = clean(login).strip().removeprefix("@") if isinstance(login, str) else ""
    if login.startswith("app/"):  # gh's spelling
        login = login.removeprefix("app/") + "[bot]"
    flagged = first(about, "type", "typename") == "Bot" or truth(about.get("isbot"))
    association = first(fields, "authorassociation", "association")
    return {
        "author": login,
        "is_bot": flagged or login.endswith("[bot]") or login in _BOTS,
        "association": clean(association).strip().upper() if isinstance(association, str) else "",
        "created_at": _date(first(fields, *CREATED), sighting),
    }


def _date(value: Any, sighting: Sighting) -> str:
    if value is None:
        return ""
    readings = set(date_readings(value).values())
    if len(readings) == 1:
        return readings.pop()
    cause = "could be day first or month first" if readings else "is not a date"
    sighting.doubt = f"{_show(value)} {cause} (write 2025-01-31); taken without a date"
    return ""


def _text(fields: Fields, names: tuple[str, ...]) -> str:
    value = next((fields[name] for name in names if name in fields), None)
    if isinstance(value, list | dict | bool):
        raise BadRecord(f"the {names[0]} is {_show(value)}, not text")
    return "" if value is None else clean(str(value))


def _labels(value: Any) -> tuple[str, ...]:
    listed = items(value)
    if listed is None:
        listed = re.split(r"[,;|\n]", value) if isinstance(value, str) else []
    names = (fields_of(label).get("name") if isinstance(label, dict) else label for label in listed)
    return tuple(dict.fromkeys(clean(name).strip() for name in names if isinstance(name, str) and name.strip()))


def _show(value: Any) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return "null" if value is None else repr(value[:80] if isinstance(value, str) else value)[:90]
