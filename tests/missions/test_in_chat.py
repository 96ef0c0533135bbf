"""Missions, stars and the record against the computer, on the simulator."""

from unittest.mock import patch

import pytest

from bot.chat.address import NO_TABLE, Address, Verb
from bot.chat.posts import cards
from bot.registry import GAMES
from bot.table.changes import moves
from bot.table.deadlines.clock import HOUR
from bot.table.exports import verify
from bot.table.table import Person, Table
from rules.core.missions import HERO
from rules.core.ruleset import PACK
from tests.example.controls import KIT
from tests.harness.playing import finish_duel, resign, start_game, up_to_commit
from tests.harness.server import buttons, labels, menus, says, text
from tests.missions.playing import MISSIONS, read_line

FIRST = "night-watch"


async def open_list(member):
    await member.slash("tutorial")
    await member.press(member.panel(), "Missions")


async def begin(member, id_=FIRST):
    await open_list(member)
    await member.pick(member.panel(), id_)
    await member.press(member.panel(), "Start")


async def table_in(server):
    return await server.client._services.tables.in_channel(server.channel.id)


def stars_of(server, member):
    return server.client._services.people.stars(member.id)


def record_of(server, member):
    return server.client._services.people.against_computer(member.id)


@pytest.fixture
def by_the_line(server, ann, monkeypatch):
    """Return a way to play the first mission's stored line at a real table."""
    game, mission = MISSIONS[FIRST]
    seed, choices = read_line(game, mission)

    async def play(before_the_last=None):
        answers = (action for seat, action in choices if seat != HERO)
        *own, last = (action for seat, action in choices if seat == HERO)

        async def act(action):
            services, table = server.client._services, await table_in(server)
            request = Person(ann.id, "Ann"), action, table.seats[HERO].ticket
            changed = await services.tables.change(table.id, moves.act, *request)
            await services.thinker.catch_up(changed)
            await server.env.settle()
            await services.outbox.deliver(table.id)

        with monkeypatch.context() as patches:
            patches.setattr("bot.table.service.new_seed", lambda: seed)
            patches.setattr(type(game), "computer", lambda *_: lambda *_: next(answers), False)
            await begin(ann)
            for action in own:
                await act(action)
            if before_the_last:
                await before_the_last()
            await act(last)

    return play


def with_a_goal_out_of_reach(monkeypatch):
    game, mission = MISSIONS[FIRST]
    goals = (mission.goals[0], mission.goals[1]._replace(number=7))
    monkeypatch.setitem(game.missions, FIRST, mission._replace(goals=goals))


async def test_the_first_die_is_three_taps_from_the_list_with_no_lobby(server, ann):
    await open_list(ann)
    assert "0 of 36 stars" in ann.told()
    assert len(menus(ann.panel())[0].options) == 12

    await ann.press(ann.panel(), "Next: Night watch")
    assert "⭐ Win the game\n⭐ Lose at most 1 unit\n⭐ Destroy 5 enemy units" in ann.told()
    await server.restart()
    await ann.press(ann.panel(), "Start")

    assert "Mission: Night watch" in text(server.posts()[0])
    table = Table(await server.table(), GAMES["siege"].game)
    assert cards.thread_names(table)[0] == f"Mission: Night watch · Ann #{table.id}"
    assert labels(server.last_post())[0].startswith("🎲")
    assert "Hint" not in labels(server.last_post())
    await ann.press(server.last_post(), "Status")
    assert "⭐ Destroy 5 enemy units" in ann.told()


async def test_the_list_is_a_new_private_message_whatever_was_pressed(server, ann, bob):
    await begin(ann)
    post = server.last_post()

    await bob.click(post, Address(NO_TABLE, Verb.MISSIONS).custom_id(0))

    assert "Missions" in bob.told()
    assert (server.last_post().id, text(server.last_post())) == (post.id, text(post))


async def test_a_mission_that_is_not_known_is_refused(server, ann):
    await open_list(ann)

    await ann.click(ann.panel(), "wp:0:missions:start:nothing#0")

    assert ("I do not know that button" in ann.told(), server.posts()) == (True, [])


async def test_a_double_click_starts_one_game(server, ann):
    await open_list(ann)
    await ann.press(ann.panel(), "Next")
    briefing = ann.panel()
    start = buttons(briefing)[0].custom_id

    await server.at_once(ann.click(briefing, start), ann.click(briefing, start))

    assert len(await server.client._services.people.tables_of(ann.id)) == 1


async def test_three_stars_are_told_kept_and_exported(server, ann, by_the_line):
    await by_the_line()

    assert "**Night watch**: 3 stars." in text(server.last_post())
    assert (stars_of(server, ann), record_of(server, ann)) == ({FIRST: 3}, {})
    await ann.slash("game export")
    export = verify.read(server.picture(ann.panel()))
    verify.verify(export, {id_: kit.game for id_, kit in GAMES.items()})
    assert "Prowlers" in export.settings[PACK]
    await ann.press(server.last_post(), "Next mission")
    assert "2. Hold the ford" in ann.told()
    assert ann.panel().attachments
    await ann.press(ann.panel(), "All missions")
    assert ("★★★ 1. Night watch" in ann.told(), ann.panel().attachments) == (True, [])
    assert labels(ann.panel()) == ["Next: Hold the ford"]
    await ann.slash("stats")
    assert ann.told() == "## Ann\n**Missions**: 3 of 36 stars"


