"""Packs through the bot: in a lobby, kept by a server, and in a league."""

import threading

import pytest

from bot.registry import GAMES
from bot.table.exports import verify
from bot.table.exports.format import export_of
from rules.core import maps
from rules.core.packs import parsing
from rules.core.refusal import Refusal
from rules.core.ruleset import PACK
from tests.antares.test_maps import table
from tests.club.test_leagues import Cup
from tests.harness.editions import add_edition
from tests.harness.playing import finish_duel, get_going, is_over, resign
from tests.harness.server import text
from tests.packs.making import EXAMPLES, file_of

RULES = {game_id: kit.game for game_id, kit in GAMES.items()}
TOUGH = ("tough.toml", file_of("siege", "name = 'Tough'\n[units.militia]\ndefense = 4"))
WINTER = ("winter.toml", (EXAMPLES / "siege.toml").read_bytes())


async def begin(server, ann, bob, channel=None, army="Riders", **options):
    await ann.slash("game new", channel=channel, game="siege", **options)
    await bob.press(server.last_post(channel), "Join")
    await ann.press(server.last_post(channel), "Start")
    for player in (ann, bob):
        await player.slash("muster", channel=channel, army=army)


async def rated(asker):
    await asker.slash("leaderboard", game="siege")
    return "(" in asker.told()


async def test_two_games_with_different_packs_run_at_once_and_verify_alone(server, ann, bob):
    other = server.new_channel("other")
    await begin(server, ann, bob, pack=TOUGH)
    await begin(server, ann, bob, other, "Nursery", pack=WINTER)
    await server.restart()

    for channel, defense in ((None, 4), (other, 3)):
        await ann.slash("rules", channel=channel, topic="militia")
        assert f"Defense **{defense}**" in ann.told(channel)
    await ann.slash("map", channel=other, text=True)
    assert "Broodmother" in ann.told(other)

    for channel in (None, other):
        await finish_duel(server, [ann, bob], channel)
        assert is_over(server, channel)
        await ann.slash("game export", channel=channel)
        export = verify.read(server.picture(ann.panel(channel)))
        GAMES["siege"].game.packs.rulesets.clear()
        verify.verify(export, RULES)
    assert not await rated(ann)


async def test_an_export_whose_pack_is_past_the_limits_is_not_replayed(server, ann, bob):
    await begin(server, ann, bob, pack=TOUGH)
    await resign(bob)
    table = await server.game()
    forged = table.settings | {PACK: table.settings[PACK].replace("4", "400")}

    with pytest.raises(Refusal, match="defense` cannot be"):
        verify.verify(export_of(table.amended(settings=forged), []), RULES)


async def test_the_lobby_lists_what_differs_and_its_creator_can_change_that(server, ann, bob):
    await ann.slash("game new", game="siege", pack=TOUGH)
    assert "**House rules: Tough**\n- Militia: defense 3 → 4" in text(server.last_post())
    assert "Not rated" in text(server.last_post())
    await bob.slash("rules", topic="House rules")
    assert "Militia: defense 3 → 4" in bob.told()

    await bob.slash("game pack")
    await ann.slash("game pack", pack=("bad.toml", file_of("siege", "round = 5")))
    assert "Only the game's creator" in bob.told()
    assert "Did you mean `rounds`?" in ann.told()
    assert "Tough" in text(server.last_post())

    await ann.slash("game pack")
    assert "House rules" not in text(server.last_post())


async def test_a_bad_pack_opens_no_lobby(server, ann):
    await ann.slash("game new", game="antares", pack=TOUGH)

    assert "`game` is “siege”, and here it must be `antares`" in ann.told()
    assert not server.posts()


async def test_a_packs_name_stays_text(server, ann):
    name = "name = '@everyone **[x](https://a.b)** <@1>'"
    await ann.slash("game new", game="siege", pack=("p.toml", file_of("siege", name)))

    shown = text(server.last_post())
    assert not [live for live in ("@everyone", "**[", "https://", "<@1>") if live in shown]


