"""What the table says has happened is what happened, and to whom."""

import re

import discord
import pytest

from bot.chat.messages import wording
from bot.table.names import shown_name
from render.artist import Headline
from rules.deities.game import DEITIES
from storage.tables.seats import Holder, SeatRecord
from tests.harness.playing import (
    finish_duel,
    pass_turns,
    resign,
    start_battle,
    start_game,
    up_to_commit,
)
from tests.harness.server import labels, text
from tests.language import pseudo
from tests.siege.land import Land


async def recap(player):
    await player.slash("game recap")
    return player.sees()[-2].content


async def test_the_recap_of_a_best_of_three_counts_bouts(server, ann, bob):
    await start_battle(server, ann, bob, bouts="3")
    await finish_duel(server, [ann, bob])
    taken = re.findall(r"\*\*(\w+)\*\* takes bout", "".join(p.content for p in server.posts()))

    score = f"Final score: **Ann** {taken.count('Ann')}, **Bob** {taken.count('Bob')} (Bouts won)."
    assert (score in await recap(ann), max(map(taken.count, taken))) == (True, 2)


async def test_the_recap_names_the_turning_points_that_the_posts_told_of(server, ann, bob):
    await start_battle(server, ann, bob, bouts="3")
    await finish_duel(server, [ann, bob])
    taken = re.findall(r"\*\*\w+\*\* takes bout \d", "".join(p.content for p in server.posts()))

    points = re.findall(r"(?m)^- Turn (\d+): (.*)\.$", await recap(ann))

    turns, texts = [int(turn) for turn, _ in points], [text for _, text in points]
    assert [text for text in texts if "bout" in text] == taken
    assert turns == sorted(turns)
    # The winner is ahead for good from the first bout, unless the other takes one of the first two.
    winner, decisive = taken[-1].split()[0], taken[0 if len(taken) == 2 else 2]
    assert turns[texts.index(f"{winner} takes the lead for good")] == turns[texts.index(decisive)]


async def test_the_recap_tells_of_a_resignation_and_gives_no_score_that_it_overrode(
    server, ann, bob
):
    first, _ = await start_battle(server, ann, bob)
    await first.click(*await up_to_commit(server, first))
    await resign(first)

    summary = await recap(ann)

    assert f"Turn 4: **{first.name}** resigned." in summary
    assert "score" not in summary


@pytest.fixture
async def handed_over(server, ann, bob):
    """Bob draws the spiders' cards, recruits, and Cy follows him."""
    cy = server.member("Cy")
    await start_game(server, "war", ann, bob)
    await ann.slash("war end")
    nest = (await bob.suggestions("war recruit", "at"))[0]["value"]
    await bob.slash("war recruit", at=nest, unit="stalker")
    await bob.slash("game handover", to=cy.actor)
    await cy.press(server.last_post(), "Agree")
    return cy


async def test_a_seats_earlier_moves_and_rolls_stay_with_who_made_them(server, ann, handed_over):
    assert "**Bob**: Recruits Stalker." in server.last_post().content
    await handed_over.slash("war end")
    await ann.slash("war end")

    await ann.slash("game history", turn=2)
    assert ("**Bob** collects" in ann.told(), "Cy" in ann.told()) == (True, False)
    assert "Cy" not in ann.panel().attachments[0].description
    await ann.slash("luck")
    assert re.findall(r"(?m)^\*\*(\w+)\*\*", ann.told()) == ["Bob", "Cy"]
    await resign(ann)
    assert "Round 1: **Cy** took over from **Bob**." in await recap(ann)


async def test_each_heir_is_named_when_a_seat_changes_hands_twice_between_moves(
    server, ann, handed_over
):
    al = server.member("Al")
    await handed_over.slash("game handover", to=al.actor)
    await al.press(server.last_post(), "Agree")
    await ann.slash("game history")
    assert "**Cy** takes over seat 2." in ann.told()
    await resign(ann)

    assert re.findall(r"(?m)^Round 1: (.*)", await recap(ann)) == [
        "**Cy** took over from **Bob**.",
        "**Al** took over from **Cy**.",
        "**Ann** resigned.",
    ]


async def test_what_the_computer_plays_for_somebody_is_not_told_as_theirs(server, ann, bob):
    await start_game(server, "war", ann, bob, rated="off")
    await bob.slash("away", computer=True)
    await ann.slash("war end")
    await ann.slash("game history")

    for told in (server.last_post().content, ann.told()):
        assert re.findall(r"\*\*(Bob[^*]*)\*\*: Recruits", told) == ["Bob (computer)"]
    assert "The computer played for **Bob**." in ann.told()
    await resign(ann)
    assert "Round 1: The computer played for **Bob**." in await recap(ann)