async def test_a_missed_goal_is_named_and_the_best_result_is_kept(
    server, ann, by_the_line, monkeypatch
):
    kept = []
    for harder in (True, False, True):
        with monkeypatch.context() as patches:
            if harder:
                with_a_goal_out_of_reach(patches)
            await by_the_line()
        kept.append(stars_of(server, ann)[FIRST])

    assert kept == [2, 3, 3]
    assert "⭐ Lose at most 1 unit\n❌ Missed: Destroy 7 enemy units" in text(server.last_post())


async def test_a_loss_earns_nothing_and_every_way_to_play_again_starts_the_mission(server, ann):
    await begin(ann)
    await resign(ann)
    assert "no stars this time" in text(server.last_post())
    assert labels(server.last_post())[:2] == ["Try again", "Next mission"]

    await ann.press(server.last_post(), "Try again")
    await resign(ann)
    await ann.slash("game rematch")

    table = await table_in(server)
    assert (table.id, table.status, table.mission.id) == (3, "running", FIRST)
    assert (stars_of(server, ann), record_of(server, ann)) == ({}, {})


async def take_back_a_move(server, ann):
    await ann.click(*await up_to_commit(server, ann))
    await ann.slash("game undo")
    assert "earns no stars" in ann.told()
    await ann.press(ann.panel(), "Take it back anyway")


async def miss_a_deadline(server, ann):
    await ann.slash("game deadline", pace="1h")
    moves_before = (await table_in(server)).record.moves
    await server.skip(2 * HOUR)
    await server.sweep()
    assert (await table_in(server)).record.moves > moves_before


@pytest.mark.parametrize("aid", [take_back_a_move, miss_a_deadline])
async def test_a_win_with_aid_earns_no_stars(server, ann, aid):
    for _ in range(8):
        await begin(ann)
        await aid(server, ann)
        await finish_duel(server, [ann])
        if (await table_in(server)).winners == (HERO,):
            break

    assert "no stars, since" in text(server.last_post())
    assert stars_of(server, ann) == {}


async def test_a_seat_that_is_handed_over_earns_nobody_stars(server, ann, bob, by_the_line):
    async def there_and_back():
        for giver, heir in ((ann, bob), (bob, ann)):
            await giver.slash("game handover", to=heir.actor)
            await heir.press(server.last_post(), "Agree")

    await by_the_line(there_and_back)

    assert "no stars, since" in text(server.last_post())
    assert (stars_of(server, ann), stars_of(server, bob)) == ({}, {})


async def test_a_moderator_cannot_award_themselves_stars(server):
    mo = server.member("Mo", moderator=True)
    await begin(mo)

    await mo.click(server.last_post(), "wp:1:award:to:0#0")

    assert ((await table_in(server)).winners, stars_of(server, mo)) == ((HERO,), {})


@pytest.mark.parametrize(
    ("game", "title"),
    [
        ("siege", "Night watch"),
        ("war", "Hold the ford"),
        ("antares", "The mob"),
        ("deities", "Land rush"),
        ("campaign", "The pass"),
    ],
)
async def test_a_tutorial_leads_to_the_first_mission_of_its_kind(server, ann, game, title):
    await ann.slash("tutorial", game=game)
    await resign(ann)

    await ann.press(server.last_post(), f"Mission: {title}")
    await ann.press(ann.panel(), "Start")

    table = await table_in(server)
    assert (table.status, table.variant.id, str(table.mission.title)) == ("running", game, title)
    assert record_of(server, ann) == {}


async def test_stats_lead_with_the_record_against_the_computer_and_deletion_takes_all(
    server, ann, bob, by_the_line
):
    await by_the_line()
    await start_game(server, "siege", ann, bob, rated="off")
    await resign(ann)
    await start_game(server, "siege", ann, computers=1, level="easy")
    await resign(ann)
    await start_game(server, "siege", ann, computers=1, level="hard")
    await finish_duel(server, [ann])
    won = int((await table_in(server)).winners == (0,))

    await bob.slash("stats", player=ann.actor)
    assert bob.told().splitlines()[1:] == [
        f"**Hard computer**: {won} won, 0 drawn, {1 - won} lost",
        "**Easy computer**: 0 won, 0 drawn, 1 lost",
        "**Missions**: 3 of 36 stars",
    ]
    await ann.slash("privacy")
    assert "Your stars in missions" in ann.told()
    await ann.press(ann.panel(), "Delete my data")
    await ann.press(ann.panel(), "Yes")
    assert (stars_of(server, ann), record_of(server, ann)) == ({}, {})


async def test_every_briefing_is_translated_and_fits(server, ann, by_the_line):
    await server.speak_pseudo()
    await by_the_line()
    assert says(server.last_post(), "Win the game")
    await ann.slash("stats")
    await open_list(ann)

    for id_ in MISSIONS:
        await ann.pick(ann.panel(), id_)
        await ann.press(ann.panel(), "All missions")


@pytest.fixture
def only_pig():
    with patch.dict(GAMES, {"pig": KIT}, clear=True):
        yield


async def test_games_without_missions_offer_none(only_pig, server, ann):
    await start_game(server, "pig", ann, computers=1)

    await ann.click(server.last_post(), Address(NO_TABLE, Verb.MISSIONS).custom_id(0))
    assert ann.told() == "There are no missions for the games here."
    await resign(ann)
    assert record_of(server, ann) == {"normal": (0, 0, 1)}
