"""What people really type gives what clean input gives, or a refusal that names the cause."""

from datetime import UTC, datetime
from itertools import islice

import pytest

from bot.chat.features.account import gazetteer, places
from bot.table.deadlines.time_zones import zone_named
from rules.core.refusal import Refusal
from rules.core.typed.folding import fold
from tests.harness.playing import start_battle, start_game
from tests.siege.land import Land

WINTER = datetime(2027, 1, 15, 12, tzinfo=UTC)
SUMMER = datetime(2027, 7, 15, 12, tzinfo=UTC)


@pytest.mark.parametrize(
    ("typed", "winter", "summer"),
    [
        ("GMT+2", 2, 2),
        ("utc +2", 2, 2),
        ("UTC−5", -5, -5),
        ("+05:30", 5.5, 5.5),
        ("UTC+5,5", 5.5, 5.5),
        ("“UTC—\u0665”.", -5, -5),
        ("gmt+0", 0, 0),
        ("UTC+10", 10, 10),
        ("GMT", 0, 0),
        ("Etc/GMT+2", -2, -2),
        ("EST", -5, -4),
        ("cest", 1, 2),
        ("CET", 1, 2),
        ("AEST", 11, 10),
        ("Mumbai", 5.5, 5.5),
        ("San Francisco", -8, -7),
        ("new york", -5, -4),
        ("america/new york", -5, -4),
        ("São Paulo", -3, -3),
        ("Portland, ME", -5, -4),
        ("Valencia, Spain", 1, 2),
        ("Germany", 1, 2),
        ("Amsterdm", 1, 2),
        *((name, 0, 1) for name in ("UK", "Scotland", "Cambridge, UK", "London time")),
        *((name, -5, -4) for name in ("NYC", "Eastern Time", "ET", "Portland, Maine")),
        *((name, -8, -7) for name in ("Pacific Time", "California", "LA")),
        *((name, 1, 2) for name in ("München", "Deutschland", "Wien (Europe/Vienna)")),
        ("Central Time", -6, -5),
        ("Bombay", 5.5, 5.5),
        ("Москва", 3, 3),
        ("Georgia", 4, 4),
        ("Tórshavn, Faroe Islands (Atlantic/Faroe)", 0, 1),
        ("Yakutsk", 9, 9),
        ("Invercargill", 13, 12),
    ],
)
def test_a_zone_is_read_by_its_name_its_offset_its_letters_or_a_place(typed, winter, summer):
    zone = zone_named(places.read_zone(typed, WINTER))

    hours = [now.astimezone(zone).utcoffset().total_seconds() / 3600 for now in (WINTER, SUMMER)]
    assert hours == [winter, summer]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("IST", "`Asia/Kolkata`.*`Europe/Dublin`"),
        ("CST", "`Asia/Shanghai`.*`America/"),
        ("Valencia", "`America/Caracas`.*`Europe/Madrid`"),
        ("United States", "`America/New_York`.*`America/Los_Angeles`"),
        ("USA", "`America/New_York`.*`America/Los_Angeles`"),
        # The code of Charlotte's airport, and Harare's old name, which a town in England has too.
        ("CLT", "I know no time zone"),
        ("Salisbury", "I know no time zone"),
        ("UTC+15", "more than 14 hours"),
        ("Berlin or Paris", "I know no time zone or city “Berlin or Paris”"),
        ("../../etc/passwd", "I know no time zone"),
    ],
)
def test_a_zone_that_is_unclear_is_refused_with_its_candidates(typed, said):
    with pytest.raises(Refusal, match=said):
        places.read_zone(typed, WINTER)


def test_a_sample_of_the_cities_is_read_to_their_own_zones():
    for city in islice(gazetteer.every_city(), 0, None, 250):
        assert city in gazetteer.named(fold(f"{city.name}, {city.country}"))
        assert places.read_zone(f"{city.name} {city.state_code}", WINTER) == city.zone


@pytest.mark.parametrize(
    ("typed", "label"), [("uk", "uk (Europe/London)"), ("berl", "Berlin, Germany (Europe/Berlin)")]
)
def test_the_first_suggestion_is_the_place_that_is_meant(typed, label):
    assert places.suggestions(typed)[0].label == label


