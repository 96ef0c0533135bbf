"""Blocks, bars, reliability, and whom the queue will not match."""

import pytest

from bot.table.deadlines.clock import DAY, HOUR
from tests.club.cup import Cup
from tests.club.test_forgetting import DELETE, traces
from tests.harness.playing import get_going, resign, start_game, win_duel
from tests.harness.server import labels, text


async def forget(member):
    await member.slash("privacy")
    await member.click(member.panel(), DELETE)


async def bar(mo, member):
    await mo.slash("club bar", player=member.actor)
    await mo.press(mo.panel(), "Yes, bar")


async def walk_out(server, leaver, other):
    await start_game(server, "siege", leaver, other)
    await leaver.slash("game handover")
    await leaver.press(leaver.panel(), "Yes, hand over")


async def matched(server):
    return [{seat.name for seat in (await server.table(t)).seats} for t in server.threads()]


@pytest.mark.parametrize("blocker_first", [True, False])
async def test_the_queue_keeps_them_apart_without_showing_it(server, ann, bob, cy, blocker_first):
    await ann.slash("club block", player=bob.actor)
    for player in (ann, bob) if blocker_first else (bob, ann):
        await player.slash("club find", game="siege")
    await bob.slash("club games")
    assert "- 1 for **Siege**" in bob.told()

    await cy.slash("club find", game="siege")

    assert await matched(server) == [{"Ann" if blocker_first else "Bob", "Cy"}]


async def test_a_block_is_listed_and_lifted_after_a_restart(server, ann, bob):
    await ann.slash("club block", player=bob.actor)
    for player in (ann, bob):
        await player.slash("club find", game="siege")
    await bob.slash("club block")
    assert "blocked nobody" in bob.told()
    await ann.slash("club block")
    assert f"**1.** {bob.mention}" in ann.told()
    await server.restart()

    await ann.pick(ann.panel(), str(bob.id))

    assert await matched(server) == [{"Ann", "Bob"}]


async def test_blocks_are_paged_and_limited(server, ann, bob):
    for user in range(1, 101):
        await server.client._services.company.block(server.guild.id, ann.id, user)
    await ann.slash("club block", player=bob.actor)
    assert "can block 100 people" in ann.told()

    await ann.slash("club block")
    for _ in range(4):
        await ann.press(ann.panel(), "More")

    assert ("**100.** <@100>" in ann.told(), labels(ann.panel())) == (True, ["Back to the top"])


async def test_a_lobby_answers_the_blocked_as_it_does_the_removed(server, ann, bob, cy, mo):
    await cy.slash("club block", player=bob.actor)
    await ann.slash("game new", game="deities")
    for player in (cy, mo):
        await player.slash("game join")
    await ann.slash("game seats", remove=mo.actor)

    for command, options in (("game join", {}), ("club games", {}), ("game join", {})):
        for player in (bob, mo):
            await player.slash(command, **options)
        assert bob.told() == mo.told()
        await ann.slash("game seats", closed=command == "club games")

    assert [seat.name for seat in (await server.table()).seats] == ["Ann", "Cy"]


async def test_the_blocked_cannot_join_a_rematch(server, ann, bob):
    await win_duel(server, ann, bob)
    over = server.last_post()
    await ann.slash("club block", player=bob.actor)
    await ann.press(over, "Rematch")
    assert "You have blocked" in ann.told()
    await ann.slash("game new", game="siege")

    await bob.press(over, "Rematch")

    assert "cannot join" in bob.told()


async def test_a_rematch_keeps_its_seat_for_the_rival(server, ann, bob):
    await win_duel(server, ann, bob)
    await ann.press(server.last_post(), "Rematch")

    await server.member("Cy").press(server.last_post(), "Join")
    await bob.press(server.last_post(), "Join")

    assert [seat.name for seat in (await server.table()).seats] == ["Ann", "Bob"]


async def challenge(server, host, guest):
    await host.slash("club challenge", game="siege", player=guest.actor)


async def challenge_in_a_thread(server, host, guest):
    await host.slash("club challenge", game="siege", player=guest.actor, thread=True)


async def invite(server, host, guest):
    await host.slash("game new", game="siege")
    await host.slash("game seats", invite=guest.actor)


async def hand_over(server, host, guest):
    await start_game(server, "siege", host, computers=1)
    await host.slash("game handover", to=guest.actor)


@pytest.mark.parametrize("blocked", [False, True])
@pytest.mark.parametrize("ask", [challenge, challenge_in_a_thread, invite, hand_over])
async def test_an_invitation_by_the_blocked_is_shown_but_notifies_nobody(
    server, ann, bob, ask, blocked
):
    if blocked:
        await ann.slash("club block", player=bob.actor)

    await ask(server, bob, ann)

    assert ann.mention in text(server.last_post(*server.threads()))
    bodies = [request.json or {} for request in server.env.http_requests]
    allowed = repr([body.get("allowed_mentions") for body in bodies if isinstance(body, dict)])
    assert (str(ann.id) in allowed) == (not blocked)
    assert all((ann.id in server.members_of(t)) == (not blocked) for t in server.threads())


