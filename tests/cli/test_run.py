"""`warpost run` up to the gateway, against a stand-in for Discord's API on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import discord
import pytest

from storage.database import FILE_NAME

USER = {"id": "7", "username": "Warpost", "discriminator": "0", "avatar": None}
APPLICATION = {
    "id": "7",
    "name": "Warpost",
    "description": "",
    "icon": None,
    "verify_key": "",
    "bot_public": True,
    "bot_require_code_grant": False,
    "owner": USER,
}


class Api(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Authorization"] != "Bot right":
            return self.answer({"message": "401: Unauthorized", "code": 0}, 401)
        return self.answer(
            {"/users/@me": USER, "/oauth2/applications/@me": APPLICATION}.get(self.path, [])
        )

    def do_PUT(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer([])

    def answer(self, body, status=200):
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *args):
        pass


@pytest.fixture(autouse=True)
def api(monkeypatch, tmp_path):
    async def no_gateway(self):
        pass

    with HTTPServer(("127.0.0.1", 0), Api) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setattr(discord.Client, "connect", no_gateway)
        monkeypatch.setattr(discord.utils, "setup_logging", lambda: None)
        monkeypatch.setenv("WARPOST_DATA", str(tmp_path))
        yield
        server.shutdown()


def test_run_prints_the_invite_link(warpost, monkeypatch, tmp_path):
    monkeypatch.setenv("DISCORD_TOKEN", " right\r\n")

    code, out, _ = warpost("run")

    assert code == 0
    assert "client_id=7&scope=bot+applications.commands&permissions=274878024704" in out
    assert (tmp_path / FILE_NAME).exists()


@pytest.mark.parametrize(
    ("token", "cause"), [("", "is not set"), ("wrong", "rejected"), ("a\nb", "stray character")]
)
def test_a_missing_or_rejected_token_gets_one_plain_sentence(warpost, monkeypatch, token, cause):
    monkeypatch.setenv("DISCORD_TOKEN", token)

    code, out, err = warpost("run")

    assert (code, out, err.count("\n"), err.count(".")) == (1, "", 1, 1)
    assert cause in err


def test_an_unusable_data_folder_is_named(warpost, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "right")
    monkeypatch.setenv("WARPOST_DATA", __file__)

    code, _, err = warpost("run")

    assert code == 1
    assert f"{__file__}/{FILE_NAME} cannot be opened" in err
