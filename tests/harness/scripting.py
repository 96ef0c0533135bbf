"""Scripted dice that do not run out, and expecting a refusal."""

from collections import deque

import pytest

from rules.core.refusal import Refusal

HIT, MISS = "lowest face", "highest face"


class Script:
    """Shows its faces in order, and after them `rest`. It notes the sides of each die rolled."""

    def __init__(self, faces=(), rest=MISS):
        self.faces, self.rest, self.sides = deque(faces), rest, []

    def roll(self, sides):
        self.sides.append(sides)
        face = self.faces.popleft() if self.faces else self.rest
        face = {HIT: 1, MISS: sides}.get(face, face)
        assert 1 <= face <= sides
        return face


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason is reason)
