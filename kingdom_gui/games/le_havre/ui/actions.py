"""What a click, a drop or a menu entry on a piece stands for. The judge says what is allowed."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kingdom_gui.core.wording import listed, tr
from kingdom_gui.games.le_havre.rules import dummy, judge, moves, words
from kingdom_gui.games.le_havre.rules.dealing import needs_brick, resale
from kingdom_gui.games.le_havre.rules.harbour import Owner
from kingdom_gui.games.le_havre.rules.moves import Move
from kingdom_gui.games.le_havre.rules.ruleset import GOODS
from kingdom_gui.games.le_havre.rules.set_up import DUMMY, PLAYER
from kingdom_gui.games.le_havre.rules.state import State
from kingdom_gui.games.le_havre.ui.plan import Piece, Sort, is_yours

# What a piece can be dropped on: another piece, or a district.
Target = Piece | Owner


class Action(NamedTuple):
    """`tag` is the short text of the button that a piece shows for buying or selling it."""

    text: str
    moves: tuple[Move, ...]
    tag: str = ""


class Actions:
    """For one position."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._set_up = state.set_up

    def is_legal(self, action: Action) -> bool:
        return judge.refusal(self._state, *action.moves) is None

    def click(self, piece: Piece) -> Action | None:
        """The usual thing to do with it. If none is legal, the one whose refusal says why."""
        if self._state.awaits_choice and (chosen := list(self._for_the_dummy(piece))):
            return chosen[0]
        usual = list(self._usual(piece))
        return next(self._legal(usual), usual[0] if usual else None)

    def trade(self, piece: Piece) -> Action | None:
        """Buying or selling it, if that is legal."""
        return next(self._legal(self._trades(piece)), None)

    def menu(self, piece: Piece) -> list[Action]:
        every = [*self._usual(piece), *self._trades(piece), *self._for_the_dummy(piece)]
        return list(self._legal(dict.fromkeys(every)))

    def builds_now(self, piece: Piece) -> bool:
        """Whether the visit that the player has made can still build it."""
        build = self._build(piece)
        return build is not None and self.is_legal(build)

    def drop(self, piece: Piece, target: Target) -> Action | None:
        """It may be illegal, so that the refusal can be shown."""
        if isinstance(target, Piece):
            return self._drop_on(piece, target)
        if target is not (Owner.TOWN if is_yours(self._state, piece) else Owner.PLAYER):
            return None
        if piece.sort is Sort.OFFER or self.builds_now(piece):
            return self.click(piece)
        return next(self._trades(piece), None)

    def corrections(self, piece: Piece) -> Iterator[Action]:
        for good in GOODS:
            if piece == Piece(Sort.OFFER, good):
                count = self._state.offers[good]
                yield Action(tr("Correct: one more"), (moves.SetOffer(good, count + 1),))
                if count:
                    yield Action(tr("Correct: one fewer"), (moves.SetOffer(good, count - 1),))
        if piece.sort is Sort.BUILDING:
            texts = {
                Owner.PLAYER: tr("Correct: it is yours"),
                Owner.TOWN: tr("Correct: it is the town’s"),
                Owner.DUMMY: tr("Correct: it is the dummy’s"),
                Owner.PROPOSAL: tr("Correct: it is still a proposal"),
            }
            del texts[self._state.harbour.owner(piece.key)]
            changes = (Action(t, (moves.SetOwner(piece.key, o),)) for o, t in texts.items())
            yield from self._legal(changes)

    def _legal(self, actions: Iterable[Action]) -> Iterator[Action]:
        return filter(self.is_legal, actions)

    def _owner(self, piece: Piece) -> Owner | None:
        return self._state.harbour.owner(piece.key) if piece.sort is Sort.BUILDING else None

    def _usual(self, piece: Piece) -> Iterator[Action]:
        for good in GOODS:
            if piece == Piece(Sort.OFFER, good):
                goods = words.tokens(self._state.offers[good], good)
                yield Action(tr("Take {goods}", goods=goods), (moves.Take(good),))
        is_built = self._owner(piece) not in (None, Owner.PROPOSAL)
        build = self._build(piece)
        if build is not None and (not is_built or self.is_legal(build)):
            yield build
        if is_built:
            yield self._enter(piece.key)
        elif build is not None:
            yield from (self._build_at(piece, build, site) for site in self._sites(piece))
        is_bought_only = (
            piece.sort is Sort.BUILDING and not self._set_up.buildings[piece.key].can_build
        )
        if piece.sort in (Sort.SHIP_PILE, Sort.OWN_SHIP) or (is_bought_only and not is_built):
            yield from self._trades(piece)

    def _drop_on(self, piece: Piece, target: Piece) -> Action | None:
        if target.sort is Sort.SHIP_PILE and piece.sort is Sort.OWN_SHIP:
            return next(self._trades(piece))
        if target.sort is not Sort.BUILDING:
            return None
        if piece == Piece(Sort.DISC, place=PLAYER):
            return self._enter(target.key)
        if piece == Piece(Sort.DISC, place=DUMMY):
            return next(self._for_the_dummy(target), None)
        build, is_built = self._build(piece), self._owner(piece) not in (None, Owner.PROPOSAL)
        if build is None or is_built or target.key not in self._sites(piece):
            return None
        return build if self.is_legal(build) else self._build_at(piece, build, target.key)

    def _name(self, piece: Piece) -> str:
        if piece.sort is Sort.BUILDING:
            return self._set_up.name(piece.key)
        return words.ship_name(self._set_up.rules, piece.key)

    def _fee(self, building: str) -> str:
        if self._state.harbour.owner(building) is Owner.PLAYER:
            return ""
        return words.fee(self._set_up.buildings[building])

    def _enter(self, building: str) -> Action:
        name, move = self._set_up.name(building), moves.Enter(building)
        if fee := self._fee(building):
            return Action(tr("Enter the {name} for {fee}", name=name, fee=fee), (move,))
        return Action(tr("Enter the {name}", name=name), (move,))

    def _build(self, piece: Piece) -> Action | None:
        if piece.sort not in (Sort.BUILDING, Sort.SHIP_PILE):
            return None
        move = moves.Build(piece.key) if piece.sort is Sort.BUILDING else moves.BuildShip(piece.key)
        return Action(tr("Build the {name}", name=self._name(piece)), (move,))

    def _sites(self, piece: Piece) -> list[str]:
        """The buildings in which it could be built, the cheapest to enter first."""
        cards = {key: self._set_up.buildings[key] for key in self._state.harbour.built}
        is_ship = piece.sort is Sort.SHIP_PILE
        sites = [
            key for key, card in cards.items() if (card.builds_ships if is_ship else card.builds)
        ]

        def dearness(site: str) -> int:
            fee = cards[site].fee
            return (fee.food or fee.francs) if fee and self._fee(site) else 0

        return sorted(sites, key=dearness)

    def _build_at(self, piece: Piece, build: Action, site: str) -> Action:
        name, place = self._name(piece), self._set_up.name(site)
        is_first = piece.sort is Sort.SHIP_PILE and needs_brick(self._state, piece.key, site)
        fee = listed(filter(None, (self._fee(site), words.tokens(1, "brick") * is_first)))
        text = tr("Build the {name} at the {site}", name=name, site=place)
        if fee:
            text = tr("Build the {name} at the {site}, for {fee}", name=name, site=place, fee=fee)
        return Action(text, (moves.Enter(site), *build.moves))

    def _trades(self, piece: Piece) -> Iterator[Action]:
        if piece.sort is Sort.OWN_SHIP:
            value = self._state.harbour.fleet[piece.place].value
            yield self._sale(piece, value, moves.SellShip(piece.key, value))
        elif piece.sort is Sort.SHIP_PILE:
            price = self._set_up.rules.ships[piece.key].price or 0
            yield self._purchase(piece, price, moves.BuyShip(piece.key))
        elif self._owner(piece) is Owner.PLAYER:
            yield self._sale(piece, self._set_up.buildings[piece.key].value, moves.Sell(piece.key))
        elif piece.sort is Sort.BUILDING:
            yield self._purchase(
                piece, self._set_up.buildings[piece.key].cost, moves.Buy(piece.key)
            )

    def _purchase(self, piece: Piece, price: int, move: Move) -> Action:
        text = tr("Buy the {name} for {francs}", name=self._name(piece), francs=words.francs(price))
        return Action(text, (move,), tr("Buy {price}", price=price))

    def _sale(self, piece: Piece, value: int, move: Move) -> Action:
        francs = words.francs(resale(value))
        text = tr("Sell the {name} for {francs}", name=self._name(piece), francs=francs)
        return Action(text, (move,), tr("Sell {price}", price=resale(value)))

    def _for_the_dummy(self, piece: Piece) -> Iterator[Action]:
        """The rolls that would choose it, for a player who draws the lots themselves."""
        wanted = {Sort.BUILDING: "building", Sort.SHIP_PILE: "ship"}.get(piece.sort)
        state = self._state
        for face, result in self._set_up.rules.dummy.rolls.items():
            is_possible = face == state.face or not state.awaits_choice
            if result == wanted and is_possible and dummy.choices(state, face):
                text = tr(
                    "The dummy’s {face} chooses the {name}", face=face, name=self._name(piece)
                )
                yield Action(text, (moves.Roll(face, piece.key),))
