"""Brings .po files up to date with the program's messages, and compiles them.

It prints what is left to translate as a .po file, which --take reads back once it is filled in.
"""

import re
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import read_mo, write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from checkout import ROOT, Failure, run_script
from messages import all_messages, placeholders

FOLDER = ROOT / "assets" / "translations"

_WIDTH = 100
_DATE_FORM = re.compile(r"[dMyHm ,:]*MMM[dMyHm ,:]*")
_DATE_ADVICE = "A date: d day, ddd or dddd weekday, MMM or MMMM month, yyyy year, HH:mm time."

Key = tuple[str | None, tuple[str, ...]]


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", help="a language, with a country if need be: de, pt_BR")
    parser.add_argument("--take", type=Path, metavar="FILE", help="translations to put in")
    given = parser.parse_args(arguments)
    try:
        source = FOLDER / f"{Locale.parse(given.language.replace('-', '_'))}.po"
    except (ValueError, UnknownLocaleError):
        parser.error(f"'{given.language}' is not a language like de or pt_BR")
    is_new = not source.exists()
    to_do = update(source, template(), given.take)
    done, total = compile_translation(source)
    if done < total and not is_new:
        write_po(sys.stdout.buffer, to_do, width=_WIDTH, omit_header=True)
        sys.stdout.flush()
    print(f"{source}: {done} of {total} messages are translated.", file=sys.stderr)


def template() -> Catalog:
    catalogue = Catalog(project="Kingdom GUI")
    for file, text, plural, meaning in all_messages():
        place = (file.relative_to(ROOT).as_posix(), 0)  # a line would change with every edit
        added = catalogue.add((text, plural) if plural else text, None, [place], context=meaning)
        added.flags.discard("python-format")  # "50% of" is no format of ours
        added.auto_comments = [_DATE_ADVICE] if _DATE_FORM.fullmatch(text) else []
    return catalogue


def update(source: Path, wanted: Catalog, take: Path | None = None) -> Catalog:
    """Gives what is left to translate, and as obsolete the translations that were dropped."""
    catalogue = _read(source) if source.exists() else _blank(source.stem)
    catalogue.obsolete.clear()
    before = _messages(catalogue)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    taken = _messages(_read(take, source.stem)) if take else {}
    to_do = Catalog(source.stem)
    to_do.mime_headers = catalogue.mime_headers  # for its plural forms, which may not be Babel's
    for key, message in _messages(catalogue).items():
        if key in taken and any(_forms(taken[key].string)):
            forms = _forms(taken[key].string)[: catalogue.num_plurals]
            message.string = forms if message.pluralizable else forms[0]
            message.flags.discard("fuzzy")
        elif key not in before and any(_forms(message.string)):  # only its plural is new
            message.flags.add("fuzzy")
        if not _is_done(message):
            to_do[message.id] = message
    to_do.obsolete = catalogue.obsolete
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as file:
        write_po(file, catalogue, width=_WIDTH, ignore_obsolete=True)
    return to_do


def compile_translation(source: Path) -> tuple[int, int]:
    """Writes the .mo file beside it; gives how many messages are translated, and of how many."""
    catalogue = _read(source)
    if changed := list(_changed_placeholders(catalogue)):
        raise Failure(f"{source}: keep each {{name}} as in English:\n" + "\n".join(changed))
    source.with_suffix(".mo").write_bytes(_compiled(catalogue))
    return sum(map(_is_done, _messages(catalogue).values())), len(catalogue)


def faults(source: Path, wanted: Catalog) -> Iterator[str]:
    """All that keeps a translation from being shipped."""
    catalogue = _read(source)
    held, needed = _messages(catalogue), _messages(wanted)
    yield from (f"missing: {_named(key)}" for key in needed if key not in held)
    for key, message in held.items():
        if key not in needed or not _is_done(message):
            fault = "stale" if key not in needed else "fuzzy" if message.fuzzy else "missing"
            yield f"line {message.lineno}: {fault}: {_named(key)}"
    yield from _changed_placeholders(catalogue)
    shipped = source.with_suffix(".mo")
    if not shipped.exists() or _content(shipped.read_bytes()) != _content(_compiled(catalogue)):
        yield f"{shipped.name} is not compiled from {source.name} as it is now"


def _blank(language: str) -> Catalog:
    comment = "# The messages of Kingdom GUI; see docs/developing/translating.md."
    return Catalog(language, header_comment=comment, project="Kingdom GUI", fuzzy=False)


def _read(source: Path, language: str | None = None) -> Catalog:
    try:
        with source.open(encoding="utf-8-sig") as file:
            return read_po(file, language, abort_invalid=True)
    except (OSError, PoFileError, UnicodeDecodeError) as fault:
        raise Failure(f"{source}: {fault}") from None


def _compiled(catalogue: Catalog) -> bytes:
    file = BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def _content(compiled: bytes) -> object:
    """The bytes themselves differ from one compiler to the next."""
    catalogue = read_mo(BytesIO(compiled))
    texts = {key: _forms(each.string) for key, each in _messages(catalogue).items()}
    return catalogue.plural_forms, texts


def _messages(catalogue: Catalog) -> dict[Key, Message]:
    return {(each.context, _forms(each.id)): each for each in catalogue if each.id}


def _named(key: Key) -> str:
    meaning, (text, *_) = key
    return f"'{text}' ({meaning})" if meaning else f"'{text}'"


def _is_done(message: Message) -> bool:
    return all(_forms(message.string)) and not message.fuzzy


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _changed_placeholders(catalogue: Catalog) -> Iterator[str]:
    """A plural's form may leave out the count, as "a crown" does; but not its last form."""
    for (_, english), message in _messages(catalogue).items():
        fields = [placeholders(form) or set() for form in english]
        count = {("count", "")} if message.pluralizable else set()
        forms = () if message.fuzzy else _forms(message.string)
        for number, text in enumerate(forms, 1):
            needed = fields[-1] if number == len(forms) else set.intersection(*fields) - count
            found = placeholders(text)
            if text and (found is None or not needed <= found <= set.union(count, *fields)):
                yield f"line {message.lineno}: '{english[-1]}' became '{text}'"


if __name__ == "__main__":
    run_script(main)
