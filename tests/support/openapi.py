"""Holds the stand-in's traffic against GitHub's OpenAPI descriptions, where shared/data/github has them."""

import gzip
import json
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator, validators
from jsonschema.exceptions import best_match

FOLDER = Path(__file__).parents[3] / "shared" / "data" / "github"
AVAILABLE = (FOLDER / "rest-openapi.json.gz").is_file()
# GitHub sends these events, but its description of the list has no shape for them.
UNDESCRIBED_ISSUE_EVENTS = ("closed", "reopened")
USER_AND_ENTERPRISE = [{"$ref": f"#/components/schemas/{name}"} for name in ("simple-user", "enterprise")]


def _as_json_schema(schema):
    """Spells out OpenAPI 3.0's `nullable`, and mends one slip: an account is a user or an enterprise, never both."""
    if schema.get("allOf") == USER_AND_ENTERPRISE:
        schema["anyOf"] = schema.pop("allOf")
    if schema.get("nullable") is True:
        return {"if": {"type": "null"}, "else": schema}
    return schema


@cache
def description(name):
    with gzip.open(FOLDER / f"{name}-openapi.json.gz") as stream:
        return json.load(stream, object_hook=_as_json_schema)


def _follow(name, part):
    while "$ref" in part:
        keys, part = part["$ref"].split("/")[1:], description(name)
        for key in keys:
            part = part[key]
    return part


@cache
def _validator(name):
    passed = set()  # users and repositories recur in nearly every reply, and are checked once

    def reference(validator, target, instance, schema):
        key = hash((target, repr(instance)))
        if key not in passed:
            errors = list(validator.descend(instance, _follow(name, {"$ref": target})))
            if not errors:
                passed.add(key)
            yield from errors

    # The alternatives of GitHub's `oneOf` overlap, so that its own replies match several.
    keywords = {"$ref": reference, "oneOf": Draft202012Validator.VALIDATORS["anyOf"]}
    return validators.extend(Draft202012Validator, keywords)


def _faults(name, schema, value, what):
    error = best_match(_validator(name)(schema).iter_errors(value))
    return [f"{what}: {error.json_path}: {error.message[:200]}"] if error else []


def _json_schema(part):
    return _follow("rest", part).get("content", {}).get("application/json", {}).get("schema", {})


def operation(method, route):
    return description("rest")["paths"].get(route, {}).get(method.lower())


def _request_faults(exchange, described, what):
    parameters = [_follow("rest", parameter) for parameter in described.get("parameters", ())]
    known = {parameter["name"]: parameter["schema"] for parameter in parameters if parameter["in"] == "query"}
    faults = [f"{what}: no parameter {name}" for name in exchange.query.keys() - known.keys()]
    for name in exchange.query.keys() & known.keys():
        text = exchange.query[name]
        if known[name].get("type") == "integer":
            faults += [] if text.isdecimal() else [f"{what}: {name} is no number"]
        elif known[name].get("type") == "string":
            faults += _faults("rest", known[name], text, f"{what} {name}")
    body = described.get("requestBody", {})
    if exchange.sent is not None or body.get("required"):
        faults += _faults("rest", _json_schema(body), exchange.sent, f"{what} request")
    return faults


def exchange_faults(exchange):
    """What is wrong with one request to the REST API, or with its reply."""
    what = f"{exchange.method} {exchange.path}"
    if not (described := operation(exchange.method, exchange.route)):
        return [f"{what}: the stand-in has no such route"]
    faults = _request_faults(exchange, described, what)
    response, reply = described["responses"].get(str(exchange.status)), exchange.reply
    if response is None:  # any request can be redirected or refused, which the description does not repeat
        return faults + ([f"{what}: status {exchange.status} is not described"] if exchange.status < 300 else [])
    if exchange.route.endswith("/events") and exchange.status == 200:
        reply = [event for event in reply if event["event"] not in UNDESCRIBED_ISSUE_EVENTS]
    if not isinstance(reply, bytes | None):
        faults += _faults("rest", _json_schema(response), reply, f"{what} reply {exchange.status}")
    return faults


def event_faults(event):
    name = "-".join(filter(None, (event.name, event.action))).replace("_", "-")
    body = description("webhooks")["webhooks"][name]["post"]["requestBody"]
    return _faults("webhooks", body["content"]["application/json"]["schema"], event.payload, name)
