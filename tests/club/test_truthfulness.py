"""Whatever people ask for, in seeded order: nothing shows what is no longer so, or asks in vain."""

import re
from contextlib import suppress
from random import Random

import pytest
from PIL import Image

from bot.chat.messages import errors
from bot.chat.posts.lobby_message import lobby_message
from bot.registry import GAMES
from bot.table.changes import admission, proposals, seating, terms
from bot.table.changes.admission import Arrangement
from bot.table.preview import preview_of
from bot.table.service import new_lobby
from bot.table.table import Person, Table
from render.picture import finish
from rules.core.refusal import Refusal
from storage.tables.seats import SeatRecord
from tests.club.cup import Cup
from tests.harness.playing import resign, start_game
from tests.harness.server import buttons, labels, replies, text

ANN = Person(1, "Ann")


def changed(table, decide, *request):
    with suppress(Refusal):
        return Table(decide(table, *request).table, table.game)
    return table


@pytest.mark.parametrize(("game", "settings"), [("siege", {"mode": "war"}), ("deities", {})])
def test_a_lobby_lists_and_draws_the_seats_that_its_game_will_have(game, settings):
    rules, rng, compared = GAMES[game].game, Random(1), 0
    for _ in range(60):
        table = Table(new_lobby(rules, settings, 1, [SeatRecord(*ANN[:2])]), rules)
        for user in range(2, rng.randrange(3, 6)):
            steps = [
                (seating.join, Person(user, f"U{user}")),
                (seating.add_computer, ANN),
                (admission.arrange, ANN, Arrangement(guest=user)),
                (admission.arrange, ANN, Arrangement(players=rng.randrange(2, 5))),
            ]
            table = changed(table, *rng.choice(steps))
        listed = re.findall(r"(?m)^\d\. (.*)", lobby_message(table).prompt)
        guests = terms.awaited_guests(table)
        strangers = range(50, 50 + len(listed) - len(table.seats) - len(guests))
        full = table
        for user in (*guests, *strangers):
            full = changed(full, seating.join, Person(user, f"U{user}" if user < 50 else "*open*"))

        if len(full.seats) == len(listed):
            compared += 1
            names = [re.sub(r"<@(\d)> is invited", r"U\1", line) for line in listed]
            roles = [f" ({role})" for role in rules.roles(full.settings, len(listed))]
            seats = [
                seat.name if seat.user_id else full.names[n] for n, seat in enumerate(full.seats)
            ]
            assert names == [name + "".join(roles[n : n + 1]) for n, name in enumerate(seats)]
            assert preview_of(table).seats == len(listed)
    assert compared > 40


@pytest.fixture
def no_pictures(monkeypatch):
    dot = finish(Image.new("RGB", (8, 8)), "A dot")

    async def give(renderer, drawing):
        return dot

    for method in ("for_turn", "for_panel", "on_request"):
        monkeypatch.setattr(f"bot.workers.renderer.Renderer.{method}", give)


@pytest.fixture
def refusals(monkeypatch):
    """Note each refusal that is shown."""
    shown, worded = [], errors.worded
    monkeypatch.setattr(errors, "worded", lambda refusal: shown.append(refusal) or worded(refusal))
    return shown


async def check_proposals(server, channel):
    """A post asks exactly while its proposal is open, and exactly those who have yet to answer."""
    table = Table(await server.table(channel), GAMES["siege"].game)
    asking = [post for post in server.posts(channel) if "do you agree?" in post.content]
    assert [post for post in server.posts(channel) if "Decline" in labels(post)] == asking
    assert len(asking) == len(table.record.proposals)
    for post, proposal in zip(asking, table.record.proposals, strict=True):
        for_it, asked = re.match(r"(.*?) proposes? .*?\. (<.*): do you", post.content).groups()
        awaited = proposals.awaited_users(table, proposal)
        assert list(map(int, re.findall(r"\d+", asked))) == awaited != []
        assert re.findall(r"\*\*(.+?)\*\*", for_it) == [table.names[n] for n in proposal.ayes]
    return asking


