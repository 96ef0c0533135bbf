"""The Dockerfile's commands, run without Docker in a clean virtual environment."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.wire.process import ROOT, command, once_connected, running
from tests.wire.stand_in import button
from tests.wire.test_process import ask, free_port

pytestmark = pytest.mark.skipif(
    not os.environ.get("WARPOST_TEST_INSTALL") or sys.platform == "win32",
    reason="downloads packages, as on Linux: .ci/run turns it on",
)


def instructions(word):
    lines = (line.partition(" ") for line in (ROOT / "Dockerfile").read_text("utf-8").splitlines())
    return [rest for first, _, rest in lines if first == word]


@pytest.fixture
def programs(tmp_path):
    source, programs = tmp_path / "source", tmp_path / "venv" / "bin"
    source.mkdir()
    for *names, target in map(str.split, instructions("COPY")):
        for name in names:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                ROOT / name, source / target
            )
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    pip, *arguments = instructions("RUN")[0].split()
    subprocess.run([programs / pip, *arguments], cwd=source, check=True)
    shutil.rmtree(source)
    return programs


async def test_it_installs_without_test_packages_and_starts_and_is_healthy(programs, discord, data):
    [entry], [arguments] = (json.loads(instructions(word)[0]) for word in ("ENTRYPOINT", "CMD"))
    checker, check = json.loads(instructions("HEALTHCHECK")[0].partition("CMD")[2])
    monitor = {"WARPOST_MONITOR": str(free_port())}

    async with running(discord, data, (programs / entry, arguments), data.parent, **monitor):
        assert button(await ask(discord, 5, "game new", game="deities"), "Join")
        health = await once_connected(discord, data, check, program=[programs / checker], **monitor)
        doctor = await command(discord, data, "doctor", program=[programs / entry])

    assert (health, doctor[0]) == ((0, "ok\n"), 0), doctor
    installed = {path.name for path in programs.parent.glob("lib/*/site-packages/*")}
    assert "discord" in installed
    assert not installed & {"simcord", "pytest", "playwright", "mypy", "numpy"}
    assert sum(file.lstat().st_blocks * 512 for file in programs.parent.rglob("*")) < 240e6
