"""Where each order may go and what it brings, for the judge, the automatons and the window."""

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.moves import Spend
from kingdom_gui.games.risk_europe.rules.state import State


def supply_line(state: State, camp: int, start: str) -> list[str]:
    """The camp's undisputed territories that are linked to this one, itself included."""
    linked = [start] if state.is_secure(start, camp) else []
    unseen = set(state.undisputed(camp)) - {start}
    for territory in linked:
        found = [name for name in state.board.neighbours(territory) if name in unseen]
        unseen.difference_update(found)
        linked += found
    return linked


def tax_yields(state: State, camp: int) -> dict[str, int]:
    """The cities that the camp may tax, with the coins that each brings."""
    return {
        city: sum(state.board[name].tax for name in supply_line(state, camp, city))
        for city in state.cities(camp)
        if city not in state.disputes
    }


def recruit_sites(state: State, camp: int, new_castles: tuple[str, ...] = ()) -> list[str]:
    """Where bought units may go, given the castles bought with them."""
    supplied = supplied_by_tile(state, camp)
    return [
        name
        for name in state.undisputed(camp)
        if state.board[name].city or name in state.castles or name in (*new_castles, *supplied)
    ]


def supplied_by_tile(state: State, camp: int) -> list[str]:
    """The territories without a city that Kiev's tile opens to bought units."""
    return [
        name
        for city, tile in state.bonuses(camp).items()
        if tile.supply_line
        for name in supply_line(state, camp, city)
        if not state.board[name].city
    ]


def castle_sites(state: State, camp: int) -> list[str]:
    return [name for name in state.undisputed(camp) if name not in state.castles]


def castle_price(state: State, camp: int) -> int:
    price = state.rules.castles.cost
    if state.camps[camp].automaton and not state.rules.automatons.readings.castle_discount:
        return price
    return max(0, price - sum(tile.castle_discount for tile in state.bonuses(camp).values()))


def price(state: State, camp: int, spend: Spend) -> int:
    units = state.rules.units.price(Army.total(army for _, army in spend.recruits))
    castles = len(spend.castles) * castle_price(state, camp)
    return units + castles + spend.crown_cards * state.rules.crown_cards.cost


def most_that_can_move(state: State, camp: int, source: str) -> int:
    """One unit must stay, and none may leave a dispute."""
    return state.garrison(source) - 1 if state.is_secure(source, camp) else 0


def why_not_enter(state: State, camp: int, target: str, army: Army) -> str | None:
    """The rule that keeps this army from expanding into a neighbour, if one does."""
    holder, place = state.holder(target), translated(target)
    if target in state.disputes:
        return tr("{place} is disputed until the round’s battles", place=place)
    if holder == camp:
        return tr(
            "{camp} already holds {place}: moving there is a Maneuver",
            camp=state.name(camp),
            place=place,
        )
    if holder is not None and target in state.castles and not army.siege:
        return tr("entering the castle in {place} needs a siege weapon", place=place)
    return None


def expand_targets(state: State, camp: int, source: str) -> list[str]:
    """The neighbours that some of the army there could enter."""
    if not most_that_can_move(state, camp, source):
        return []
    army = state.army(source, camp)
    neighbours = state.board.neighbours(source)
    return [name for name in neighbours if not why_not_enter(state, camp, name, army)]


def maneuver_routes(state: State, camp: int, source: str) -> dict[str, tuple[str, ...]]:
    """Each territory that the army there could maneuver to, with a shortest way from the source."""
    if not most_that_can_move(state, camp, source):
        return {}
    near = state.board.neighbours(source)
    routes: dict[str, tuple[str, ...]] = {name: (source, name) for name in near}
    for via in near:
        if state.is_secure(via, camp):
            for name in state.board.neighbours(via):
                routes.setdefault(name, (source, via, name))
    return {name: way for name, way in routes.items() if name != source and state.army(name, camp)}


def fortify_sites(state: State, camp: int) -> dict[str, int]:
    """Where the camp may fortify, with the footmen that each place would get."""
    rule, spare = state.rules.fortify, state.reserve(camp).footmen
    return {
        name: min(spare, rule.castle if name in state.castles else rule.city)
        for name in (state.held(camp) if rule.disputed else state.undisputed(camp))
        if spare and (state.board[name].city or name in state.castles)
    }


def assault_targets(state: State, camp: int, source: str) -> list[str]:
    if not state.is_secure(source, camp) or not state.army(source, camp).siege:
        return []
    return [
        name
        for name in state.board[source].land
        if state.holder(name) not in (None, camp) and name not in state.disputes
    ]
