from datetime import timedelta

import pytest

from bot.chat.door import greeting, home
from bot.chat.gateway.client import SWEEP_SECONDS
from tests.door.finding import hub, hubs
from tests.harness.server import labels, offers, says, text

PATROL = int(home.PATROL.total_seconds())
BATCH = int(home.BATCH.total_seconds()) + SWEEP_SECONDS
"""The longest that a change waits to be shown."""
MAKE_HOME = "Make this channel the club's home"
DAY = 86400


async def invite(server, monkeypatch):
    monkeypatch.setattr(greeting, "NEW_FOR", timedelta(days=2))
    await server.set_removed(True)
    await server.set_removed(False)


async def test_a_server_is_greeted_once_in_three_lines_with_a_picture(server, monkeypatch):
    await invite(server, monkeypatch)
    await server.restart()
    await invite(server, monkeypatch)
    [hello] = server.posts()
    assert len(text(hello).splitlines()) == 3
    assert [file.description for file in hello.attachments] == [greeting.banner().alt_text]
    assert labels(hello) == ["Play now", "Learn", "Today's puzzle", MAKE_HOME]


async def test_the_greeting_goes_to_the_channel_for_welcomes(server, monkeypatch):
    welcome = server.new_channel("welcome")
    server.env.backend.guilds[server.guild.id].system_channel_id = welcome.id
    await invite(server, monkeypatch)
    assert (len(server.posts(welcome)), server.posts()) == (1, [])


async def test_a_bot_that_may_post_nowhere_does_not_try(server, monkeypatch):
    await server.deny(server.channel, server.client.user, send_messages=True)
    await invite(server, monkeypatch)
    assert server.sent_to_channel() == []


async def test_a_server_that_invited_the_bot_long_ago_is_not_greeted(server, monkeypatch):
    await server.skip(3 * DAY)
    monkeypatch.setattr(greeting, "NEW_FOR", timedelta(days=2))
    await server.restart()
    assert server.posts() == []


async def test_only_an_organiser_makes_a_home(server, ann, olga, monkeypatch):
    await invite(server, monkeypatch)
    await ann.press(server.last_post(), MAKE_HOME)
    assert "Manage Server" in ann.told()
    await ann.slash("play")
    assert (hubs(server), offers(ann.panel(), MAKE_HOME)) == ([], False)
    await olga.press(server.last_post(), MAKE_HOME)
    wanted = {"Play now", "Learn", "Today's puzzle", "Open games", "My turns"}
    assert wanted <= set(labels(hub(server))) == set(labels(ann.panel()))


async def test_the_hub_moves_with_the_home_and_goes_with_it(server, at_home, olga):
    other = server.new_channel("other")
    await olga.slash("club settings", channel=other)
    await olga.press(olga.panel(other), MAKE_HOME)
    assert (len(hubs(server)), len(hubs(server, other))) == (0, 1)
    await olga.slash("club settings", reset="home")
    await server.wait(2 * PATROL)
    assert hubs(server, other) == []


async def test_a_home_is_open_to_games_even_if_they_were_kept_elsewhere(server, olga, ann):
    await olga.slash("club settings", allow=server.new_channel("games"))
    await olga.press(olga.panel(), MAKE_HOME)
    await ann.press(hub(server), "Play now")
    assert len(server.threads()) == 1


async def test_the_hub_says_who_is_waiting_and_batches_its_edits(server, at_home):
    await server.wait(BATCH + 1)
    games = ["antares", "deities", "siege", "war", "campaign"]
    people = [server.member(f"Player{n}") for n in range(len(games))]
    for person, game in zip(people, games, strict=True):
        await person.slash("club find", game=game)
    await server.wait(BATCH + 1)
    post = hub(server)
    assert "**Player1**: Deities" in text(post)
    assert "1 more under **Open games**" in text(post)
    assert len(server.requests("PATCH", f"/messages/{post.id}")) == 2
    await people[1].slash("club leave")
    await server.wait(BATCH + 1)
    assert "Player1" not in text(hub(server))


async def test_the_hub_lists_a_lobby_until_it_is_full(server, at_home, ann, bob):
    await ann.slash("game new", game="siege")
    await server.wait(BATCH + 1)
    await bob.press(hub(server), "Join Ann: Siege")
    await server.wait(BATCH + 1)
    assert [seat.name for seat in (await server.table(server.threads()[0])).seats] == ["Ann", "Bob"]
    assert says(hub(server), "Nobody is waiting.")


async def test_the_hub_tells_nothing_of_a_closed_channel(server, at_home, ann, bob):
    staff = server.new_channel("staff")
    await ann.slash("club find", channel=staff, game="antares")
    await ann.slash("game new", channel=staff, game="deities")
    await server.close_to_all(staff)
    await server.wait(PATROL + 60)
    await bob.slash("play")
    assert "Ann" not in text(hub(server)) + bob.told()


async def test_a_deleted_hub_comes_back_once(server, at_home):
    server.env.backend.delete_message(server.channel.id, hub(server).id)
    await server.restart()
    await server.wait(3 * PATROL)
    assert hub(server).flags.silent


async def test_many_hubs_are_looked_for_less_often(server, at_home):
    database = await server.client.open_data()
    for guild_id in range(1, 300):
        await database.write("INSERT INTO hubs (guild_id, channel_id) VALUES (?1, ?1)", guild_id)
    await server.wait(PATROL + 60 + 4 * 300 - 120)
    assert len(server.requests("GET", f"/channels/{server.channel.id}/messages")) == 1


async def test_a_hub_that_cards_have_buried_moves_below_them(server, at_home):
    first = hub(server).id
    for number in range(home.BURIED):
        assert hub(server).id == first
        await server.member(f"Player{number}").press(hub(server), "Play now")
        await server.wait(BATCH + 1)
    assert hub(server).id == server.last_post().id


async def test_a_deleted_home_is_forgotten(server, at_home):
    await server.delete(server.channel)
    await server.wait(2 * PATROL)
    assert server.client._services.hubs.on_server(server.guild.id) is None


async def test_deleting_ones_data_takes_ones_name_off_the_hub(server, at_home, ann):
    await ann.slash("club find", game="siege")
    await server.wait(BATCH + 1)
    assert "Ann" in text(hub(server))
    await ann.slash("privacy")
    await ann.press(ann.panel(), "Delete my data")
    await ann.press(ann.panel(), "Yes, delete it")
    await server.wait(BATCH + 1)
    assert "Ann" not in text(hub(server))


@pytest.mark.parametrize("days_later", [0, 2])
async def test_an_entry_that_expires_says_so_once_and_shows_in_games(server, ann, days_later):
    await ann.slash("club find", game="siege")
    await ann.slash("games")
    assert "In the queue" in ann.told()
    for wait in (2 * DAY + 1, days_later * DAY):
        await server.skip(wait)
        await server.sweep()
    [notice] = server.posts()
    assert ("expired" in text(notice), server.pings(ann)) == (True, 1)
    await ann.slash("games")
    assert ("Expired in the queue" in ann.told()) == (not days_later)
    rows = (await server.client.open_data()).look_up("SELECT * FROM seekers")
    assert len(rows) == (0 if days_later else 1)
    await ann.press(notice, "Wait again")
    assert "You are in the queue for **Siege**" in ann.told()
