"""The wealth sheet: buildings, ships, bonuses and cash, less unpaid loans."""

from collections import Counter
from dataclasses import dataclass, fields, replace

from kingdom_gui.core.errors import IllegalMove
from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import nouns
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Wealth
from kingdom_gui.games.le_havre.rules.ruleset import Loans
from kingdom_gui.games.le_havre.rules.state import Notice, Outcome, State, Topic


@dataclass(frozen=True)
class Sheet:
    """All in francs, except `loans`, which counts the cards."""

    buildings: int = 0
    ships: int = 0
    bonuses: int = 0
    cash: int = 0
    loans: int = 0

    def total(self, loans: Loans) -> int:
        return self.buildings + self.ships + self.bonuses + self.cash - loans.penalty * self.loans


LINES = tuple(line.name for line in fields(Sheet))


def bonuses(state: State) -> dict[str, int]:
    """For each of the player's bonus buildings. It counts itself, if its type is one it rewards."""
    owned = {key: state.set_up.buildings[key] for key in state.harbour.owned_by(Owner.PLAYER)}
    types = Counter(card.type for card in owned.values())
    return {
        key: sum(points * types[kind] for kind, points in card.bonus.items())
        for key, card in owned.items()
        if card.bonus
    }


def counted_sheet(state: State) -> Sheet:
    """What the program can count by itself."""
    if state.set_up.is_simple:
        return Sheet()
    owned = state.harbour.owned_by(Owner.PLAYER)
    return Sheet(
        buildings=sum(state.set_up.buildings[key].value for key in owned),
        ships=sum(ship.value for ship in state.harbour.fleet),
        bonuses=sum(bonuses(state).values()),
    )


def sheet(state: State) -> Sheet:
    """The program's count, with the lines that the player gave in place of its own."""
    return replace(counted_sheet(state), **state.sheet)


def score(state: State) -> int | None:
    """None until the player has counted what only they can see."""
    return sheet(state).total(state.set_up.rules.loans) if state.sheet else None


def fill_in(state: State, move: Wealth) -> Outcome:
    if not state.is_over:
        raise IllegalMove(tr("wealth is counted after the final action"))
    names = [line for line, _ in move.lines]
    for line in names:
        if line not in LINES:
            raise IllegalMove(nouns.LINE.unknown(line, LINES))
        if names.count(line) > 1:
            raise IllegalMove(nouns.LINE.twice(line))
    if "cash" not in names:
        raise IllegalMove(tr("give your cash too, like 'wealth cash 40 loans 1'"))
    state = replace(state, sheet=dict(move.lines))
    return state, [Notice(tr("Your wealth is {wealth}.", wealth=score(state)), Topic.NOTE)]
