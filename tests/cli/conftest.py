import pytest

from bot.cli import main


@pytest.fixture
def warpost(capsys):
    """Run a command line, and return its exit code, output and error output."""

    def run(line, *more):
        try:
            code = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run
