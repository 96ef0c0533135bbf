"""What is said of a pack is in its reader's language, whoever read the file."""

import re
import tomllib
from random import Random

import pytest

from bot.chat.widgets import CONTENT_LENGTH, LAID_OUT_LENGTH
from bot.registry import GAMES
from bot.table.exports import verify
from render.pack_template import template
from rules.core.packs.changes import changes
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK
from tests.language import pseudo
from tests.packs.making import EXAMPLES, file_of
from tests.packs.test_reading import MISTAKES, NO_PACKS, damaged_values
from tests.released.test_limits import RELEASES

every_game = pytest.mark.parametrize("game_id", GAMES)


def plain_words(texts, own_names=()):
    """What an author typed is quoted back as it was."""
    with pseudo.spoken():
        worded = [re.sub("“.*?”", "", str(text)) for text in texts]
    return {text: words for text in worded if (words := pseudo.unmarked(text, own_names))}


@every_game
def test_mistakes(game_id):
    packs, rng, refusals = GAMES[game_id].game.packs, Random(game_id), []
    whole = tomllib.loads(template(packs))
    files = [file_of(id_, text) for id_, text, _ in MISTAKES if id_ == game_id]
    files += [*(data for data, _ in NO_PACKS), *(damaged_values(whole, rng) for _ in range(20))]
    for data in files:
        try:
            packs.read(data)
        except Refusal as refusal:
            refusals.append(refusal)

    assert len(refusals) > 25
    assert plain_words(refusals) == {}
    with pseudo.spoken():
        assert max(len(str(refusal)) for refusal in refusals) < CONTENT_LENGTH


@every_game
def test_changes_and_their_pages(game_id):
    game = GAMES[game_id].game
    exports = (verify.read(p.read_bytes()) for p in RELEASES.glob(f"*/{game_id}-pack-*.json.gz"))
    example = game.packs.read((EXAMPLES / f"{game_id}.toml").read_bytes())
    for pack in [example, *(export.settings[PACK] for export in exports)]:
        rules = game.packs.rulesets.named_by({PACK: pack})
        book = game.rulebooks({PACK: pack, "battles": "ranks"})[game_id]
        pages = [page for page in book.topics if page.id.startswith("houserules")]
        # The names that its author made up, and those of armies.
        armies = [
            *getattr(game.packs.rulesets.newest, "armies", ()),
            *getattr(game.packs.rulesets.newest, "forces", ()),
        ]
        own = [*re.findall(r'"([A-Z][^"]*)"', pack), *armies]

        assert plain_words([*changes(game.packs, rules), *(p.text for p in pages)], own) == {}
        with pseudo.spoken():
            longest = max(len(str(page.text)) for page in pages)
            assert longest < LAID_OUT_LENGTH - len(str(book.credit)) - 100


@every_game
def test_the_pack_to_start_from_changes_only_its_comments(game_id):
    packs = GAMES[game_id].game.packs
    with pseudo.spoken():
        text = template(packs)

    assert text != template(packs)
    assert tomllib.loads(text) == tomllib.loads(template(packs))
