"""Checks requests against Discord's OpenAPI spec, when DISCORD_OPENAPI_SPEC names that file."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

VARIABLE = "DISCORD_OPENAPI_SPEC"
_CALLBACKS = {
    4: "CreateMessageInteractionCallbackRequest",
    5: "CreateMessageInteractionCallbackRequest",
    6: "UpdateMessageInteractionCallbackRequest",
    7: "UpdateMessageInteractionCallbackRequest",
    8: "ApplicationCommandAutocompleteCallbackRequest",
}


@cache
def _spec():
    return json.loads(Path(os.environ[VARIABLE]).read_text("utf-8"))


@cache
def _routes():
    """Return each route with its pattern, the most literal first."""
    routes = sorted(_spec()["paths"], key=lambda route: route.count("{"))
    return [(route, re.compile(re.sub(r"\{\w+\}", "[^/]+", route))) for route in routes]


@cache
def _validator(method, route, callback):
    schema = _spec()["paths"][route][method]["requestBody"]["content"]["application/json"]["schema"]
    if callback:
        # Picking the branch by its type gives the same verdict as `anyOf`, much sooner.
        schema = {"$ref": f"#/components/schemas/{_CALLBACKS[callback]}"}
    return Draft202012Validator({**schema, "components": _spec()["components"]})


def _with_string_ids(value, key=None):
    """Discord takes ids as numbers too, though its spec only says strings."""
    if isinstance(value, dict):
        inside = "attachment" if key == "attachments" else None
        return {k: _with_string_ids(v, inside if k == "id" else k) for k, v in value.items()}
    if isinstance(value, list):
        return [_with_string_ids(item, key) for item in value]
    return str(value) if key in ("attachment", "users", "roles") else value


def problem(method, path, body):
    """Return what the spec has against a request, if anything."""
    route = next((route for route, pattern in _routes() if pattern.fullmatch(path)), None)
    if route is None or method.lower() not in _spec()["paths"][route]:
        return "no such route"
    if body is None:
        return None
    validator = _validator(method.lower(), route, route.endswith("/callback") and body["type"])
    error = next(validator.iter_errors(_with_string_ids(body)), None)
    return error and f"{error.instance_path}: {error.message[:500]}"


def check(requests):
    if VARIABLE in os.environ:
        for request in requests:
            found = problem(request.method, request.path, request.json)
            assert not found, f"{request.method} {request.path}: {found}"
