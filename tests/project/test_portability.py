"""What Windows and macOS need, as far as it can be seen from any machine."""

import os
import re
import shutil
import ssl
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import aiohttp
import pytest

from bot.cli import certificates
from bot.cli.commands import run
from bot.cli.demo import folder
from rules.core import missions
from storage import schema
from tests.project.test_boundaries import PACKAGES, ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
LITTER = (".DS_Store", "Thumbs.db", "desktop.ini", "._{}{}")
BACKUPS = ("{}{}~", "{}{}.orig", ".#{}{}", ".{}{}.swp", "{} copy{}", "{} 2{}", "{} - Copy{}")


def litter(place, stem, suffix, names=LITTER + BACKUPS):
    for name in names:
        (place / name.format(stem, suffix)).write_bytes(b"\0\5\x16\7\xff")


def test_stray_files_are_no_migrations_but_a_missing_one_is_named(tmp_path, monkeypatch):
    real = schema.migrations()
    copy = shutil.copytree(ROOT / "storage" / "migrations", tmp_path / "migrations")
    monkeypatch.setattr(schema, "files", lambda package: tmp_path)
    litter(copy, "001_tables", ".sql")
    assert schema.migrations() == real

    (copy / "002_thinking.sql").unlink()

    with pytest.raises(schema.UnusableDatabase, match="where migration 2 belongs"):
        schema.migrations()


def test_stray_files_are_no_missions(tmp_path, monkeypatch):
    (tmp_path / "data" / "missions").mkdir(parents=True)
    litter(tmp_path / "data" / "missions", "the-mob", ".toml")
    monkeypatch.setattr(missions, "files", lambda package: tmp_path)

    assert missions.read_missions("", {}) == {}


def test_a_folder_that_looks_empty_can_be_a_demos_and_stray_files_are_no_messages(tmp_path):
    litter(tmp_path, "a", "", LITTER)
    backend = SimpleNamespace(messages={}, channels={}, subscribers=[])

    with folder.claimed(tmp_path):
        for suffix in (".thread", ".json"):
            litter(tmp_path / "demo-channel", "123", suffix)
        folder.keep_messages(tmp_path, backend, 1)

    assert (backend.messages, backend.channels) == ({}, {})


def test_no_text_file_is_read_or_written_in_the_machines_own_encoding():
    texts = {p: p.read_text("utf-8") for top in PACKAGES for p in (ROOT / top).rglob("[!.]*.py")}
    bare = re.compile(r"\.(?:read|write)_text\((?!.*utf-8)")

    assert [path for path, text in texts.items() if bare.search(text)] == []


def test_what_is_printed_into_a_file_is_utf_8_whatever_the_code_page():
    command = [sys.executable, "-m", "bot", "rules", "Łódź"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}

    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True)

    assert "“Łódź”".encode() in done.stderr


@pytest.mark.parametrize(
    ("code", "platform", "remedy"),
    [
        (20, "darwin", "Install Certificates.command"),
        (20, "win32", "Edge"),
        (20, "linux", "ca-certificates"),
        (19, "linux", "SSL_CERT_FILE"),
        (9, "darwin", "date and time"),
        (62, "linux", "WARPOST_API_URL"),
    ],
)
def test_a_certificate_that_is_not_trusted_has_its_remedy(code, platform, remedy):
    assert remedy in certificates.remedy(SimpleNamespace(verify_code=code), platform)


def test_a_login_that_fails_on_a_certificate_names_the_cause_and_the_remedy():
    cause = ssl.SSLCertVerificationError()
    cause.verify_code, cause.verify_message = 10, "certificate has expired"
    error = aiohttp.ClientConnectorCertificateError(SimpleNamespace(host="discord.com"), cause)

    assert run.unreachable(error) == (
        "The certificate of discord.com is not trusted (certificate has expired). "
        "Check this machine's date and time."
    )


def test_the_pythons_are_the_same_wherever_they_are_named():
    oldest, too_new = map(int, re.findall(r"3\.(\d+)", PROJECT["requires-python"]))
    workflow = (ROOT / ".github/workflows/test.yml").read_text("utf-8")

    for page in ("README.md", "docs/hosting.md", "Makefile"):
        assert f"Python 3.{oldest} to 3.{too_new - 1}" in (ROOT / page).read_text("utf-8")
    assert set(re.findall(r'python: "3\.(\d+)"', workflow)) == {str(oldest), str(too_new - 1)}


def test_the_changelog_begins_with_this_version():
    headings = re.findall(r"(?m)^## (.*)", (ROOT / "CHANGELOG.md").read_text("utf-8"))

    assert headings[0] == PROJECT["version"]
