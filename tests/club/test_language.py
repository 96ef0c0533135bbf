"""The whole club in the pseudo-language. The server fails on any plain word, and any misfit."""

import pytest

from tests.club.cup import Cup
from tests.harness.playing import is_over, resign
from tests.harness.server import says
from tests.packs.making import file_of

PACK = ("pack.toml", file_of("siege", "name = 'Tough'\nrounds = 5\nunits.militia.defense = 4"))


@pytest.fixture(autouse=True)
async def _pseudo(server):
    await server.speak_pseudo("Winter Cup", "Tough", "A name")


async def confirm(member, command, channel=None, **options):
    await member.slash(command, channel=channel, **options)
    await member.press(member.panel(channel), "Yes")


async def test_settings_and_packs(server, ann, olga):
    arena, role = server.new_channel("arena"), server.guild.create_role("r", mentionable=True)
    for options in (
        {},
        {"defaults": "fog=on"},
        {"game": "siege"},
        {"disallow": arena},
        {"allow": arena, "role": role, "results": arena, "threads": "always"},
        {"game": "deities", "defaults": "fog=on, time=2 days, rounds=12"},
    ):
        await olga.slash("club settings", **options)
    assert says(olga.panel(), "Default options")
    for options in (
        {},
        {"add": PACK},
        {"add": PACK},
        {"add": ("pack.toml", file_of("siege", ""))},
        {},
        {"show": "Tough"},
        {"standard": "antares"},
        {"show": "Tough", "remove": "Tough"},
        {"remove": "Tough"},
        {"remove": "Tough"},
    ):
        await olga.slash("club packs", **options)
    await ann.slash("club settings")
    await ann.slash("club packs", add=PACK)


async def test_the_queue_a_challenge_the_listing_and_a_moderator(server, ann, bob, cy, mo, olga):
    results = server.new_channel("results")
    await olga.slash("club settings", results=results)
    await cy.slash("club games")
    await mo.slash("league new", name="Winter Cup", game="deities", format="swiss", hints=True)
    await cy.slash("club find", game="war", pace="2 days", players=3)
    for player in (ann, bob):
        await player.slash("club find", game="siege")
    [thread] = server.threads()
    await ann.slash("club challenge", game="antares", player=ann.actor)
    await ann.slash("club challenge", game="antares", player=cy.actor, thread=True)
    await cy.slash("club games")
    assert says(cy.panel(), "Leagues to sign up for")
    await cy.press(cy.panel(), "Leave the queue")
    await cy.press(cy.panel(), "Yes, leave")
    await cy.slash("club leave")

    await mo.slash("club award", winner="Ann")
    await confirm(mo, "club strike", thread)
    await confirm(mo, "club award", thread, winner="Ann")
    assert says(server.last_post(results), "A moderator has struck it from the ratings.")


@pytest.mark.parametrize(
    ("format_", "players", "options"),
    [
        ("round-robin", 3, {"pack": PACK, "pauses": True}),
        ("swiss", 3, {"rounds": 2}),
        ("knockout", 3, {"take_backs": False}),
    ],
)
async def test_a_league_from_its_sign_up_to_its_champion(server, mo, format_, players, options):
    cup = await Cup(server, players).open(mo, format_, **options)
    await cup["A"].slash("league join")
    await cup["A"].slash("league table")
    if format_ == "round-robin":
        await confirm(mo, "league withdraw", player=cup["C"].actor)
    while games := await cup.new_games():
        for pair, thread in games.items():
            if format_ == "knockout":
                await cup.draw(pair, thread)
            elif not is_over(server, thread):
                await resign(cup[max(pair)], thread)
    assert says(cup.bulletin(), "is the champion!")

    await cup["B"].slash("privacy")
    await cup["B"].press(cup["B"].panel(), "Delete")
    await cup["B"].press(cup["B"].panel(), "Yes")
    for command in ("table", "rules", "export", "list", "start", "withdraw"):
        await mo.slash(f"league {command}")
    assert await mo.suggestions("league table", "league")


async def test_a_league_of_larger_games_is_left_and_cancelled(server, mo):
    cup = await Cup(server, 4).open(mo, "knockout", "war", players=3, start=False)
    await confirm(cup["D"], "league withdraw")
    await confirm(mo, "league start")
    for command in ("table", "rules"):
        await mo.slash(f"league {command}")
    await confirm(mo, "league cancel")

    assert says(cup.bulletin(), "A moderator has ended it.")
