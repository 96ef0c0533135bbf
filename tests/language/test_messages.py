"""Phrases, their marking, and the template."""

import pickle
from io import BytesIO

import pytest
from babel.messages.extract import extract

from render.language.current import nearest
from render.language.words import tr_n
from rules.core.text.phrases import either, named, phrase, source_text, tallied
from tests.language import catalogue, marking, pseudo


def test_every_word_for_players_is_marked_and_every_message_has_exactly_its_values():
    assert marking.faults(catalogue.sources()) == []


def test_the_template_is_what_make_messages_writes():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.written(catalogue.extracted())


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ('phrase("{army} waits.")', "wants ['army']"),
        ('phrase("{army} waits.", amry=1)', "is given ['amry']"),
        ('phrase_n("{count} army", "{count} armies of {side}", 2)', "wants ['count', 'side']"),
        ('phrase(f"{army} waits.")', "must be a literal"),
        ('phrase(", and waits")', "is whole"),
        ('WAITS = tr("It waits.")', "first reader's language"),
        ('Button("Wait", ())', "unmarked words"),
        ('phrase("{who} waits.", who="the enemy")', "unmarked words"),
    ],
)
def test_a_mistake_in_a_message_is_found_without_running_it(code, fault):
    [found] = marking.faults_in(code)

    assert fault in found


def test_a_message_is_extracted_from_within_an_f_string_and_with_its_comment():
    source = (
        b"""# Translators: a heading.\ntext = f"### {tr('Trade')}" + tr_c("of units", "Stack")"""
    )

    found = extract(catalogue.marked_calls, BytesIO(source), catalogue.KEYWORDS, ["Translators:"])

    assert {(text, context, *comments) for _, text, comments, context in found} == {
        ("Trade", None, "Translators: a heading."),
        ("Stack", "of units", "Translators: a heading."),
    }


def test_a_phrase_is_worded_for_whoever_reads_it_wherever_it_was_made():
    made = phrase("Points")
    sent = pickle.loads(pickle.dumps(either([named("Militia"), named("{mine}"), made])))

    with pseudo.spoken():
        worded, source = str(sent), source_text(sent)

    assert str(sent) == source == "Militia, {mine} or Points"
    assert worded == "Ṁíļíţíáíļí, {mine} óŕŕŕ Þóíñţšóí"


def test_counts_and_tallies():
    assert [tr_n("{count} day", "{count} days", n) for n in (0, 1)] == ["0 days", "1 day"]
    assert str(tallied(map(named, ["Archer", "Soldier", "Archer"]))) == "2× Archer, Soldier"
    assert str(phrase("{name} waits.", name="{0} **x**")) == "{0} **x** waits."


def test_the_pseudo_language_is_two_fifths_longer_and_keeps_values_and_commands():
    text = "Press the button, or {name} will use `/turn` for you."

    longer = pseudo.pseudo(text)

    assert len(longer) - len(text) == round(0.4 * (len(text) - len("{name}`/turn`")))
    assert pseudo.unmarked(longer) == ["name"]
    assert pseudo.unmarked(f"{longer.format(name='Ann')} a ğó at B4", ["Ann"]) == ["a", "at"]


def test_a_locale_without_a_language_gets_english():
    with pseudo.installed():
        assert [nearest(locale) for locale in ("el-GR", "en-US", "ja")] == ["el", "en", "en"]