async def test_no_word_that_is_shown_is_stored_for_a_name(server, ann, bob):
    await start_game(server, "war", ann, bob, computers=2)
    await bob.slash("privacy")
    await bob.press(bob.panel(), "Delete my data")
    await bob.press(bob.panel(), "Yes, delete it")

    table = await server.game()

    assert table.names == ["Ann", "Computer 3", "Computer", "Computer 2"]
    assert table.as_at(0).names[1] == "Former player"
    assert not re.search("Computer|Former", repr(table.seats))


def test_the_names_that_earlier_releases_stored_are_still_worded_for_their_reader():
    old = [SeatRecord(None, "Computer", "easy"), SeatRecord(None, "Computer 2", "easy")]
    old += [Holder(None, "Former player", 3), SeatRecord(7, "Computer")]

    with pseudo.spoken():
        names = [shown_name(player, DEITIES) for player in old]

    assert [shown_name(player, DEITIES) for player in old] == [player.name for player in old]
    assert [pseudo.unmarked(name) for name in names] == [[], [], [], ["Computer"]]


async def test_an_earlier_holder_can_be_forgotten(server, ann, bob, handed_over):
    await bob.slash("privacy")
    await bob.press(bob.panel(), "Delete my data")
    await bob.press(bob.panel(), "Yes, delete it")

    await ann.slash("game history", turn=2)

    assert "**Former player** collects" in ann.told()
    stored = b"".join(file.read_bytes() for file in server.data_dir.iterdir())
    assert (b"Bob" in stored, str(bob.id).encode() in stored) == (False, False)


async def test_a_handover_to_the_computer_is_a_rated_loss(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await pass_turns(server, [ann, bob])
    await bob.slash("game handover")
    await bob.press(bob.panel(), "Yes")

    await ann.slash("leaderboard", game="war")

    assert re.search(r"Ann .*\(1 won, 0 drawn, 0 lost\)", ann.told())
    assert re.search(r"Bob .*\(0 won, 0 drawn, 1 lost\)", ann.told())
    await ann.slash("stats", player=bob.actor)
    assert ann.told().startswith("## Bob\n")


async def test_a_friend_who_turns_a_seat_down_is_no_moderator(server, ann, bob):
    await start_game(server, "war", ann, bob)
    cy = server.member("Cy")
    await ann.slash("game handover", to=cy.actor)

    await cy.press(server.last_post(), "Decline")

    assert server.last_post().content == "The offer of **Ann**'s seat is turned down."


@pytest.mark.parametrize(("command", "more"), [("handover", {}), ("replace", {"player": "Bob"})])
async def test_a_bot_account_is_offered_no_seat(server, ann, bob, command, more):
    await start_game(server, "war", ann, bob)
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))

    await ann.slash(f"game {command}", to=robot, **more)

    assert ann.told().startswith("A bot account cannot take a seat.")


@pytest.mark.parametrize("how", ["agreed", "declined", "overtaken by a move", "ended otherwise"])
async def test_a_settled_proposal_no_longer_asks(server, ann, bob, how):
    await start_game(server, "war", ann, bob)
    await ann.slash("game draw")
    proposal = server.last_post()
    await server.restart()

    if how == "overtaken by a move":
        await ann.slash("war recruit", at="B7", unit="militia")
    elif how == "ended otherwise":
        await resign(bob)
    else:
        await bob.press(proposal, "Agree" if how == "agreed" else "Decline")

    [now] = (post for post in server.posts() if post.id == proposal.id)
    closed = f"-# The offer of a draw is no longer open. {bob.mention}"
    assert (labels(now), now.content) == ([], closed)


async def test_a_moderator_has_one_vote_as_a_player_and_is_asked_before_overruling(
    server, ann, bob
):
    playing, watching = (server.member(name, moderator=True) for name in ("Mo", "Max"))
    await start_game(server, "war", ann, bob, playing)
    await ann.slash("war end")
    await bob.slash("war end")
    await ann.slash("game undo")
    await ann.press(ann.panel(), "Ask the others")
    proposal = server.last_post()

    await playing.press(proposal, "Agree")
    await watching.press(proposal, "Agree")
    assert server.last_post().id == proposal.id
    await watching.press(watching.panel(), "Yes, carry it")

    assert "A moderator takes the game back" in server.last_post().content


