"""The user's own rulesets on disk. A file that gives way to another is set aside, never erased."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.catalogue import Catalogue, Listed, yaml_files
from kingdom_gui.core.rulesets.yaml_editing import edited
from kingdom_gui.core.system.files import read_text, safe_name, write_atomically
from kingdom_gui.core.system.spare_names import numbered, set_aside, unused_path


@dataclass(frozen=True)
class Arrival:
    """A ruleset to install. `rival` is the one that has its id already."""

    ruleset: Ruleset
    text: str
    rival: Listed | None

    @property
    def is_installed(self) -> bool:
        return self.rival is not None and self.rival.ruleset.as_data() == self.ruleset.as_data()


class VariantFiles:
    """`listing` is read once. Methods that write raise OSError."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.listing = catalogue.listing()

    def note_file(self, path: Path) -> None:
        """Brings `listing` up to date for one file that has been written or taken away."""
        entries = [each for each in self.listing.entries if each.path != path]
        with suppress(InputError):
            entries.append(Listed(self.catalogue.load_file(path), path, shipped=False))
        own = sorted((each for each in entries if not each.shipped), key=lambda each: each.path)
        self.listing.entries = [*(each for each in entries if each.shipped), *own]

    def broken(self) -> list[Path]:
        """The user's files that cannot be played."""
        valid = {each.path for each in self.listing.entries}
        return [path for path in yaml_files(self.catalogue.user_folder) if path not in valid]

    def examine(self, path: Path) -> Arrival:
        """Reads a file from elsewhere, and changes nothing; raises InputError."""
        text = read_text(path)
        document = parse_yaml(text, str(path))
        ruleset = self.catalogue.read(document, path)
        # What it extends may not come with it.
        whole = text if document.find("extends") is None else ruleset.as_yaml()
        rival = next((each for each in self.listing.entries if each.ruleset.id == ruleset.id), None)
        return Arrival(ruleset, whole, rival)

    def install(self, arrival: Arrival, *, replace: bool = False) -> Listed:
        """Beside any rival, under a new id and name; with `replace`, in a user's rival's place."""
        text, ruleset, rival = arrival.text, arrival.ruleset, arrival.rival
        if rival is not None and replace and not rival.shipped:
            set_aside(rival.path)
            path = rival.path
        elif rival is not None:
            free_id, name = self.free_names(ruleset.id, ruleset.name)
            text = edited(edited(text, ["id"], free_id), ["name"], name)
            path = self.free_path(free_id)
        else:
            path = self.free_path(ruleset.id)
        write_atomically(path, text)
        self.note_file(path)
        return Listed(self.catalogue.load_file(path), path, shipped=False)

    def free_names(self, wanted_id: str, name: str, own: Path | None = None) -> tuple[str, str]:
        """An id and a name like these that no ruleset has, the one in the file `own` aside."""
        others = [each.ruleset for each in self.listing.entries if each.path != own]
        ids, names = {each.id for each in others}, {each.name for each in others}
        free_id = next(each for each in numbered(wanted_id, "-") if each not in ids)
        return free_id, next(each for each in numbered(name, " ") if each not in names)

    def free_path(self, ruleset_id: str) -> Path:
        return unused_path(self.catalogue.user_folder, safe_name(ruleset_id))


def exported(ruleset: Ruleset) -> str:
    """The text of one file that needs no other."""
    heading = "# A variant for Kingdom GUI. To install it, open it or drop it on the window.\n"
    return heading + ruleset.as_yaml()
