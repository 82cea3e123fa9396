"""A game with expansions as the kernel holds it: crowns as they count, and four seats at most."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kingdom_gui.games.kingdomino.advisor.encoding import Encoding, decode_placement
from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.limits import base_rules
from kingdom_gui.games.kingdomino.advisor.position import Position, copy_games
from kingdom_gui.games.kingdomino.rules import draft, results
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Discard, Place
from kingdom_gui.games.kingdomino.rules.state import Holding, Slot, State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS


def projected(state: State) -> State:
    """Without quests and characters. It is for the kernel to read, and not to be played on."""
    state = replace(state, set_up=replace(state.set_up, rules=base_rules(state.rules)))
    if len(state.seats) <= MAX_SEATS:
        return state
    busy = (state.seat, state.kings[state.king])
    rivals = (seat for seat in range(len(state.seats)) if seat not in busy)
    return _without(state, min(rivals, key=lambda seat: results.total(state, seat)))


def _without(state: State, gone: int) -> State:
    """The seat leaves, with its kings and the dominoes that they stand on."""
    seats = [seat for seat in range(len(state.seats)) if seat != gone]
    kings = [king for king, seat in enumerate(state.kings) if seat != gone]
    numbers = {None: None} | {king: at for at, king in enumerate(kings)}
    set_up = state.set_up
    set_up = replace(
        set_up,
        rules=set_up.rules.model_copy(update={"table": {len(seats): set_up.seating}}),
        seats=tuple(set_up.seats[seat] for seat in seats),
        start=tuple(kingdom for seat, kingdom in enumerate(set_up.start) if seat != gone),
    )
    return replace(
        state,
        set_up=set_up,
        kings=tuple(seats.index(state.kings[king]) for king in kings),
        holdings=tuple(state.holdings[seat] for seat in seats),
        earlier=tuple(tuple(stage[seat] for seat in seats) for stage in state.earlier),
        lines=tuple(
            tuple(Slot(domino, numbers[king]) for domino, king in line if king in numbers)
            for line in state.lines
        ),
        queue=tuple(kings.index(king) for king in state.queue if king in kings),
        steps=tuple(step._replace(seat=seats.index(step.seat)) for step in state.steps),
    )


class Network(Encoding):
    """The learned value of one kingdom by itself, with `left` dominoes to come after `picks`."""

    def __init__(self, state: State) -> None:
        base = projected(state)
        super().__init__(base.set_up, base.kings)
        # The kingdom to be valued goes in the first seat, with the mover's rivals beside it.
        self._blank = self._game(base.holdings, state.unseen)
        kingdoms = self._blank[0]["kingdoms"]
        kingdoms[base.seat] = kingdoms[0]
        self.rules["builds"], self.rules["dorothy"] = 0, layout.NOBODY
        self.rules["builds"][0] = 1
        self.rules["seat_of"] = [king % len(base.seats) for king in range(layout.MAX_KINGS)]
        self._stack = self._blank[0]["stack"][None, : len(state.unseen)].copy()

    def value(self, holding: Holding, left: int, picks: Sequence[int]) -> float:
        return self._value(self._position(holding, left, picks))

    def placements(
        self, holding: Holding, domino: Domino, left: int, picks: Sequence[int]
    ) -> Iterator[tuple[Place | Discard, float]]:
        """Every legal move with the domino, and the value after it."""
        position = self._position(holding, left, picks)
        game = position.game
        game["phase"], game["held_count"] = layout.PLACE, 1
        game["held"][0] = self._index[domino.number]
        for code in position.moves():
            move = decode_placement(domino, holding.kingdom.bounds, code)
            yield move, self._value(position.after(code))

    def _position(self, holding: Holding, left: int, picks: Sequence[int]) -> Position:
        games = copy_games(self._blank)
        game = games[0]
        self._write_kingdom(holding, game["kingdoms"][0])
        game["to_come"][0] = left
        if picks and self.set_up.rules.draft.enabled:
            game["last"][0] = picks[-1]
            game["spent"][0] = sum(1 << at for at in set(draft.spent_positions(self.set_up, picks)))
        return Position.of(self, games, 0)

    def _value(self, position: Position) -> float:
        return float(position.play_out(self._stack, layout.AS_IT_STANDS, 1)[0, 0])
