"""What there is to time. It is read from the code, so that nothing new can be forgotten."""

from contextlib import contextmanager
from unittest.mock import patch

from discord import app_commands

from bot.chat.address import Verb
from bot.chat.interactions import clicks  # noqa: F401 (it imports every route)
from bot.chat.routes import Route
from storage.errands import Kind

SWEEPS = ("sweep: the minute's", "sweep: after a restart", "sweep: deleting a server's data")


def of_command(name):
    return f"/{name}"


def of_suggestion(name, option):
    return f"/{name} {option}:…"


def of_verb(verb):
    return f"button: {verb}"


def of_route(route):
    """Routes of one name in two games are told apart by their folders."""
    folders = route.__module__.split(".")[2:]
    home = [name for name in folders if not name.endswith(("games", "routes", "address"))][:2]
    return f"panel: {'.'.join([*home, route.__name__])}"


def of_errand(kind):
    return f"errand: {kind}"


def of_program(name):
    return f"warpost {name}"


def routes(base=Route):
    """Return the bot's routes, without those that only have others derive from them."""
    found = [each for sub in base.__subclasses__() for each in (sub, *routes(sub))]
    return [r for r in dict.fromkeys(found) if hasattr(r, "form") and r.__module__[:4] == "bot."]


def leaves(commands):
    for command in commands:
        if isinstance(command, app_commands.Group):
            yield from leaves(command.commands)
        else:
            yield command


def of_commands(commands):
    """Return the rows of these slash commands and of their suggestions."""
    found = set()
    for command in leaves(commands):
        name, options = command.qualified_name, command.parameters
        found.add(of_command(name))
        found |= {of_suggestion(name, each.display_name) for each in options if each.autocomplete}
    return found


def in_discord(tree):
    panels = {*map(of_verb, Verb), *map(of_route, routes())}
    return of_commands(tree.get_commands()) | panels | {*map(of_errand, Kind), *SWEEPS}


@contextmanager
def noting_routes(found):
    """Add to `found` the row of each route as which a path is read."""
    find = Route.find.__func__

    def noting(cls, path):
        if (route := find(cls, path)) is not None:
            found.add(of_route(cls))
        return route

    with patch.object(Route, "find", classmethod(noting)):
        yield
