"""Messages in the reader's language, at once: gettext's `gettext`, `ngettext` and `pgettext`.

They are for code that runs each time that something is shown. Whatever is made at import, or
cached, holds a `Phrase` instead.
"""

from rules.core.text.phrases import READER, phrase_c, phrase_n


def tr(text: str, /, **values: object) -> str:
    return READER.get().translations.gettext(text).format_map(values)


def tr_n(one: str, many: str, count: int, /, **values: object) -> str:
    """Return the form that fits a count. Either form may use it, as `{count}`."""
    return str(phrase_n(one, many, count, **values))


def tr_c(context: str, text: str, /, **values: object) -> str:
    """Return a message that is too short to translate without knowing where it stands."""
    return str(phrase_c(context, text, **values))
