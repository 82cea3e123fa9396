"""A variant that is being written: checked at every change, and saved as it goes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from kingdom_gui.core.errors import InputError, quoted
from kingdom_gui.core.formats.schema import error_at
from kingdom_gui.core.formats.yaml_reader import YamlMap, parse_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.own_files import VariantFiles
from kingdom_gui.core.rulesets.yaml_editing import ABSENT, edited, with_value
from kingdom_gui.core.system.files import read_text, safe_name, write_atomically
from kingdom_gui.core.system.spare_names import set_aside
from kingdom_gui.core.wording import tr, translated

Change = tuple[Sequence[str], Any]


@dataclass(frozen=True)
class Version:
    """A text with its ruleset or its problem.

    `values` are all of its keys, inherited ones too. They are unknown for a text that was
    typed wrongly, but follow a form through values that clash.
    """

    text: str
    ruleset: Ruleset | None = None
    problem: InputError | None = None
    values: Mapping[str, Any] | None = None


class VariantDocument:
    """One variant's file. It only ever takes a valid text; an invalid one waits beside it."""

    def __init__(self, files: VariantFiles, path: Path, text: str, *, is_new: bool) -> None:
        self._files = files
        self.path = path
        self.is_saved = not is_new
        # Once games or other variants may refer to the id, it no longer follows the name.
        self.id_follows_name = is_new
        self._valid_text = text
        self._made_ids = {str(parse_yaml(text).find("id"))} if is_new else set()

    @classmethod
    def copy_of(cls, files: VariantFiles, ruleset: Ruleset, name: str) -> Self:
        """A new variant with every key written out. It has no file until it is saved."""
        free_id, name = files.free_names(_id_for(name), name[:80])
        data = ruleset.as_data() | {"id": free_id, "name": name}
        data["summary"] = translated(ruleset.summary)
        del data["card"]
        return cls(files, files.free_path(free_id), dump_yaml(data), is_new=True)

    @classmethod
    def opened(cls, files: VariantFiles, path: Path) -> Self:
        """Raises InputError if the file holds no text."""
        return cls(files, path, read_text(path), is_new=False)

    def latest(self) -> Version:
        """Where the author left off."""
        with suppress(InputError, OSError):
            if self._invalid_path.stat().st_mtime_ns >= self.path.stat().st_mtime_ns:
                return self.checked(read_text(self._invalid_path))
        return self.checked(self._valid_text)

    def checked(self, text: str, values: Mapping[str, Any] | None = None) -> Version:
        try:
            document = parse_yaml(text)
            ruleset = self._files.catalogue.read(document, self.path)
            self._check_id(ruleset, document)
        except InputError as problem:
            return Version(text, problem=problem, values=values)
        return Version(text, ruleset, values=ruleset.as_data())

    def changed(self, version: Version, changes: Sequence[Change]) -> Version:
        """The version with these keys set; None takes a key away."""
        text, values = version.text, version.values or {}
        removal = ABSENT if parse_yaml(text).find("extends") is None else None
        for path, value in [*changes, *self._id_change(values, changes)]:
            text = edited(text, path, removal if value is None else value)
            values = with_value(values, path, ABSENT if value is None else value)
        return self.checked(text, values)

    def save(self, version: Version) -> Path | None:
        """Raises OSError. If the file was changed elsewhere, says where that version went."""
        if version.ruleset is None:
            if not self.is_saved:
                self._write(self._valid_text, self.path.stem)
            write_atomically(self._invalid_path, version.text)
            return None
        self._invalid_path.unlink(missing_ok=True)
        return self._write(version.text, version.ruleset.id)

    def remove(self) -> Path:
        """Says where the file went; raises OSError."""
        kept = set_aside(self.path)
        self._files.note_file(self.path)
        self._invalid_path.unlink(missing_ok=True)
        return kept

    @property
    def _invalid_path(self) -> Path:
        return self.path.with_name(f".{self.path.name}.draft")

    def _write(self, text: str, ruleset_id: str) -> Path | None:
        if self.is_saved and text == self._valid_text and self.path.exists():
            return None
        kept = set_aside(self.path) if self._is_changed_elsewhere() else None
        renames = self.id_follows_name and self.path.stem != safe_name(ruleset_id)
        path = self._files.free_path(ruleset_id) if renames or not self.is_saved else self.path
        write_atomically(path, text)
        if self.is_saved and path != self.path:
            self.path.unlink(missing_ok=True)
            self._files.note_file(self.path)
        self.path, self._valid_text, self.is_saved = path, text, True
        self._files.note_file(path)
        return kept

    def _is_changed_elsewhere(self) -> bool:
        try:
            return self.is_saved and read_text(self.path) != self._valid_text
        except InputError:
            return self.path.exists()

    def _check_id(self, ruleset: Ruleset, document: YamlMap) -> None:
        for other in self._files.listing.entries:
            is_own_file = self.is_saved and other.path == self.path
            if other.ruleset.id == ruleset.id and not is_own_file:
                cause = tr(
                    "{name} has this id already; choose another", name=quoted(other.ruleset.name)
                )
                raise error_at(document, ["id"], cause)

    def _id_change(self, values: Mapping[str, Any], changes: Sequence[Change]) -> list[Change]:
        latest = {tuple(path): value for path, value in changes}
        name = latest.get(("name",))
        if name and self.id_follows_name and latest.get(("id",), values["id"]) in self._made_ids:
            free_id, _ = self._files.free_names(_id_for(name), name, self.path)
            self._made_ids.add(free_id)
            return [(["id"], free_id)]
        return []


def _id_for(name: str) -> str:
    return safe_name(name).lower()
