"""Ask the running bot at WARPOST_MONITOR whether it is well. This is Docker's health check."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from bot.cli.failure import Failure
from bot.settings import HostSettings


def configure(parser: ArgumentParser) -> None:
    """The command reads the same environment as `warpost run`."""


def execute(options: Namespace) -> None:
    if (address := HostSettings.read(os.environ).monitor) is None:
        raise Failure("WARPOST_MONITOR is not set, so the bot has no health endpoint.")
    try:
        with closing(HTTPConnection(*address, timeout=5)) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            text = response.read().decode().strip()
    except (OSError, HTTPException) as error:
        raise Failure(f"The bot does not answer: {error}.") from None
    if response.status != HTTPStatus.OK:
        raise Failure(f"The bot is not well: {text}.")
    print(text)
