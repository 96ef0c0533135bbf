"""The real `warpost`, in a process of its own, which knows no address but the stand-in's."""

import asyncio
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from storage.schema import FILE_NAME
from tests.harness.waiting import HANG, until

WARPOST = (sys.executable, "-m", "bot")
ROOT = Path(__file__).parents[2]
_OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)


def read(data, query, *parameters):
    with closing(sqlite3.connect(data / FILE_NAME)) as connection:
        return connection.execute(query, parameters).fetchall()


def environment(stand_in, data, extra):
    own = {k: v for k, v in os.environ.items() if not k.startswith(("WARPOST", "DISCORD_TOKEN"))}
    return own | stand_in.environment(data) | extra


@asynccontextmanager
async def running(stand_in, data, command=(*WARPOST, "run"), cwd=ROOT, **extra):
    """Yield the process once all its shards are connected. Its output is in `data/../log`."""
    stand_in.sockets.clear()
    with (data.parent / "log").open("ab") as log:
        process = await asyncio.create_subprocess_exec(
            *command,
            env=environment(stand_in, data, extra),
            stdout=log,
            stderr=log,
            cwd=cwd,
            creationflags=_OWN_GROUP,
        )
    try:
        await until(
            lambda: len(stand_in.sockets) == stand_in.shards or process.returncode is not None
        )
        assert process.returncode is None, log_of(data)
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


def ask_to_stop(process):
    """On Windows, `terminate` kills."""
    process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGTERM))


def log_of(data):
    return (data.parent / "log").read_text("utf-8", "replace")


def check_log(data):
    """A run in which the bot logged an error has measured nothing."""
    log = log_of(data)
    assert " ERROR " not in log, f"{log.count(' ERROR ')} errors:{log.split(' ERROR ')[1]}"


async def command(stand_in, data, *arguments, program=WARPOST, **extra):
    """Run a command to its end, and return its exit code and all that it printed."""
    process = await asyncio.create_subprocess_exec(
        *program,
        *map(str, arguments),
        env=environment(stand_in, data, extra),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        cwd=ROOT,
    )
    printed, _ = await process.communicate()
    return process.returncode, printed.decode().replace(os.linesep, "\n")


def family(process):
    """Return the ids of a process and of its children. Only Linux lists the children."""
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [process.pid, *(int(pid) for path in lists for pid in path.read_text().split())]


async def once_connected(*arguments, **options):
    """Run a health check. The bot answers commands before its last server has arrived."""
    async with asyncio.timeout(HANG):
        while "not connected" in (result := await command(*arguments, **options))[1]:
            pass
    return result
