"""Whose language each message is in."""

import asyncio
import sqlite3

import pytest
from discord import app_commands

from bot.chat.features.help import icon_authors
from bot.table.tasks import Tasks
from render.language.catalogues import LANGUAGES, own_name
from render.language.current import language
from rules.core.text.phrases import source_text
from tests.harness.playing import onward, start_battle
from tests.harness.proofreading import shown
from tests.harness.server import labels, menus, says, text
from tests.language import catalogue, pseudo

NO_GAME = "There is no game in this channel itself."


def is_english(words):
    return not set(words) & set("áéíóšţŕñ")


def in_public(server):
    """Return the words of all that is in the channel and its threads for everybody to see."""
    posts = [post for place in (server.channel, *server.threads()) for post in server.posts(place)]
    edits = [r.json for r in server.env.http_requests if r.path.startswith("/channels/")]
    sent = [words for _, _, words in shown(edits)]
    return " ".join([*sent, *map(text, posts), *(label for p in posts for label in labels(p))])


async def test_each_reader_is_answered_in_their_own_language(server, ann):
    await server.set_language("en")
    zoe = server.member("Zoe", locale=pseudo.CODE)

    await server.at_once(zoe.slash("turn"), ann.slash("turn"))
    paces = [await who.suggestions("game deadline", "pace") for who in (zoe, ann)]

    assert ann.told().startswith(NO_GAME)
    assert pseudo.unmarked(zoe.told().partition("`")[0]) == []
    assert [offered[0]["name"] for offered in paces] == [
        pseudo.pseudo("No deadlines"),
        "No deadlines",
    ]


async def test_what_foreign_readers_do_in_public_is_said_in_the_tables_language(server):
    await server.set_language("en")
    zoe, yan, xia = (server.member(name, locale=pseudo.CODE) for name in ("Zoe", "Yan", "Xia"))

    up, waiting = await start_battle(server, zoe, yan)
    for _ in range(2):
        await up.click(server.last_post(), onward(server.last_post())[0].custom_id)
    await waiting.slash("game draw")
    await up.press(server.last_post(), "Decline")
    await up.slash("game pause")
    await xia.slash("game new", game="antares", thread=True)
    await xia.slash("game seats", channel=server.threads()[0], invite=zoe.actor)
    await zoe.slash("game join", channel=server.threads()[0])
    await up.slash("game status")

    assert is_english(in_public(server))
    assert "invites you to this game" in in_public(server)
    assert not is_english(" ".join(labels(up.panel())) + up.told())


async def test_a_table_keeps_the_language_that_its_server_had_when_it_was_opened(server, ann, bob):
    await server.set_language(pseudo.CODE)
    await ann.slash("game new", game="siege", thread=True)
    [thread] = server.threads()
    await server.set_language("en")
    await server.restart()

    await bob.slash("game join", channel=thread)
    await ann.slash("game seats", channel=thread, invite=server.member("Cleo").actor)
    await ann.slash("game new", game="siege")

    assert (await server.table(thread)).language == pseudo.CODE
    for public in (server.card(thread), *server.posts(thread)):
        assert pseudo.unmarked(text(public), ["Ann", "Bob"]) == []
    assert is_english(bob.told(thread) + ann.told(thread) + text(server.last_post()))


async def test_all_that_the_table_says_is_marked_and_fits(server, ann, bob):
    await server.speak_pseudo(*icon_authors(), "UTC")
    cy, mo = server.member("Cy"), server.member("Mo", moderator=True)

    async def answers(member, command, *presses, **options):
        await member.slash(command, **options)
        for label in presses:
            await member.press(member.panel(), label)

    for page in ("Games", "Commands", "Credits", "Tutorial", "Siege rules"):
        await answers(ann, "help", page)
    await ann.slash("game new", game="war", players=3, pace="90 minutes")
    await ann.slash("game seats", invite=bob.actor)
    await answers(bob, "game leave", "Cancel")
    await bob.press(server.posts()[0], "Join")
    await mo.slash("game option", setting="hints=on")
    await ann.slash("game computer")
    for command, option in (("game option", "setting"), ("game deadline", "pace")):
        assert await ann.suggestions(command, option)
    await ann.slash("game start")
    await answers(cy, "game follow", "Stop following")
    await answers(bob, "game status", "Deadline")
    await bob.slash("game deadline", pace="2 days")
    await ann.press(server.last_post(), "Agree")
    await answers(ann, "game abandon", "Yes, abandon")
    await bob.press(server.last_post(), "Decline")
    for command in ("game pause", "game resume", "hint", "games", "game draw", "game undo"):
        await bob.slash(command)
    await bob.slash("reminders", zone="Oslo")
    await bob.slash("game handover", to=cy.actor)
    await cy.press(server.last_post(), "Agree")
    await cy.slash("away", computer=True)
    await ann.slash("war end")
    await answers(ann, "game undo", "Ask the others")
    await answers(cy, "privacy", "Delete my data", "Yes, delete it")
    await answers(ann, "game resign", "Cancel")
    await answers(ann, "game draw", "Yes, draw")
    for command in ("game history", "luck", "stats", "game export", "game rematch", "turn"):
        await ann.slash(command)
    await ann.slash("game recap")

    assert says(ann.sees()[-2], "Former player")


