import hashlib
import hmac
from collections import Counter

import pytest

from rules.core import dice
from rules.core.dice import CommittedDice, ScriptedDice, commitment


def test_the_commitment_is_the_sha_256_of_the_seeds_text():
    # The test vector of FIPS 180-2.
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_a_roll_follows_the_documented_formula():
    def by_hand(number):
        digest = hmac.new(b"seed", f"{number}:0".encode(), hashlib.sha256).hexdigest()
        return int(digest[:16], 16) % 6 + 1

    resumed = CommittedDice("seed", rolled=7)

    assert [resumed.roll(6) for _ in range(20)] == [by_hand(n) for n in range(7, 27)]


def test_a_draw_that_would_bias_the_faces_is_drawn_again(monkeypatch):
    # 2**64 leaves 4 over when divided by 6, so the top four draws are unfair.
    draws = {"0:0": 2**64 - 4, "0:1": 2**64 - 5}
    monkeypatch.setattr(dice, "keyed_number", lambda seed, label: draws[label])

    assert CommittedDice("seed").roll(6) == 6


def test_the_faces_are_evenly_spread():
    die = CommittedDice("spread")

    counts = Counter(die.roll(6) for _ in range(6000))

    # Chi-squared with 5 degrees of freedom is over 20.5 once in a thousand.
    assert sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5


@pytest.mark.parametrize("script", [[], [7]])
def test_scripted_dice_refuse_a_roll_that_the_script_lacks(script):
    with pytest.raises(LookupError):
        ScriptedDice(script).roll(6)
