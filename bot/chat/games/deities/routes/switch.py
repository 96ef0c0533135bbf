"""A step that turns something on or off."""

from enum import StrEnum


class Switch(StrEnum):
    ON = "on"
    OFF = "off"
