"""Diplomacy and the endings of Deities, through the bot."""

import discord
import pytest

from bot.table.changes.refereeing import state_of
from tests.chat.games.test_deities import begin
from tests.deities.realms import realms
from tests.deities.test_offers import rich
from tests.harness.playing import resign, start_game
from tests.harness.server import labels, menus, text


async def world_of(server):
    return state_of(await server.game())


def choice(panel, placeholder, label):
    [menu] = [menu for menu in menus(panel) if menu.placeholder.startswith(placeholder)]
    return menu, [
        next(o.value for o in menu.options if o.label == each) for each in label.split(" + ")
    ]


async def tap(player, *steps):
    """Press buttons on the player's panel. A pair picks from a menu."""
    for step in steps:
        if isinstance(step, str):
            await player.press(player.panel(), step)
        else:
            menu, values = choice(player.panel(), *step)
            await player.pick(player.panel(), *values, menu=menu)
    return text(player.panel())


async def deal_with(server, player, other):
    await player.press(server.last_post(), "Diplomacy")
    return await tap(player, ("Deal with", other))


async def end_round(server, players):
    for player in players:
        await player.press(server.last_post(), "Take turn")
        await tap(player, "End turn…")
        await player.press(player.panel(), "End turn")
    return text(server.last_post())


@pytest.fixture
def cy(server):
    return server.member("Cy")


@pytest.fixture
async def three(server, ann, bob, cy):
    await begin(server, ann, bob, cy, turns="sequential")
    await server.plant(rich().world)


async def test_four_play_sealed_under_fog_by_buttons_with_every_kind_of_deal(server, ann, bob, cy):
    di = server.member("Di")
    players = [ann, bob, cy, di]
    await start_game(server, "deities", *players, rounds="10", fog="on")
    for player, side in zip(players, ["Good", "Evil"] * 2, strict=True):
        await player.press(server.last_post(), "Take turn")
        await player.press(player.panel(), side)
    posts, pings = len(server.posts()), server.pings(bob)

    await deal_with(server, ann, "Bob")
    assert "You offer **Bob**: Truce for 5 rounds" in await tap(ann, "Offer a truce for 5 rounds")
    await deal_with(server, cy, "Di")
    await tap(cy, "Offer an alliance")
    assert (len(server.posts()), server.pings(bob)) == (posts, pings)
    await server.restart()
    for reader in (bob, di):
        await reader.press(server.last_post(), "Take turn")
        assert "offers you" in text(reader.panel())
        await tap(reader, "Answer the offer", "Accept")
    told = await end_round(server, players)
    assert "**Ann** and **Bob** make a truce through round 6" in told
    assert "**Cy** and **Di** make an alliance" in told

    before = [(civ.mana, civ.faith) for civ in (await world_of(server)).civs]
    await deal_with(server, ann, "Cy")
    await tap(
        ann,
        "Trade, or other terms…",
        ("You give", "10 mana"),
        ("You ask", "10 faith"),
        "Send offer",
    )
    assert "10 mana, in return for 10 faith" in await deal_with(server, cy, "Ann")
    await tap(cy, "Accept")
    after = [(civ.mana, civ.faith) for civ in (await world_of(server)).civs]
    changes = [(new[0] - old[0], new[1] - old[1]) for old, new in zip(before, after, strict=True)]
    assert changes == [(-10, 10), (0, 0), (10, -10), (0, 0)]

    await deal_with(server, di, "Cy")
    assert "You lose **15** points and **10** faith" in await tap(di, "Break the pact…")
    await tap(di, "Yes, break it")
    assert "Undo" not in labels(di.panel())
    told = await end_round(server, players)
    assert "**Di** breaks the alliance with **Cy**" in told
    assert "10 mana" not in told

    for _ in range(3, 10):
        await end_round(server, players)
    # No city asks in the last round, so the turn opens on its last panel.
    for player in players:
        await player.press(server.last_post(), "Take turn")
        await tap(player, "End turn")
    told = text(server.last_post())
    assert "Game over" in told
    assert "−15 for treachery" in told


async def test_a_third_player_sees_and_can_undo_the_same_whether_or_not_an_offer_is_made(
    three, server, ann, bob, cy
):
    async def seen():
        await ann.slash("diplomacy")
        diplomacy = text(ann.panel()), labels(ann.panel())
        await ann.slash("turn")
        panel = ann.panel()
        return (
            diplomacy,
            text(panel),
            labels(panel),
            server.picture(panel),
            text(server.last_post()),
        )

    await ann.slash("city", city="Avel", build="knight")
    stale, without = ann.panel(), await seen()
    await bob.slash("diplomacy", player="Cy", pact="alliance", give="5 mana")
    await cy.slash("diplomacy", player="Bob", give="3 faith")
    await bob.slash("diplomacy", player="Cy", action="decline")

    assert await seen() == without
    await ann.press(stale, "Undo")
    world = await world_of(server)
    assert not world.cities[0].queue
    assert [(offer.maker, offer.to) for offer in world.offers] == [(1, 2)]