async def test_a_pack_is_played_under_the_edition_that_checked_it(server, ann, bob, monkeypatch):
    await ann.slash("game new", game="siege", pack=TOUGH)
    await bob.press(server.last_post(), "Join")
    add_edition(monkeypatch, "siege", "army_points = 6")
    await ann.press(server.last_post(), "Start")

    assert (await server.game()).view(None).rules.army_points == 16


async def test_a_server_keeps_packs_by_name_and_a_game_keeps_its_copy(server, ann, bob, olga):
    await ann.slash("club packs", add=TOUGH)
    assert "Manage Server" in ann.told()
    await olga.slash("club packs", add=TOUGH, name="Friday night")
    await server.restart()
    await ann.slash("club packs")
    assert "- **Friday night** · Siege" in ann.told()
    offered = await ann.suggestions("game new", "saved_pack", "fri")
    assert len(offered) == 1

    await begin(server, ann, bob, saved_pack="friday  NIGHT")
    await olga.slash("club packs", add=WINTER, name="Friday Night")
    assert server.picture(olga.panel()) == TOUGH[1]
    await olga.slash("club packs", remove="Friday night")
    assert server.picture(olga.panel()) == WINTER[1]

    await ann.slash("rules", topic="militia")
    assert "Defense **4**" in ann.told()
    await ann.slash("club packs", show="Friday night")
    assert "keeps no pack of that name" in ann.told()


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
async def test_a_pack_that_an_earlier_release_kept_plays_on(server, ann, encoding):
    file = file_of("siege", "units.militia.name = 'Légionnaire'").decode().encode(encoding)
    await server.client._services.packs.keep(server.guild.id, "Old", "siege", file)

    await ann.slash("club packs", show="Old")
    assert "Militia → Légionnaire" in ann.told()
    await ann.slash("game new", game="siege", saved_pack="Old")
    assert "Militia → Légionnaire" in text(server.last_post())


async def test_every_command_has_its_file_read_by_the_worker(server, olga, mo, monkeypatch):
    readers = []

    def decoded(data):
        if data.startswith(b"# Mine"):
            readers.append(threading.current_thread().name.partition("_")[0])
        return data.decode()

    for module in (parsing, maps):
        monkeypatch.setattr(module, "decoded", decoded)
    pack = ("p.toml", b"# Mine\n" + file_of("antares", "name = 'Kept'"))
    map_ = ("m.txt", b"# Mine\n" + table().encode())
    league = {"name": "Cup", "game": "antares", "format": "swiss"}

    for member, command, options in [
        (olga, "club packs", {"add": pack}),
        (olga, "club packs", {"show": "Kept"}),
        (olga, "game new", {"game": "antares", "pack": pack, "map": map_}),
        (olga, "game pack", {"pack": pack}),
        (olga, "game pack", {"saved_pack": "Kept"}),
        (olga, "game map", {"file": map_}),
        (mo, "league new", {**league, "pack": pack}),
    ]:
        readers.clear()
        await member.slash(command, **options)
        assert set(readers) == {"worker"}, command


async def test_the_standard_rules_can_be_downloaded_edited_and_played(server, ann):
    await ann.slash("club packs", standard="antares")
    edited = server.picture(ann.panel()).replace(b"game_turns = 6", b"game_turns = 4")
    await ann.slash("game new", game="antares", pack=("mine.toml", edited))

    assert "**House rules**\n- Game turns: 6 → 4\n" in text(server.last_post())


async def test_a_league_plays_a_pack_and_its_games_are_rated(server, mo, olga):
    await olga.slash("club packs", add=TOUGH)
    cup = await Cup(server, 2).open(mo, "knockout", saved_pack="Tough")
    [thread] = (await cup.new_games()).values()
    await cup["A"].slash("league rules")
    assert "- Militia: defense 3 → 4" in cup["A"].told()

    await get_going(server, list(cup.players.values()), thread)
    await resign(cup["B"], thread)

    await mo.slash("rules", channel=thread, topic="militia")
    assert "Defense **4**" in mo.told(thread)
    assert await rated(mo)
