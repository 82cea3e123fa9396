"""The people who play here. Records keep the names they were saved with; this says who was who."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.schema import FORMAT, Model, Name, check_format, validate
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.play.record import YOU, Colour, Seat
from kingdom_gui.core.play.ruleset import FormatNumber
from kingdom_gui.core.system import paths
from kingdom_gui.core.system.files import write_atomically
from kingdom_gui.core.system.spare_names import set_aside


def person(name: str) -> str:
    """The same for every spelling of a name, whatever its case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


class Player(Model):
    """Games that were saved under a name in `also` count as this player's."""

    name: Name
    colour: Colour | None = None
    also: tuple[Name, ...] = ()

    @property
    def other_names(self) -> list[str]:
        return [name for name in self.also if person(name) != person(self.name)]

    def is_called(self, name: str) -> bool:
        return person(name) in map(person, (self.name, *self.also))


class Roster(Model):
    """Those who played last come first. A method that is given a new name adds its player."""

    format: FormatNumber = FORMAT
    players: tuple[Player, ...] = ()

    @cached_property
    def renames(self) -> dict[str, str]:
        """For each `person` who was renamed or merged, the name to show."""
        renamed = (each for each in reversed(self.players) if each.also)
        return {person(name): each.name for each in renamed for name in (each.name, *each.also)}

    @property
    def your_seat(self) -> Seat:
        """The profile: the player who is “You”, or was so before being renamed."""
        you = self.player(YOU)
        return Seat(name=you.name, colour=you.colour)

    def find(self, name: str) -> Player | None:
        return next((each for each in self.players if each.is_called(name)), None)

    def player(self, name: str) -> Player:
        return self.find(name) or Player(name=name)

    def with_seats(self, seats: Iterable[Seat]) -> "Roster":
        """These have just sat down. `Ann` takes the place of `ann`, unless that was chosen."""
        seated: dict[str, Player] = {}
        for seat in seats:
            known = self.player(seat.name)
            is_careless = not known.also and (known.name.islower() or known.name.isupper())
            name = seat.name if is_careless else known.name
            colour = seat.colour or known.colour
            seated[person(name)] = Player(name=name, colour=colour, also=known.also)
        others = (each for each in self.players if person(each.name) not in seated)
        return Roster(players=(*seated.values(), *others))

    def renamed(self, name: str, new_name: str) -> "Roster":
        """If the new name is another player's, the two become one."""
        old = self.player(name)
        other = self.find(new_name)
        other = Player(name=new_name) if other is None or other == old else other
        names = dict.fromkeys([*other.also, old.name, *old.also])
        also = tuple(each for each in names if each != other.name)
        new = Player(name=other.name, colour=other.colour or old.colour, also=also)
        return self._replacing([old, other], new)

    def separated(self, other_name: str) -> "Roster":
        """That name is a player of its own again, with the games that were saved under it."""
        old = self.player(other_name)
        also = tuple(each for each in old.also if person(each) != person(other_name))
        kept = Player(name=old.name, colour=old.colour, also=also)
        return self._replacing([old], kept, Player(name=other_name))

    def coloured(self, name: str, colour: Colour | None) -> "Roster":
        old = self.player(name)
        return self._replacing([old], Player(name=old.name, colour=colour, also=old.also))

    def without(self, name: str) -> "Roster":
        return self._replacing([self.player(name)])

    def _replacing(self, old: list[Player], *new: Player) -> "Roster":
        at = next((at for at, each in enumerate(self.players) if each in old), len(self.players))
        others = [each for each in self.players if each not in old]
        return Roster(players=(*others[:at], *new, *others[at:]))


def roster_file() -> Path:
    return paths.home() / "players.yaml"


def read_roster() -> Roster:
    """Raises InputError."""
    if not roster_file().exists():
        return Roster()
    document = read_yaml(roster_file())
    check_format(document)
    return validate(Roster, document)


def load_roster() -> Roster:
    """An empty one if its file cannot be read."""
    try:
        return read_roster()
    except (InputError, OSError):
        return Roster()


def roster_text(roster: Roster) -> str:
    return dump_yaml({"format": FORMAT} | roster.model_dump(mode="json", exclude_defaults=True))


def save_roster(roster: Roster) -> None:
    """A file that cannot be read is set aside, not written over. Raises OSError."""
    try:
        read_roster()
    except InputError:
        set_aside(roster_file())
    write_atomically(roster_file(), roster_text(roster))


def remember_players(seats: Iterable[Seat]) -> None:
    """Their game holds their names too, so a failure here loses nothing."""
    with suppress(InputError, OSError):
        roster = read_roster()
        seated = roster.with_seats(seat for seat in seats if seat.is_human)
        if seated.players != roster.players:
            write_atomically(roster_file(), roster_text(seated))
