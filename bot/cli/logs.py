"""The log, from which tokens and seeds are kept even if an error's text holds one."""

import logging
import re

_SEED_OR_WEBHOOK = r"\b[0-9a-f]{64}\b|(?<=/webhooks/)\d+/[^\s/'?]+|(?<=/interactions/)\d+/[^\s/'?]+"


class Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = re.compile(f"{re.escape(token)}|{_SEED_OR_WEBHOOK}")

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[secret]", super().format(record))


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