async def test_no_seat_is_handed_to_somebody_whom_a_player_has_blocked(server, ann, bob, cy):
    await start_game(server, "siege", ann, bob)
    await ann.slash("club block", player=cy.actor)
    await bob.slash("game handover", to=cy.actor)

    await cy.press(server.last_post(), labels(server.last_post())[0])

    assert "cannot join" in cy.told()
    assert [seat.name for seat in (await server.table()).seats] == ["Ann", "Bob"]


async def test_a_bar_empties_their_places_and_keeps_them_out_until_lifted(server, ann, bob, mo):
    cup = Cup(server, 3)
    cup.players["Bob"] = bob
    await cup.open(mo, "round-robin")
    await ann.slash("game new", game="deities")
    await bob.slash("game join")
    await bob.slash("club find", game="siege")
    await ann.slash("club bar", player=bob.actor)
    assert "takes a moderator" in ann.told()

    await bar(mo, bob)

    services = server.client._services
    assert [e.name for e in services.leagues.by_id(1).season.entrants if e.withdrawn] == ["Bob"]
    assert [seat.name for seat in (await server.table()).seats] == ["Ann"]
    assert services.queue.waiting(server.guild.id) == []
    for command, options in (
        ("game join", {}),
        ("game new", {"game": "siege"}),
        ("club find", {"game": "siege"}),
        ("club challenge", {"game": "siege", "player": ann.actor}),
    ):
        await bob.slash("stats")
        await bob.slash(command, **options)
        assert "has barred you" in bob.told()
    await mo.pick(mo.panel(), str(bob.id))
    await bob.slash("game join")
    assert len((await server.table()).seats) == 2


async def test_deleting_ones_data_keeps_only_a_bar_and_the_blocks_of_others(server, ann, bob, mo):
    await win_duel(server, ann, bob)
    await ann.slash("club block", player=bob.actor)
    await bob.slash("club block", player=mo.actor)
    await bar(mo, bob)

    await forget(bob)

    guild = server.guild.id
    assert traces(server, bob) == [
        f'INSERT INTO "bars" VALUES({guild},{bob.id});',
        f'INSERT INTO "blocks" VALUES({guild},{ann.id},{bob.id});',
    ]
    assert "keeps your id until it is lifted" in bob.told()


async def test_they_go_with_a_server_that_was_left(server, ann, bob, mo):
    await ann.slash("club block", player=bob.actor)
    await bar(mo, bob)
    await server.remove_bot()

    await server.skip(31 * DAY)
    await server.sweep()

    assert traces(server, bob) == []


async def test_resigning_is_finishing_and_leaving_or_a_third_calling_off_is_not(server, ann, bob):
    await win_duel(server, ann, bob)
    await walk_out(server, bob, ann)
    for expected in ("1 of 2", "1 of 2", "1 of 3"):
        await start_game(server, "siege", ann, bob)
        await resign(bob)
        await ann.slash("stats", player=bob.actor)
        assert f"Finished {expected} recent games." in ann.told()

    await ann.slash("stats")
    assert "Finished 5 of 5 recent games." in ann.told()


async def test_the_reliable_wait_six_hours_for_their_like(server, ann, bob, cy, mo):
    for _ in range(2):
        await walk_out(server, bob, ann)
    for player in (bob, ann, cy, mo):
        await player.slash("club find", game="siege")
    await server.skip(6 * HOUR - 60)
    await server.sweep()
    assert await matched(server) == [{"Ann", "Cy"}]

    await server.skip(120)
    await server.sweep()

    assert await matched(server) == [{"Ann", "Cy"}, {"Bob", "Mo"}]


async def test_the_queue_drops_somebody_who_has_left_the_server(server, ann, bob, cy):
    await ann.slash("club find", game="siege")
    await server.remove(ann)

    for player in (bob, cy):
        await player.slash("club find", game="siege")

    assert (await matched(server), traces(server, ann)) == ([{"Bob", "Cy"}], [])


async def test_the_queue_matches_when_discord_cannot_tell(server, ann, bob):
    await ann.slash("club find", game="siege")
    server.fail("GET", f"/guilds/{server.guild.id}/members/{ann.id}", status=403, code=50001)

    await bob.slash("club find", game="siege")

    assert await matched(server) == [{"Ann", "Bob"}]


async def test_all_of_it_is_in_the_readers_language(server, ann, bob, cy, mo):
    await server.speak_pseudo()
    await start_game(server, "siege", ann, bob)
    await get_going(server, [ann, bob])
    await resign(bob)
    await ann.slash("stats")
    await ann.slash("leaderboard", game="siege")
    for member, command in ((ann, "club block"), (mo, "club bar")):
        await member.slash(command)
        for other in (member, bob, cy):
            await member.slash(command, player=other.actor)
    await mo.press(mo.panel(), "Yes")
    await cy.slash("club find", game="siege")
    await mo.pick(mo.panel(), str(cy.id))
    await ann.pick(ann.panel(), str(cy.id))
    await challenge(server, ann, bob)
    await mo.slash("club strike", player=ann.actor)
    await mo.press(mo.panel(), "Yes")

    assert ann.mention in text(server.last_post())