async def test_the_answer_shows_the_zone_and_its_time(server, ann):
    hour = server.env.now().hour
    await ann.slash("reminders", zone="GMT+2")
    assert f"Your time zone is UTC+02:00, where it is {(hour + 2) % 24:02}:00." in ann.told()

    [label, *_] = [choice["name"] for choice in await ann.suggestions("reminders", "zone", "mumb")]
    await ann.slash("reminders", zone=label)

    assert "`Asia/Kolkata`, now UTC+05:30" in ann.told()


async def test_every_option_with_suggestions_reads_their_labels(server):
    suggesting = [
        command
        for command in server.client.tree.walk_commands()
        if any(parameter.autocomplete for parameter in getattr(command, "parameters", ()))
    ]

    assert len(suggesting) > 20
    # A kept pack's label is its value.
    unread = {command.qualified_name for command in suggesting if not command.checks}
    assert unread <= {"game new", "game pack", "club packs"}


@pytest.mark.parametrize("picked_in_order", [True, False])
async def test_labels_sent_as_values_make_the_same_move(server, ann, bob, picked_in_order):
    first, _ = await start_battle(server, ann, bob, armies=("Chapel", "Chapel"))
    names, values = {}, {}
    for option in ("die", "unit", "target"):
        filled = names if picked_in_order else {}
        choice = (await first.suggestions("assign", option, **filled))[-1]
        names[option], values[option] = choice["name"], choice["value"]
    await first.slash("assign", **values)
    by_value = (await server.table()).snapshot
    await first.slash("game undo")

    await first.slash("assign", **names)

    assert (names != values, (await server.table()).snapshot) == (True, by_value)


async def test_the_tables_own_options_read_their_labels(server, ann, bob):
    await ann.slash("game new", game="siege")
    [choice] = await ann.suggestions("game option", "setting", "best of")
    await ann.slash("game option", setting=choice["name"])

    assert (await server.table()).settings["bouts"] == "3"


@pytest.fixture
async def war(server, ann, bob):
    land = Land("V . . . . . . .", "Wardens Riders", "A1 B1")
    land.put(0, "A1", "3 militia, soldier")
    land.store(0, food=9, population=3)
    await start_game(server, "war", ann, bob, computers=1)
    await server.plant(land.war)

    async def now():
        land.war = (await server.game()).view(0)
        return land

    return now


@pytest.mark.parametrize("units", ["militia 2", "two militia", "Militia x2", "2×militia"])
async def test_a_number_of_units_goes_however_it_is_put(ann, war, units):
    await ann.slash("war move", origin="1a", to="b-1", units=units)

    assert (await war()).types("B1") == ["militia"] * 2


@pytest.mark.parametrize(
    ("options", "count"),
    [
        ({"unit": "Militia: 1 Population"}, 1),
        ({"unit": "2 militia"}, 2),
        ({"unit": "Militia: 1 Population", "count": 2}, 2),
        ({"unit": "2 militia", "count": 1}, 0),
        ({"unit": "militia please"}, 0),
    ],
)
async def test_recruits_are_read_whole(ann, war, options, count):
    await ann.slash("war recruit", at="A1", **options)

    assert (await war()).types("A1").count("militia") == 3 + count


@pytest.mark.parametrize("ally", ["riders", "bob", "<@{}>", "<@!{}>"])
async def test_an_ally_goes_by_faction_name_or_mention(ann, bob, war, ally):
    await ann.slash("war give", ally=ally.format(bob.id), resource="food", amount=2)

    assert (await war()).store(1) == {"food": 2}


@pytest.mark.parametrize("player", ["2", "BOB", "@Bob", "2. Bob", "<@{}>"])
async def test_a_player_goes_by_number_name_or_mention(server, ann, bob, player):
    await start_game(server, "war", ann, bob, rated="off")
    moderator = server.member("Mo", moderator=True)

    await moderator.slash("game replace", player=player.format(bob.id))

    assert (await server.game()).names == ["Ann", "Computer"]


async def test_a_place_with_words_after_it_is_not_half_read(ann, war):
    await ann.slash("war move", origin="A1", to="B1 and then C1")

    assert ann.told() == "“B1 and then C1” is no hex. They run from A1 to H1."