@pytest.mark.parametrize(
    "give", ["5 mana, 3 faith, Arden", "arden and 3 Faith + 5 mana", "mana 5; faith 3; Arden"]
)
async def test_an_offer_can_be_typed(three, server, ann, give):
    await ann.slash("diplomacy", player="bob", rounds=4, give=give, ask="2 faith")

    told = "Truce for 4 rounds, 5 mana, 3 faith and Arden at D1 (3 citizens, 0 holdings)"
    assert f"You offer **Bob**: {told}, in return for 2 faith." in text(ann.panel())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"give": "5 mana"}, "Say with whom"),
        ({"player": "Ann", "give": "5 mana"}, "another player"),
        ({"player": "Bob", "give": "-5 mana"}, "no minus sign"),
        ({"player": "Bob", "give": "5 gold"}, "gold"),
        ({"player": "Bob", "give": "Avel, Arden"}, "one city at most"),
        ({"player": "Bob", "give": "37 mana"}, "You can give 20 mana"),
        ({"player": "Bob", "rounds": 99}, "2 to 10 rounds"),
        ({"player": "Bob", "pact": "alliance", "rounds": 3}, "Only a truce"),
        ({"player": "Bob", "action": "accept"}, "No such offer"),
        ({"player": "Bob", "action": "break"}, "no pact"),
    ],
)
async def test_a_bad_offer_is_refused_with_its_cause(three, server, ann, options, cause):
    await ann.slash("diplomacy", **options)

    assert cause in ann.told()
    assert not (await world_of(server)).offers


async def test_the_computer_answers_on_the_panel_with_its_reason(server, ann, bob):
    await start_game(server, "deities", ann, bob, computers=1)
    for player in (ann, bob):
        await player.slash("side", side="good")
    posts = len(server.posts())

    await ann.slash("diplomacy", player="coinbot", ask="5 faith")

    told = text(ann.panel())
    assert "**Coinbot** declined **Ann**'s offer. “At that price I would make a loss.”" in told
    # The trader takes 1.2 mana for one faith and 1 for its trouble, and asks a tenth more.
    assert "Coinbot offers you: 5 faith, in return for 8 mana." in told
    assert "Undo" not in labels(ann.panel())
    await server.restart()
    assert "**Ann** accepted **Coinbot**'s offer" in await tap(ann, "Answer the offer", "Accept")
    assert len(server.posts()) == posts


async def test_computers_have_names_and_tempers_and_keep_them_for_a_rematch(server, ann):
    await start_game(server, "deities", ann, computers=3)
    await ann.slash("side", side="good")
    await ann.slash("diplomacy")

    for line in ("**Coinbot**: Trader", "**Plotbot**: Schemer", "**Hymnbot**: Zealot"):
        assert line in text(ann.panel())
    table = await server.game()
    assert not any(name in repr(table.seats) for name in table.names[1:])

    await resign(ann)
    await ann.press(server.last_post(), "Rematch")

    assert (await server.game()).names == table.names


async def test_talk_opens_one_private_thread_for_the_chosen(three, server, ann, bob, cy):
    await ann.slash("diplomacy")
    panel = ann.panel()
    menu, values = choice(panel, "Talk", "Bob")
    await server.at_once(*[ann.pick(panel, *values, menu=menu) for _ in range(2)])
    await server.restart()
    await bob.slash("diplomacy", player="Ann", action="talk")

    [thread] = server.threads()
    assert server.env.backend.channels[thread.id].type == discord.ChannelType.private_thread.value
    assert server.members_of(thread) == {ann.id, bob.id}
    assert f"<#{thread.id}>" in bob.told()
    [notice] = server.posts(thread)
    assert "moderators can" in text(notice)

    await cy.slash("diplomacy", player="Ann, Bob", action="talk")
    assert len(server.threads()) == 2


async def test_without_the_permission_talk_says_what_is_needed(server, ann, bob, cy):
    channel = server.new_channel("war", create_private_threads=False)
    await start_game(server, "deities", ann, bob, cy, channel=channel)
    for player in (ann, bob, cy):
        await player.slash("side", channel, side="good")

    await ann.slash("diplomacy", channel, player="Bob", action="talk")

    assert "**Create Private Threads**" in ann.told(channel)
    assert not server.threads(channel)


async def test_conceding_asks_first_and_then_ends_a_duel(server, ann, bob):
    await begin(server, ann, bob)

    await bob.slash("turn")
    assert "won by Ann" in await tap(bob, "Realm", "Victory", "Offer to concede…")
    await bob.press(bob.panel(), "Yes, concede")

    assert "Game over" in text(server.last_post())
    assert "**Ann** wins by concession" in text(server.last_post())


async def test_a_holding_is_hurried_by_button_or_by_command(three, server, ann):
    board = rich()
    board.civ(0, mana=90, faith=94)
    await server.plant(board.world)

    await ann.slash("turn")
    await tap(ann, "End turn…", "Purchases", "Hurry a holding…", ("Hurry for 90 mana", "Temple"))
    await ann.slash("city", city="Arden", build="granary", hurry="faith")

    world = await world_of(server)
    assert (world.civs[0].mana, world.civs[0].faith) == (0, 0)
    assert [city.queue for city in world.cities_of(0)] == [("temple",), ("granary",)]


async def test_the_last_rounds_show_the_score_as_it_would_stand(three, server, ann):
    board = realms(rounds=2)
    board.put(0, "A1", "6 militia")
    await server.plant(board.world)

    await ann.slash("turn")

    # A citizen and six tiles make 9.
    assert "you would score **27**" in text(ann.panel())
