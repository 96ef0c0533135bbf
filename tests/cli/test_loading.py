"""A command loads only what it needs."""

import subprocess
import sys
from pkgutil import iter_modules

from bot.cli import commands
from bot.cli.parser import COMMANDS
from tests.wire.process import ROOT

_PROGRAM = """
import sys
from bot.cli import main
main(["restore", "no-such-file"])
from bot.cli.commands import backup, health
print(*sorted({"discord", "rich", "PIL", "bot.registry"} & sys.modules.keys()), end="")
"""


def test_every_command_is_on_the_command_line():
    assert set(COMMANDS) == {module.name for module in iter_modules(commands.__path__)}


def test_the_commands_for_data_and_health_load_neither_discord_nor_a_game():
    done = subprocess.run(
        [sys.executable, "-c", _PROGRAM], capture_output=True, cwd=ROOT, check=True
    )

    assert (done.stdout, b"There is no file" in done.stderr) == (b"", True)