async def test_a_task_in_the_background_does_not_speak_as_whoever_set_it_off():
    heard = []

    async def listen(id_):
        heard.append(language())

    with pseudo.spoken():
        await asyncio.wait([Tasks().start(1, listen)])

    assert heard == ["en"]


async def test_all_that_describes_a_command_is_in_the_template(server):
    commands = list(server.client.tree.walk_commands())
    options = [p for c in commands if isinstance(c, app_commands.Command) for p in c.parameters]
    described = [each.description for each in (*commands, *options)]
    choices = [source_text(choice.name) for option in options for choice in option.choices]
    known = {message.id for message in catalogue.template()} | set(map(own_name, LANGUAGES))

    assert len(described) > 100
    assert [words for words in (*described, *choices) if words not in known] == []


async def test_three_people_with_three_languages_share_one_game(server, ann):
    ana, uwe = server.member("Ana", locale="es-419"), server.member("Uwe", locale="de")
    await server.member("Olga", organiser=True).slash("club settings", language="de")

    await ana.slash("game new", game="deities", players=3, pace="dos días")
    for member in (ann, uwe):
        await member.slash("game join")
    await ana.slash("game start")
    for member in (ann, ana, uwe):
        await member.slash("game status")

    assert (await server.table()).settings["time"] == "2d"
    assert "ihr seid dran" in text(server.last_post())
    maps = [{"Map", "Mapa", "Karte"} & set(labels(m.panel())) for m in (ann, ana, uwe)]
    assert maps == [{"Map"}, {"Mapa"}, {"Karte"}]


async def test_a_chosen_language_wins_over_discords_until_it_is_given_up(server):
    ana = server.member("Ana", locale="es-ES")

    await ana.slash("language")
    await ana.pick(ana.panel(), menus(ana.panel())[0].options[2].value)
    await server.restart()
    await ana.slash("language")
    chosen = ana.told()
    await ana.pick(ana.panel(), menus(ana.panel())[0].options[0].value)

    assert "**Deutsch**" in chosen
    assert "**Español**" in ana.told()


async def test_a_choice_of_language_holds_from_the_next_click_until_my_data_is_deleted(server):
    ana = server.member("Ana", locale="es-ES")
    await ana.slash("language")

    await ana.pick(ana.panel(), menus(ana.panel())[0].options[1].value)
    await ana.slash("privacy")
    assert "Delete my data" in labels(ana.panel())
    await ana.press(ana.panel(), "Delete my data")
    await ana.press(ana.panel(), "Yes, delete it")
    await ana.slash("language")

    assert "**Español**" in ana.told()


async def test_a_command_is_answered_even_if_its_readers_choice_cannot_be_read(server, monkeypatch):
    def unreadable(database, user_id):
        raise sqlite3.DatabaseError("database disk image is malformed")

    ana = server.member("Ana", locale="es-ES")
    monkeypatch.setattr("storage.people.people.language", unreadable)

    await ana.slash("rules", topic="Archer")

    assert "Arquero" in ana.told()


@pytest.mark.parametrize("typed", ["Armeen", "Armies", "Siege: Armies", "bogenschütze"])
async def test_a_page_of_the_rules_is_found_in_either_language(server, typed):
    uwe = server.member("Uwe", locale="de")

    await uwe.slash("rules", topic=typed)

    assert uwe.told().splitlines()[0].endswith((": Armeen", ": Bogenschütze"))


async def test_every_command_is_described_in_each_language_under_its_english_name(server):
    def parts(part):
        return [part, *(each for child in part.get("options", ()) for each in parts(child))]

    [registration] = server.requests("PUT", "/commands")
    every = [part for command in registration.json for part in parts(command)]
    [auto] = [part for part in every if part["name"] == "battles" and "choices" in part]

    wanted = {"de", "es-ES", "es-419"}
    assert [p["name"] for p in every if not wanted <= set(p["description_localizations"])] == []
    assert [part["name"] for part in every if "name_localizations" in part] == []
    assert auto["choices"][-1]["name_localizations"]["de"] == "alle"


async def test_a_post_says_who_a_player_is_whose_name_cannot_be_drawn(server):
    await start_battle(server, server.member("田中"), server.member("مريم"))

    post = text(server.last_post())

    assert post.count("in the picture is") == 1
    assert "in the picture is \u2068مريم\u2069." in post
