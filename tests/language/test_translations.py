"""The languages that ship, and what stops a faulty one from shipping."""

import shutil
from collections import defaultdict

import pytest
from babel.messages import Message

from render.language import catalogues
from render.language.catalogues import COMPILED, LANGUAGES, LOCALES
from render.language.current import nearest, speaking
from render.language.words import tr
from rules.core.text.phrases import NAME, either, listed
from rules.core.typed.folding import fold
from tests.language import catalogue, translations
from tests.language.checking import COMPLETE, TRANSLATED, english_in


def keys(messages):
    return {(message.context, message.id) for message in messages if message.id}


@pytest.mark.parametrize("folder", translations.folders(), ids=lambda folder: folder.name)
def test_a_language_is_sound_and_is_what_make_messages_writes(folder):
    assert translations.faults(folder) == []
    assert keys(translations.messages(folder)) == keys(catalogue.template())
    assert (folder / COMPILED).read_bytes() == translations.compiled(folder)


@pytest.mark.parametrize("code", COMPLETE)
def test_nothing_is_left_in_english(code):
    own = translations.messages(LOCALES / code)
    texts = [
        t for m in translations.translated(LOCALES / code) for t in translations.forms(m.string)
    ]

    assert [m.id for m in own if m.id and not translations.is_translated(m)] == []
    assert all((LOCALES / code / f"{game}.md").exists() for game in translations.RULEBOOKS)
    assert [text for text in texts if english_in(text)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_typed_name_means_one_thing_in_its_game(code):
    meanings = defaultdict(set)
    for message in translations.messages(LOCALES / code):
        for place, _ in message.locations if message.context == NAME and message.string else ():
            if "/missions/" not in place:
                for name in (message.id, message.string):
                    meanings[place, fold(name)].add(fold(message.id))

    assert len(meanings) > 100
    assert {key: found for key, found in meanings.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("english", "own", "fault"),
    [
        ("{army} waits.", "{Armee} wartet.", "must have the values ['army']"),
        ("{army} waits.", "Sie wartet.", "must have the values ['army']"),
        ("{army} waits.", "{army wartet.", "stray brace"),
        ("{army} waits.", "{army.name} wartet.", "must have the values"),
        ("{share:.0f} of it", "{share:d} davon", "must have the values"),
        ("Use `/turn`.", "Nimm `/zug`.", "must name the commands ['/turn']"),
        (("{count} day", "{count} days"), ("ein Tag", "{days} Tage"), "must have the values"),
    ],
)
def test_a_wrong_placeholder_is_found(english, own, fault):
    assert fault in translations.mistake(Message(english, own))


def test_a_language_is_added_with_no_code_and_what_it_lacks_is_english(tmp_path, monkeypatch):
    folder = tmp_path / "fr"
    translations.begin(folder)
    own = translations.messages(folder)
    own.add("Play now", "Jouer")
    own.add("Learn", "Apprendre", flags=["fuzzy"])
    translations.write(folder, own)
    (folder / COMPILED).write_bytes(translations.compiled(folder))
    monkeypatch.setitem(LANGUAGES, "fr", catalogues.found_in(tmp_path)["fr"])

    with speaking("fr"):
        assert str(listed([tr("Play now"), tr("Learn"), tr("Rules")])) == "Jouer, Learn et Rules"
    assert catalogues.own_name("fr") == "Français"


def test_a_rulebook_that_lags_behind_the_english_is_found(tmp_path, monkeypatch):
    translations.begin(folder := tmp_path / "fr")
    changed = shutil.copy(translations.RULEBOOKS["siege"], tmp_path / "rulebook.md")
    changed.write_bytes(changed.read_bytes() + b"One more rule.\n")
    monkeypatch.setitem(translations.RULEBOOKS, "siege", changed)

    [fault] = translations.faults(folder)

    assert "siege.md: follow the changes in English" in fault


def test_spain_and_latin_america_both_get_spanish():
    assert [nearest(locale) for locale in ("es-ES", "es-419", "de")] == ["es", "es", "de"]


@pytest.mark.parametrize(
    ("join", "last", "joined"),
    [
        (listed, "**IA**", "Ana e **IA**"),
        (listed, "Hilda", "Ana e Hilda"),
        (listed, "Hierro", "Ana y Hierro"),
        (listed, "Tú y Iván", "Ana y Tú y Iván"),
        (either, "Óscar", "Ana u Óscar"),
        (either, "110", "Ana o 110"),
    ],
)
def test_spanish_lists_sound_right(join, last, joined):
    with speaking("es"):
        assert str(join(["Ana", last])) == joined