@pytest.mark.parametrize(("seed", "in_league"), [(1, False), (2, False), (3, True)])
async def test_no_proposal_is_stale_and_no_yes_is_refused(
    no_pictures, refusals, server, mo, seed, in_league
):
    rng, cup, channel = Random(seed), Cup(server, 3), server.channel
    players = list(cup.players.values())
    if in_league:
        await cup.open(mo, "round-robin", "war", players=3)
        [channel] = server.threads()
    else:
        await start_game(server, "war", *players)
    people, confirmed = [*players, *players, mo, outsider := server.member("Out")], 0
    requests = [
        *[("war end", {})] * 3,
        *((f"game {verb}", {}) for verb in ("draw", "abandon", "handover", "undo")),
        ("game handover", {"to": outsider.actor}),
        ("game replace", {"player": "2"}),
        ("game deadline", {"pace": "5 days"}),
        ("game history", {"turn": 1}),
        ("away", {"days": 0}),
    ]
    for _ in range(45):
        who, (command, options) = rng.choice(people), rng.choice(requests)
        if (await server.table(channel)).status != "running":
            break
        if (asking := await check_proposals(server, channel)) and rng.random() < 0.3:
            post = rng.choice(asking)
            result = await who.click(post, rng.choice(buttons(post)[:2]).custom_id)
        else:
            result = await who.slash(command, channel=channel, **options)
        while onward := [
            (message, label)
            for message in replies(result)
            for label in labels(message)
            if label.startswith(("Yes", "Ask the", "Take it back", "Propose going"))
        ]:
            (message, label), before = rng.choice(onward), len(refusals)
            result, confirmed = await who.press(message, label), confirmed + 1
            assert refusals[before:] == [], f"{text(message)} [{label}]"
    await check_proposals(server, channel)
    assert confirmed


async def test_a_league_refuses_a_handover_without_asking_first(no_pictures, server, mo):
    cup = await Cup(server, 2).open(mo, "knockout")
    [thread] = server.threads()

    await cup["A"].slash("game handover", channel=thread)

    assert cup["A"].told(thread) == "A league's game is played by those who were paired for it."


async def test_neither_a_handover_nor_an_award_that_cannot_be_is_asked_about(
    no_pictures, server, ann, bob, mo
):
    await start_game(server, "war", ann, bob, computers=1)
    await resign(bob)

    await ann.slash("game handover")
    await mo.slash("club award", winner="Bob")

    assert ann.told().startswith("That would leave nobody at the table.")
    assert mo.told() == "That player is out of the game."


async def test_a_vote_to_replace_somebody_closes_when_they_are_back(
    no_pictures, slow_sweeps, server, ann, bob, cy
):
    await start_game(server, "war", ann, bob, cy, rated="off")
    await server.wait(2 * 86400 + 3600)
    await bob.slash("game replace", player="Ann")
    assert await check_proposals(server, server.channel)

    await ann.slash("away", days=1)

    assert await check_proposals(server, server.channel) == []


@pytest.mark.parametrize("thread", [True, False])
async def test_whoever_a_lobby_has_pinged_finds_the_mention(
    no_pictures, server, ann, bob, olga, thread
):
    role = server.guild.create_role("players", mentionable=True)
    await olga.slash("club settings", role=role)
    await ann.slash("game new", game="siege", thread=thread)
    channel = server.threads()[0] if thread else server.channel

    def call():
        return next(post.content for post in server.posts() if f"<@&{role.id}>" in post.content)

    assert call().startswith(f"<@&{role.id}>, a new lobby.")
    await bob.slash("game join", channel=channel)
    assert call().startswith(f"<@&{role.id}>, a new lobby.")
    await ann.slash("game start", channel=channel)
    assert "was called to this lobby, which has closed." in call()
    assert server.notified(channel, kind="roles") == []


async def test_the_rematch_of_allies_against_the_computer_lists_them_as_allies(server, ann, bob):
    await start_game(server, "war", ann, bob, computers=1)
    await ann.slash("game abandon")
    await ann.press(ann.panel(), "Yes, abandon")
    await bob.slash("game abandon")
    await bob.press(bob.panel(), "Yes, abandon")

    await ann.slash("game rematch")
    before = server.last_post()
    await bob.press(before, "Join")

    lines = re.findall(r"(?m)^\d\. .*", text(before).replace(f"{bob.mention} is invited", "Bob"))
    assert lines == re.findall(r"(?m)^\d\. .*", text(server.last_post()))
    assert server.picture(before) == server.picture(server.last_post())
