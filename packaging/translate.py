"""Brings a translation up to date with the window's strings, and compiles it for the program.

Run it once to start a language, translate the .ts file, and run it again.
"""

import re
import shutil
from argparse import ArgumentParser
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from checkout import ROOT, Failure, run, run_script
from environment import Environment

FOLDER = ROOT / "assets" / "translations"


def main(arguments: list[str]) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("locale", help="a language, with a country if need be: de, pt_BR")
    locale = parser.parse_args(arguments).locale.replace("-", "_")
    if not re.fullmatch(r"[a-z]{2,3}(_[A-Z][a-z]{3})?(_[A-Z]{2})?", locale):
        parser.error(f"'{locale}' is not a locale like de or pt_BR")
    tools = Environment().prepare().parent
    FOLDER.mkdir(exist_ok=True)
    source = FOLDER / f"kingdom-gui_{locale}.ts"
    extract(source, tools)
    print(compile_translation(source, tools))
    print(f"Translate it in {_tool('linguist', tools)}, then run this again.")


def extract(source: Path, tools: Path) -> None:
    """What the .ts file has translated already is kept."""
    options = ("-extensions", "py", "-no-obsolete", "-source-language", "en")
    run(_tool("lupdate", tools), *options, ROOT / "kingdom_gui", "-ts", source)


def compile_translation(source: Path, tools: Path) -> str:
    """Writes the .qm file beside it; gives the count of what is translated."""
    if faults := _faults(source):
        raise Failure(f"{source}: keep each {{name}} as in English:\n" + "\n".join(faults))
    return run(_tool("lrelease", tools), source).strip()


def _tool(name: str, tools: Path) -> str:
    return shutil.which(f"pyside6-{name}", path=tools) or f"pyside6-{name}"


def _faults(source: Path) -> list[str]:
    """The translations that `str.format` would fail on in the window."""
    return [
        f"  {context.findtext('name')}: '{english}' became '{text}'"
        for context in ElementTree.parse(source).iter("context")
        for message in context.iter("message")
        for english in [message.findtext("source", "")]
        for form in (*message.iter("translation"), *message.iter("numerusform"))
        if (text := (form.text or "").strip()) and _fields(text) != _fields(english)
    ]


def _fields(text: str) -> set[tuple[str, str | None]] | None:
    try:
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}
    except ValueError:
        return None


if __name__ == "__main__":
    run_script(main)
