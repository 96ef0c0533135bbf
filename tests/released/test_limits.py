"""No limit of a pack has narrowed since a release."""

import gzip
import json
from pathlib import Path

import pytest

from bot.registry import GAMES
from bot.table.exports import verify

RELEASES = Path(__file__).parent


@pytest.mark.parametrize("path", sorted(RELEASES.glob("*/*-pack-*.json.gz")), ids=lambda p: p.name)
def test_a_game_with_a_pack_at_its_limits_is_verified(path):
    verify.verify(verify.read(path.read_bytes()), {id_: kit.game for id_, kit in GAMES.items()})


@pytest.mark.parametrize("game_id", GAMES)
def test_a_game_may_hold_any_value_that_a_release_allowed(game_id):
    for path in [*RELEASES.glob("*/pack-limits.json.gz")] or pytest.fail("No limits are kept."):
        for changes in json.loads(gzip.decompress(path.read_bytes())).get(game_id, ()):
            GAMES[game_id].game.packs.check(json.dumps({"name": "Old", "changes": changes}))
