"""Brings a language's .po file up to date with the program's messages, and compiles it.

Run it once to start a language, translate the file, and run it again.
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from checkout import ROOT, Failure, run_script
from messages import all_messages, placeholders

FOLDER = ROOT / "assets" / "translations"


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("language", help="a language, with a country if need be: de, pt_BR")
    language = parser.parse_args(arguments).language
    try:
        source = FOLDER / f"{Locale.parse(language.replace('-', '_'))}.po"
    except (ValueError, UnknownLocaleError):
        parser.error(f"'{language}' is not a language like de or pt_BR")
    update(source, template())
    done, total = compile_translation(source)
    print(f"{source}: {done} of {total} messages are translated.")


def template() -> Catalog:
    catalogue = Catalog(project="Kingdom GUI")
    for file, text, plural, meaning in all_messages():
        place = (file.relative_to(ROOT).as_posix(), 0)  # a line would change with every edit
        added = catalogue.add((text, plural) if plural else text, None, [place], context=meaning)
        added.flags.discard("python-format")  # "50% of" is no format of ours
    return catalogue


def update(source: Path, wanted: Catalog) -> None:
    """What the file has translated already is kept."""
    catalogue = _read(source) if source.exists() else _blank(source.stem)
    catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
    source.parent.mkdir(parents=True, exist_ok=True)
    with source.open("wb") as file:
        write_po(file, catalogue, width=100)


def compile_translation(source: Path) -> tuple[int, int]:
    """Writes the .mo file beside it; gives how many messages are translated, and of how many."""
    catalogue = _read(source)
    if faults := list(_changed_placeholders(catalogue)):
        raise Failure(f"{source}: keep each {{name}} as in English:\n" + "\n".join(faults))
    with source.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)
    done = sum(all(_forms(each.string)) and not each.fuzzy for each in catalogue if each.id)
    return done, len(catalogue)


def _blank(language: str) -> Catalog:
    comment = "# The messages of Kingdom GUI; see docs/developing/translating.md."
    return Catalog(language, header_comment=comment, project="Kingdom GUI", fuzzy=False)


def _read(source: Path) -> Catalog:
    try:
        with source.open(encoding="utf-8-sig") as file:
            return read_po(file, abort_invalid=True)
    except (PoFileError, UnicodeDecodeError) as fault:
        raise Failure(f"{source}: {fault}") from None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _changed_placeholders(catalogue: Catalog) -> Iterator[str]:
    """A form of a plural may leave out the count, as "a crown" does."""
    for message in catalogue:
        if not message.id or message.fuzzy:
            continue
        english = _forms(message.id)
        fields = [placeholders(form) or set() for form in english]
        count = {("count", "")} if message.pluralizable else set()
        needed, allowed = set.intersection(*fields) - count, set.union(*fields) | count
        for text in filter(None, _forms(message.string)):
            found = placeholders(text)
            if found is None or not needed <= found <= allowed:
                yield f"  line {message.lineno}: '{english[-1]}' became '{text}'"


if __name__ == "__main__":
    run_script(main)
