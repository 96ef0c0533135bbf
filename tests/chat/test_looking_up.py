import re

import pytest

from bot.chat.features.help import first_page
from bot.registry import GAMES
from bot.settings import Policy
from tests.harness.playing import start_battle, start_game
from tests.harness.server import labels, menus, text


@pytest.mark.parametrize("command", ["turn", "map", "game status", "game resign", "game abandon"])
async def test_without_a_game_a_command_says_how_to_open_one(server, ann, command):
    await ann.slash(command)

    assert "`/game new`" in ann.told()


async def test_status_says_who_is_up(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)

    await ann.slash("game status")

    assert f"Waiting for **{first.name}**" in ann.told()
    assert "seed-1" not in ann.told()


async def test_anybody_gets_the_map_as_a_picture_or_as_text(server, ann, bob):
    await start_battle(server, ann, bob)
    watcher = server.member("Sam")

    await watcher.slash("map")
    assert "Cavalry A: attack 1, defense 4" in watcher.panel().attachments[0].description
    await watcher.press(watcher.panel(), "As text")
    assert "Cavalry A: attack 1, defense 4" in watcher.told()


async def test_turn_reopens_the_panel(server, ann, bob):
    first, second = await start_battle(server, ann, bob)

    await first.slash("turn")
    await second.slash("turn")

    assert labels(first.panel()) == labels(server.last_post())
    assert f"Waiting for **{first.name}**" in second.told()


@pytest.mark.parametrize("typed", ["Siege: Priestess of Trax", "priestess", " PRIESTES of trax "])
async def test_a_unit_is_looked_up_forgivingly(server, ann, typed):
    await ann.slash("rules", topic=typed)

    assert "Attack **0** · Defense **4** · Life **2**" in ann.told()


async def test_an_unknown_topic_is_told_what_there_is(server, ann):
    await ann.slash("rules", topic="zzz")

    assert "There is no “zzz” here" in ann.told()


async def test_topics_are_suggested(server, ann):
    assert [s["name"] for s in await ann.suggestions("rules", "topic", "weav")] == ["Siege: Weaver"]
    assert 0 < len(await ann.suggestions("rules", "topic")) <= 25


@pytest.mark.parametrize("game", GAMES)
async def test_every_page_of_the_rules_opens_whole_from_help(server, ann, game):
    rules = GAMES[game].game
    await ann.slash("help")
    await ann.press(ann.panel(), f"{rules.title} rules")

    offered = [option for menu in menus(ann.panel()) for option in menu.options]
    assert [option.label for option in offered] == list(rules.rulebook.pages())
    for option in offered:
        await ann.pick(ann.panel(), option.value)
        assert str(rules.rulebook.pages()[option.label].text) in text(ann.panel())


async def test_help_is_short_and_leads_to_the_host_and_the_credits(server, ann):
    policy = Policy(privacy_url="https://example.org/p", contact="host@example.org")
    with_a_policy = first_page(server.client._services._replace(policy=policy))
    await ann.slash("help")
    page = ann.panel()

    for said in (text(page), with_a_policy.prompt):
        assert len([*said.split(), *" ".join(labels(page)).split()]) <= 120
    assert "(<https://example.org/p>)" in with_a_policy.prompt
    assert "host@example.org" in with_a_policy.prompt
    for label, wanted in (
        ("Credits", ["game-icons.net", "CC BY 3.0", "Lorc", "OFL", GAMES["siege"].game.designer]),
        ("Commands", ["`/map text:True`", "`/away`", "`/league`"]),
        ("Games", ["### Campaign", str(GAMES["antares"].game.pitch)]),
    ):
        await ann.press(page, label)
        assert [words for words in wanted if words not in ann.told()] == []


async def test_commands_are_registered_only_when_they_have_changed(server, monkeypatch):
    await server.restart()
    assert len(server.requests("PUT", "/commands")) == 1

    monkeypatch.setattr("bot.chat.interactions.game_commands._PLAIN", {})
    await server.restart()
    assert len(server.requests("PUT", "/commands")) == 2


async def test_commands_keep_to_the_limits_that_no_schema_checks(server):
    def characters(part):
        own = sum(
            max(map(len, [str(part.get(key, "")), *part.get(f"{key}_localizations", {}).values()]))
            for key in ("name", "description", "value")
        )
        return own + sum(map(characters, part.get("options", []) + part.get("choices", [])))

    [registration] = server.requests("PUT", "/commands")
    for command in registration.json:
        assert re.fullmatch(r"[a-z-]{1,32}", command["name"])
        assert characters(command) <= 8000


@pytest.mark.parametrize(("typed", "page"), [("riders", "Armies"), ("tangle", "Specials")])
async def test_an_army_or_a_special_leads_to_its_page(server, ann, typed, page):
    await ann.slash("rules", topic=typed)

    assert f"## Siege: {page}" in ann.told()


@pytest.mark.parametrize(
    ("game", "mark"),
    [("siege", "Skull"), ("war", "Ford"), ("antares", "Wreath"), ("deities", "Garden")],
)
async def test_the_legend_is_a_picture_whose_alt_text_says_it_all(server, ann, game, mark):
    await start_game(server, game, ann, computers=1)
    await ann.slash("map")

    await ann.press(ann.panel(), "Legend")

    assert f" {mark}: " in ann.panel().attachments[0].description


def test_every_page_of_the_rules_fits_its_message():
    for kit in GAMES.values():
        book = kit.game.rulebook
        assert (
            max(len(str(page.text)) for page in book.pages().values()) + len(str(book.credit))
            < 3900
        )
