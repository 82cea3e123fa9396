"""Every sentence that a player reads passes through here, whole and with named arguments.

Only the window chooses a language, so commands and their JSON stay English.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from gettext import NullTranslations
from string import Formatter

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def speaking(catalogue: NullTranslations) -> Iterator[None]:
    """For a few words in another language than the window's."""
    usual = _catalogue
    use_catalogue(catalogue)
    try:
        yield
    finally:
        use_catalogue(usual)


def tr(message: str, /, **values: object) -> str:
    """`tr("{name} wins", name=name)`. The message is a literal, so that it can be extracted."""
    text = _catalogue.gettext(message)
    return _filled(text, values) if values else text


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """`tr_plural("{count} crown", "{count} crowns", crowns)`."""
    return _filled(_catalogue.ngettext(one, many, abs(count)), {"count": count, **values})


def tr_as(meaning: str, message: str, /, **values: object) -> str:
    """For a word that English uses for two things: `tr_as("verb", "Score")`."""
    return _filled(_catalogue.pgettext(meaning, message), values)


def tr_later(message: str) -> str:
    """Marks a message in a table that is made before the language is known; see `translated`."""
    return message


def translated(text: str) -> str:
    """A message marked by `tr_later`, or a shipped ruleset's text. Any other stays as it is."""
    return _catalogue.gettext(text) if text else text


def numeral(number: float, form: str = ".1f") -> str:
    """As `format` writes it, but with the language's marks: 1,234.5 is 1.234,5 in German."""
    marks = {".": tr_as("decimal mark", "."), ",": tr_as("mark between thousands", ",")}
    return format(number, form).translate(str.maketrans(marks))


def signed(number: int) -> str:
    """`+3`, or `−3` with a real minus."""
    return f"{number:+}".replace("-", "−")


def percent(hundredths: int) -> str:
    return tr("{number}%", number=hundredths)


def ordinal(number: int) -> str:
    if number == 1:
        return tr("1st")
    match 0 if 10 < number % 100 < 14 else number % 10:
        case 1:
            return tr("{number}st", number=number)
        case 2:
            return tr("{number}nd", number=number)
        case 3:
            return tr("{number}rd", number=number)
    return tr("{number}th", number=number)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    *others, last = [str(item) for item in items] or [""]
    return tr("{others} and {last}", others=", ".join(others), last=last) if others else last


def either(items: Iterable[object]) -> str:
    """`a`, `a or b`, `a, b or c`."""
    *others, last = [str(item) for item in items] or [""]
    return tr("{others} or {last}", others=", ".join(others), last=last) if others else last


class _Figures(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return numeral(value, format_spec)
        return format(value, format_spec)


def _filled(text: str, values: Mapping[str, object]) -> str:
    """Few messages have decimals or thousands, and `str.format` is much quicker for the rest."""
    has_marks = ":." in text or ":," in text
    return _Figures().vformat(text, (), values) if has_marks else text.format_map(values)
