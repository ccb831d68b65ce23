"""Converts between a game's options and OpenSpiel's parameters, which must survive as `name(key=value,...)`.

An option that is a number, a word or a flag is a parameter of the same name. The rest, such as `house`, go in the
parameter `options` as JSON.
"""

import json
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from ._engine import to_json
from .errors import RulesError
from .facts import CATALOG

_NOT_GIVEN = 0


def _plain_defaults(game: str) -> dict[str, Any]:
    """OpenSpiel fills in defaults before we see them, so one that depends on the number of players is given as 0."""
    return {
        name: _NOT_GIVEN if "defaultByPlayers" in spec else spec["default"]
        for name, spec in CATALOG[game]["optionSpecs"].items()
        if name != "chance" and not isinstance(spec["default"], list)
    }


def specification(game: str) -> dict[str, Any]:
    """Returns each parameter with its default."""
    return {**_plain_defaults(game), "options": "", "reward": "rank"}


def options_of(game: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the options that parameters stand for. The JSON may be percent-encoded."""
    try:
        options = json.loads(unquote(parameters.get("options", "")) or "{}")
    except ValueError as error:
        raise RulesError(f"the parameter options must be JSON: {error}", "invalid-options") from None
    if not isinstance(options, dict):
        raise RulesError(f"the options must be a dict, not {options!r}", "invalid-options")
    for name, default in _plain_defaults(game).items():
        value = parameters.get(name, default)
        if value != default and options.setdefault(name, value) != value:
            raise RulesError(f"{name} is given twice, as {value!r} and as {options[name]!r}", "invalid-options")
    return options


def parameters_of(game: str, options: Mapping[str, Any], reward: str) -> dict[str, Any]:
    """Returns the one standard way to write resolved options, so that equal games have equal names."""
    plain = _plain_defaults(game)
    specs = CATALOG[game]["optionSpecs"]
    rest = {
        name: value
        for name, value in options.items()
        if name not in plain and name != "chance" and value != specs.get(name, {}).get("default")
    }
    encoded = {"options": quote(to_json(rest))} if rest else {}
    return {**{name: options[name] for name in plain}, **encoded, "reward": reward}
