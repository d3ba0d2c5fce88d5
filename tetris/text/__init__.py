"""The words that players read and hear, under the names that Babel extracts. English is the source language."""

from tetris.text.language import CONTEXT, COUNTS, ENGLISH, Language

_language = ENGLISH
_marks: dict[int, int] = {}


def use(language: Language) -> None:
    """Speak this from now on. What it lacks stays English."""
    global _language, _marks
    _language, _marks = language, str.maketrans(",.", language.group + language.decimal)


def current() -> Language:
    return _language


def marked(figures: str) -> str:
    """English figures, with this language's marks for thousands and decimals."""
    return figures if _language is ENGLISH else figures.translate(_marks)


class _Number:
    def __init__(self, value: float) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        return marked(format(self._value, spec))


class _Translation(str):
    """Fills its gaps with numbers as the language writes them."""

    def format(self, *unnamed: object, **values: object) -> str:
        written = {name: _Number(value) if isinstance(value, int | float) else value for name, value in values.items()}
        return str.format(self, *unnamed, **written)


def _(message: str) -> str:
    found = _language.messages.get(message)
    return message.rpartition(CONTEXT)[2] if found is None else _Translation(found)


def pgettext(context: str, message: str) -> str:
    """For one of an English word's meanings."""
    return _(context + CONTEXT + message)


def ngettext(one: str, several: str, count: int) -> str:
    if forms := _language.plurals.get(one):
        count = abs(count)
        return _Translation(forms[int(_language.forms[count if count < COUNTS else 100 + count % 100])])
    return one if count == 1 else several


def N_(message: str) -> str:  # noqa: N802
    """Marks a message in a table; whoever shows it calls `_`."""
    return message


def NP_(context: str, message: str) -> str:  # noqa: N802
    """As `N_`, for one of an English word's meanings."""
    return context + CONTEXT + message


def verbatim(words: str) -> str:
    """A player's own words, which `_` will leave as they are."""
    return CONTEXT + words


def printable(words: str) -> str:
    """With a space for each character that cannot be shown."""
    return "".join(letter if letter.isprintable() else " " for letter in words)


def capitals(words: str) -> str:
    """Turkish keeps the dot on a capital i."""
    return (words.replace("i", "İ") if _language.code == "tr" else words).upper()


def capitalised(words: str) -> str:
    return capitals(words[:1]) + words[1:]


def sentence(words: str) -> str:
    """With a capital and a full stop."""
    return _("{sentence}.").format(sentence=capitalised(words.rstrip(".。")))
