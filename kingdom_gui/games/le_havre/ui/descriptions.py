"""A piece in words, for its tooltip, the panel and screen readers."""

from collections.abc import Iterator

from kingdom_gui.core.wording import tr
from kingdom_gui.games.le_havre.rules import words
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.set_up import DUMMY
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui.plan import Piece, Sort


def describe(state: State, piece: Piece) -> tuple[str, str]:
    """Its name, and what there is to know of it."""
    harbour, rules = state.harbour, state.set_up.rules
    match piece.sort:
        case Sort.OFFER:
            counts = {str(g): n for g, n in state.offers.items() if g == piece.key}
            return tr("Offer of {good}", good=words.good(piece.key)), words.goods(counts)
        case Sort.BUILDING:
            return state.set_up.name(piece.key), "\n".join(
                filter(None, _building(state, piece.key))
            )
        case Sort.SHIP_PILE:
            name = tr("Pile: {ship}", ship=words.ship_name(rules, piece.key))
            return name, "\n".join(_ship_pile(state, piece.key))
        case Sort.OWN_SHIP:
            ship = words.ship(rules, piece.key, harbour.fleet[piece.place].value)
            return tr("Your {ship}", ship=ship), ""
        case Sort.UNKNOWN_PILE:
            return tr("Enter pile {number}", number=piece.place + 1), ""
        case Sort.DISC:
            name = tr("The dummy’s disc") if piece.place == DUMMY else tr("Your disc")
            building = harbour.discs[piece.place]
            return name, state.set_up.name(building) if building else tr("At home")


def _ship_pile(state: State, key: str) -> Iterator[str]:
    ship, pile = state.set_up.rules.ships[key], state.harbour.ship_piles[key]
    built, *others = words.ship_facts(ship)
    yield built
    if ship.needs_brick:
        yield tr("The wharf must have a brick on it.")
    yield from others
    values = ", ".join(map(str, reversed(pile)))
    yield tr("Values from the top: {values}.", values=values) if pile else tr("None is on offer.")


def _building(state: State, key: str) -> Iterator[str]:
    card, owner = state.set_up.buildings[key], state.harbour.owner(key)
    yield words.effect(card)
    if owner is Owner.PROPOSAL:
        yield " ".join(words.costs(card))
    elif owner is Owner.TOWN and card.can_buy:
        yield tr("Bought for {francs}.", francs=words.francs(card.cost))
    if card.fee:
        yield tr("Entry: {fee}.", fee=words.fee(card))
    if key in state.harbour.modernised:
        yield tr("It has its brick, and builds any ship.")
    whose = {
        Owner.TOWN: tr("The town’s"),
        Owner.PLAYER: tr("Yours"),
        Owner.DUMMY: tr("The dummy’s"),
    }
    facts = [whose.get(owner, tr("A proposal")), tr("value {value}", value=card.value)]
    facts += [words.building_type(card.type)] if card.type else []
    facts += [tr("occupied")] if key in state.harbour.discs else []
    yield " · ".join(facts)
    if beneath := next((pile[1:] for pile in state.proposal_piles if pile[:1] == [key]), []):
        yield tr("Beneath it: {names}", names=", ".join(map(state.set_up.name, beneath)))