async def test_history_opens_with_the_start_and_outlasts_a_rematch_lobby(server, ann, bob):
    await start_game(server, "siege", ann, bob)
    await resign(bob)
    await ann.press(server.last_post(), "Rematch")

    await ann.slash("game history", turn=1)

    assert ann.told() == "### Turn 1 of 2\n**Siege** begins, with **Ann** and **Bob**."
    assert "**Ann** wins" in await recap(ann)


async def test_whoever_takes_a_computers_seat_in_a_battle_fights_it(server, ann, bob):
    land = Land()
    land.put(0, "C1", "3 militia")
    land.put(1, "C1", "3 stalkers")
    await start_game(server, "war", ann, computers=1)
    land.war.amend(1, delegation=(await server.game()).view(1).players[1].delegation)
    await server.plant(land.war)
    await ann.slash("war end")
    await ann.slash("game replace", player="Computer", to=bob.actor)
    await bob.press(server.last_post(), "Agree")

    await ann.click(*await up_to_commit(server, ann))

    assert f"{bob.mention}, your turn" in server.last_post().content
    assert "Let the computer finish" in labels(server.last_post())


def test_a_long_story_keeps_its_outcomes_first_and_then_its_latest_lines():
    lines = [*(f"Miss {n}." for n in range(9)), Headline("Lost."), "Round 2.", Headline("9 to 3.")]

    assert wording.abridged(lines, 2000, 5) == [
        "Lost.",
        "9 to 3.",
        "-# 8 lines are left out.",
        "Miss 8.",
        "Round 2.",
    ]
    assert wording.abridged(lines, 2000, 1)[:2] == ["Lost.", "9 to 3."]
    assert wording.abridged(lines, 60)[:2] == ["Lost.", "9 to 3."]


async def test_no_word_is_in_an_embed_and_a_post_that_calls_somebody_is_classic(server, ann, bob):
    await ann.slash("game new", game="siege")
    assert "Have a friend **Join**" in text(server.last_post())
    await ann.slash("tutorial", game="war")
    for command in ("help", "rules", "turn", "game status"):
        await ann.slash(command)
        assert (len(ann.told()) > 100, ann.panel().flags.components_v2) == (True, True)
    await ann.slash("turn")

    kinds = [type(part) for part in ann.panel().components]
    assert kinds[:3] == [discord.MediaGalleryComponent, discord.Container, discord.ActionRow]
    assert not any(message.embeds for message in ann.sees())
    assert not any(post.flags.components_v2 for post in server.posts())


async def test_a_posts_story_and_mention_outlast_its_prompts(server, ann, bob):
    first, _ = await start_battle(server, ann, bob)
    post = server.last_post()
    story = post.content.partition("\n>")[0]

    _, commit = await up_to_commit(server, first)
    assert server.last_post().content.startswith(f"{story}\n> **{first.name}**: ")
    await server.restart()
    await first.click(post, commit)

    [old] = (each for each in server.posts() if each.id == post.id)
    assert (old.content, old.mentions, labels(old)) == (story, post.mentions, [])


async def test_a_post_of_an_earlier_release_keeps_its_story_and_loses_its_embed(server, ann, bob):
    await start_game(server, "war", ann, bob)
    post = server.last_post()
    story = post.content.partition("\n>")[0]
    await post.edit(content=story, embed=discord.Embed(description="Waiting for **Ann**."))
    await (await server.client.open_data()).write("UPDATE tables SET live_story = NULL")

    await ann.slash("war end")

    [old] = (each for each in server.posts() if each.id == post.id)
    assert (old.content, old.embeds, labels(old)) == (story, [], [])


async def test_a_new_nickname_is_used_from_its_owners_next_action(server, ann, bob):
    await start_game(server, "war", ann, bob)
    await server.rename(ann, "Annie")

    await ann.slash("war recruit", at="B7", unit="militia")
    await ann.slash("war end")

    assert "**Annie**: Recruits Militia" in server.last_post().content
    assert "Annie" in server.last_post().attachments[0].description


async def test_two_players_of_one_name_are_told_apart(server):
    sam, other = server.member("Sam"), server.member("sam")
    await start_game(server, "siege", sam, other)

    await resign(sam)

    lines = server.last_post().content.splitlines()
    assert lines[0].startswith("**Game over**: **sam (2)** wins.")
    assert lines[1] == "**Sam (1)** resigns."
