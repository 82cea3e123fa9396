"""Finding and loading a translation. Only the window does, and the workers that it starts."""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import speaking, tr_as, use_catalogue

_in_use: Path | None = None


def find_translation(wanted: Iterable[str]) -> Path | None:
    """The file for the first of these languages, such as `de-AT`, that we have; None is English."""
    files = {file.stem.lower(): file for file in _translations()}
    for tag in wanted:
        name = tag.partition(".")[0].strip().lower().replace("-", "_")
        language = name.partition("_")[0]
        if (file := files.get(name) or files.get(language)) or language in ("en", "c"):
            return file
    return None


def use_translation(path: Path | None) -> None:
    global _in_use
    _in_use = path
    use_catalogue(catalogue_of(path))


def translation_in_use() -> Path | None:
    return _in_use


def language_in_use() -> str:
    return language_of(_in_use)


def language_of(translation: Path | None) -> str:
    return translation.stem if translation else "en"


def language_names() -> dict[str, str]:
    """Every language that we have, in its own words: `de` is Deutsch."""
    names = {}
    for translation in (None, *_translations()):
        with speaking(catalogue_of(translation)):
            names[language_of(translation)] = tr_as("the name of your own language", "English")
    return names


def catalogue_of(translation: Path | None) -> NullTranslations:
    if translation is None:
        return NullTranslations()
    with translation.open("rb") as file:
        return GNUTranslations(file)


def _translations() -> list[Path]:
    return sorted(_folder().glob("*.mo"))


def _folder() -> Path:
    return paths.shipped("assets") / "translations"
