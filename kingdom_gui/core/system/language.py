"""Finding and loading a translation. Only the window does, and the workers that it starts."""

from collections.abc import Iterable
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from kingdom_gui.core.system import paths
from kingdom_gui.core.wording import use_catalogue

_in_use: Path | None = None


def find_translation(wanted: Iterable[str]) -> Path | None:
    """The file for the first of these languages, such as `de-AT`, that we have; None is English."""
    files = {f.stem.lower(): f for f in _folder().glob("*.mo")}
    for tag in wanted:
        name = tag.partition(".")[0].strip().lower().replace("-", "_")
        language = name.partition("_")[0]
        if (file := files.get(name) or files.get(language)) or language in ("en", "c"):
            return file
    return None


def use_translation(path: Path | None) -> None:
    global _in_use
    _in_use = path
    if path is None:
        use_catalogue(NullTranslations())
    else:
        with path.open("rb") as file:
            use_catalogue(GNUTranslations(file))


def translation_in_use() -> Path | None:
    return _in_use


def _folder() -> Path:
    return paths.shipped("assets") / "translations"
