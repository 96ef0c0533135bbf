"""`make messages`: bring the template and each language up to date, and compile them.

With a code, such as `fr` or `pt-BR`, it begins that language.
"""

import argparse
import re
import sys
from copy import deepcopy
from functools import cache
from io import BytesIO
from string import Formatter
from zlib import crc32

import discord
from babel.lists import format_list
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from unicode_rbnf import RbnfEngine

from render.language.catalogues import COMPILED, LOCALES, OWN_NAME, locale_of
from rules.core.rulebook import RULEBOOK, read_topics
from rules.core.text.phrases import NAME
from rules.core.typed.terms import SPELT_NUMBERS, TYPED
from tests.language import catalogue

RULEBOOKS = {p.parent.name: p for p in sorted(catalogue.ROOT.glob("rules/*/rulebook.md"))}
MESSAGES = "warpost.po"
_ABOUT = {"project": "Warpost", "version": "0", "fuzzy": False} | dict.fromkeys(
    ("msgid_bugs_address", "last_translator", "language_team"), "none"
)
"""In place of Babel's blanks to fill in."""


def folders():
    return sorted(path.parent for path in LOCALES.glob(f"*/{MESSAGES}"))


@cache
def messages(folder):
    with (folder / MESSAGES).open("rb") as file:
        return read_po(file, ignore_obsolete=True, abort_invalid=True)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def is_translated(message):
    return all(forms(message.string)) and not message.fuzzy


def stamp(game):
    """Return the first line of a translated rulebook, which says what it was translated from."""
    return f"<!-- Follows the English rulebook {crc32(RULEBOOKS[game].read_bytes()):08x} -->"


def _passages(path):
    return [p.text for t in read_topics(path.read_text("utf-8"), {}) for p in (t.title, t.text)]


def _rulebooks(folder):
    return {game: path for game in RULEBOOKS if (path := folder / f"{game}.md").exists()}


def translated(folder):
    """Return a language's messages that are not left to English, and its rulebooks' passages."""
    found = [message for message in messages(folder) if message.id and is_translated(message)]
    for game, path in _rulebooks(folder).items():
        pairs = zip(_passages(RULEBOOKS[game]), _passages(path), strict=False)
        found += [Message(english, own, context=RULEBOOK) for english, own in pairs]
    return found


def _values(text):
    return {part[1:] for part in Formatter().parse(text) if part[1] is not None}


def _commands(text):
    return set(re.findall(r"`(/\w+)", text))


def mistake(message):
    """Say what is wrong with a translation, if anything. A plural may do without its `{count}`."""
    english, optional = forms(message.id), _values("{count}" if message.pluralizable else "")
    if message.context == NAME:
        return None
    wanted = [_values(form) - optional for form in english]
    for text in forms(message.string):
        try:
            given = _values(text) - optional
        except ValueError:
            return f"has a stray brace: {text!r}"
        if not set.intersection(*wanted) <= given <= set.union(*wanted):
            return f"must have the values {sorted(name for name, *_ in wanted[-1])}: {text!r}"
        if _commands(text) != _commands(english[-1]):
            return f"must name the commands {sorted(_commands(english[-1]))}: {text!r}"
    return None


def faults(folder):
    """Return all that stops a language from being compiled."""
    found = []
    for game, path in _rulebooks(folder).items():
        if len(_passages(path)) != len(_passages(RULEBOOKS[game])):
            return [f"{path} must have the same sections as {RULEBOOKS[game]}"]
        if not path.read_text("utf-8").startswith(stamp(game)):
            found += [f"{path}: follow the changes in English, then begin with {stamp(game)}"]
    return found + [f"{folder}: a translation {m}" for m in map(mistake, translated(folder)) if m]


def _empty(folder):
    """It does not have today's date, so that the compiled file changes only with its source."""
    return Catalog(
        locale_of(folder.name),
        **_ABOUT,
        creation_date=messages(folder).creation_date,
        revision_date=messages(folder).revision_date,
    )


def _number_words(folder):
    speller = RbnfEngine.for_language(locale_of(folder.name).language)
    for number in SPELT_NUMBERS:
        spelt = set(speller.format_number(number).text_by_ruleset.values())
        spelt |= {word.replace("ü", "ue").replace("ö", "oe") for word in spelt}
        yield Message(str(number), ", ".join(sorted(spelt)), context=TYPED)


def _from_babel(folder):
    """Yield the language's name, and how it ends a list, for which a translation may be given."""
    locale, (context, english) = locale_of(folder.name), OWN_NAME
    yield Message(
        english, locale.display_name[0].upper() + locale.display_name[1:], context=context
    )
    for word, style in (("and", "standard"), ("or", "or")):
        own = format_list(["{others}", "{last}"], style, locale)
        yield Message(f"{{others}} {word} {{last}}", own, context="a list")


def compiled(folder):
    whole, file = _empty(folder), BytesIO()
    for message in (*translated(folder), *_number_words(folder), *_from_babel(folder)):
        whole[message.id] = message
    write_mo(file, whole)
    return file.getvalue()


def write(folder, own):
    with (folder / MESSAGES).open("wb") as file:
        write_po(file, own, width=100, include_lineno=False, ignore_obsolete=True)
    messages.cache_clear()


def begin(folder):
    """The rulebooks are copied, to be translated in place."""
    folder.mkdir()
    header = "# Warpost's messages. docs/translating.md says how to work on them."
    write(folder, Catalog(locale_of(folder.name), None, header, **_ABOUT))
    for game, path in RULEBOOKS.items():
        (folder / f"{game}.md").write_bytes(f"{stamp(game)}\n\n".encode() + path.read_bytes())


def update(folder):
    """A changed message keeps its old translation as a guess, marked as fuzzy, and is not used."""
    own = messages(folder)
    own.update(deepcopy(catalogue.template()), update_creation_date=False)
    write(folder, own)


def main():
    locales = {code for each in discord.Locale for code in (each.value, each.value.split("-")[0])}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", nargs="?", choices=sorted(locales - {"en", "en-GB", "en-US"}))
    if (code := parser.parse_args().code) and not (LOCALES / code).exists():
        begin(LOCALES / code)
    catalogue.TEMPLATE.write_bytes(catalogue.written(catalogue.extracted()))
    for folder in folders():
        update(folder)
        if found := faults(folder):
            sys.exit("\n".join(found))
        (folder / COMPILED).write_bytes(compiled(folder))
        left = sum(not is_translated(message) for message in messages(folder) if message.id)
        print(f"{folder.name}: {left} of {len(messages(folder))} messages are left in English.")


if __name__ == "__main__":
    main()
