"""The plain engine's rules, states and moves as the kernel's records, and back."""

from collections.abc import Iterable, Sequence

import numpy as np

from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.layout import NOBODY, Array, Record
from kingdom_gui.games.kingdomino.advisor.limits import KERNEL_BONUSES, terrains_in_use
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.kingdom import Bounds, Cell, Kingdom, Placement
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.moves import Discard, Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.scoring import bonuses_in_reach, live_score, regions
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.state import Holding, Phase, State

_STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))  # in the order of layout's directions
_MOST_CROWNS_MET = 1.2  # a domino, on average, in training; the usual box has 0.8
_SPAN_OF_POINTS, _SPAN_OF_A_MEASURE = 1 << 17, 1 << 6


class Encoding:
    """For one table and order of kings. A game is an array of one record, which copies fast."""

    def __init__(self, set_up: SetUp, kings: tuple[int, ...]) -> None:
        self.set_up = set_up
        self._kings = kings
        self._index = {number: index for index, number in enumerate(set_up.rules.tiles.box)}
        self._terrain = {name: index for index, name in enumerate(terrains_in_use(set_up.rules))}
        self.rules = self._rules()

    def opening(self) -> Array:
        """The game before its first draw."""
        games = self._game([Holding(Kingdom())] * len(self.set_up.seats), self._index)
        game = games[0]
        game["phase"], game["draws_left"] = layout.DRAW, self.set_up.rounds
        game["to_come"] = self.set_up.dominoes_each
        if self.set_up.rules.draft.enabled:
            game["held_count"], game["held_by"] = len(self._kings), range(layout.MAX_KINGS)
        else:
            game["held_by"] = NOBODY
        return games

    def game(self, state: State) -> Array:
        """A state in which a seat is to move."""
        games = self._game(state.holdings, state.unseen)
        game = games[0]
        game["phase"] = layout.PLACE if state.phase is Phase.PLACE else layout.PICK
        game["draws_left"] = self.set_up.rounds - len(state.lines)
        game["held_count"], game["line_count"] = len(state.queue), len(state.new_line)
        held = {slot.king: self._index[slot.domino.number] for slot in state.old_line}
        for turn, king in enumerate(state.queue):
            is_laid = turn == 0 and state.phase is Phase.PICK
            game["held"][turn] = NOBODY if is_laid else held.get(king, NOBODY)
            game["held_by"][turn] = king
        for position, slot in enumerate(state.new_line):
            game["line"][position] = self._index[slot.domino.number]
            game["picked_by"][position] = NOBODY if slot.king is None else slot.king
        game["to_come"] = self.set_up.dominoes_each
        for king, seat in enumerate(self._kings):
            picks = [at for line in state.lines for at, s in enumerate(line) if s.king == king]
            game["to_come"][seat] -= len(picks)
            game["picks"][king] = len(picks)
            if picks and self.set_up.rules.draft.enabled:
                game["last"][king] = picks[-1]
                game["spent"][king] = _bits(draft.spent_positions(self.set_up, picks))
        return games

    def _game(self, holdings: Iterable[Holding], unseen: Iterable[int]) -> Array:
        games = np.zeros(1, layout.GAME)
        game = games[0]
        stack = sorted(self._index[number] for number in unseen)
        game["unseen"], game["stack"][: len(stack)] = len(stack), stack
        game["held"] = game["last"] = NOBODY
        for seat, holding in enumerate(holdings):
            if self.rules["builds"][seat]:
                self._write_kingdom(holding, game["kingdoms"][seat])
            elif seat == self.rules["dorothy"]:
                self._write_line(holding.kingdom, game["kingdoms"][seat])
        return games

    def _write_line(self, line: Kingdom, record: Record) -> None:
        rules = self.set_up.rules
        squares = [line.squares[x, y] for y in range(len(line.laid)) for x in (0, 1)]
        record["height"] = len(line.laid)
        record["points"] = sum(region.points for region in regions(line))
        record["points"] += rules.automa.bonuses * self.rules["harmony"]
        record["terrain"][: len(squares)] = [self._terrain[square.terrain] for square in squares]
        record["crowns"][: len(squares)] = [square.crowns for square in squares]

    def _write_kingdom(self, holding: Holding, record: Record) -> None:
        kingdom, rules = holding.kingdom, self.set_up.rules
        box, reach = kingdom.bounds, kingdom.reach(rules.kingdom.frame)

        def mask(cells: Iterable[Cell]) -> int:
            bits = _bits(x - box.left + 1 + 8 * (y - box.top + 1) for x, y in cells)
            return bits - (bits >> 63 << 64)

        margin = box.including((box.left - 1, box.top - 1), (box.right + 1, box.bottom + 1))
        score = live_score(kingdom, rules)
        record["taken"], record["castle"] = mask(kingdom.cells), mask(kingdom.cells[:1])
        record["free"] = mask(filter(reach.holds, margin.cells())) & ~record["taken"]
        record["width"], record["height"] = box.width, box.height
        record["room"][:2] = box.left - reach.left, reach.right - box.right
        record["room"][2:] = box.top - reach.top, reach.bottom - box.bottom
        record["points"], record["discards"] = score.total, holding.discards
        record["collectors"] = rules.scoring.collectors - len(kingdom.collectors)
        size = record["regions"] = len(score.regions)
        record["cells"][:size] = [mask(region.cells) for region in score.regions]
        record["terrain"][:size] = [self._terrain[region.terrain] for region in score.regions]
        record["crowns"][:size] = [region.crowns for region in score.regions]
        record["taxed"][:size] = [region.counts for region in score.regions]

    def _rules(self) -> Record:
        set_up, rules, scoring = self.set_up, self.set_up.rules, self.set_up.rules.scoring
        box = rules.tiles.box.values()
        record = layout.blank(layout.RULES)
        record["size"], record["centred"] = rules.kingdom.frame
        record["seats"], record["kings"] = len(set_up.seats), len(self._kings)
        record["drafts"], record["line"] = rules.draft.enabled, set_up.line
        record["once_per_phase"] = rules.draft.enabled and rules.draft.once_per_phase
        for name, can_be_won in bonuses_in_reach(Kingdom(), rules, 0).items():
            record[KERNEL_BONUSES[name]] = scoring.bonus_points[name] * can_be_won
        record["needs_full_span"] = scoring.centre_needs_full_span
        record["per_discard"] = scoring.per_discard
        record["collectors"] = scoring.collectors
        record["terrains"], record["dominoes"] = len(self._terrain), len(box)
        crowns = sum(domino.crowns for domino in box) / len(box)
        record["scale"] = _MOST_CROWNS_MET / max(crowns, _MOST_CROWNS_MET)
        for position in range(set_up.line):
            allowed = rules.draft.next_after.get(position + 1, range(1, set_up.line + 1))
            record["next_after"][position] = _bits(at - 1 for at in allowed if at <= set_up.line)
        record["seat_of"][: len(self._kings)] = self._kings
        record["dorothy"] = NOBODY
        for seat in filter(set_up.is_followed, range(len(set_up.seats))):
            record["builds"][seat] = not set_up.is_dorothy(seat)
            if set_up.is_dorothy(seat) and set_up.dominoes_each <= layout.MAX_ROWS:
                record["dorothy"] = seat
        record["place_weights"] = _weights(rules.automa.place, layout.PLACE_MEASURES)
        record["pick_weights"] = _weights(rules.automa.pick, layout.PICK_MEASURES)
        terrain = self._terrain
        record["terrain"][: len(box)] = [(terrain[d.a.terrain], terrain[d.b.terrain]) for d in box]
        record["crowns"][: len(box)] = [(domino.a.crowns, domino.b.crowns) for domino in box]
        return record


def decode_move(state: State, code: int) -> Move:
    """The kernel's move, spelled as `legal_moves` spells it."""
    if state.phase is Phase.PICK:
        return Pick(state.new_line[code].domino.number)
    return decode_placement(state.in_hand, state.holding.kingdom.bounds, code)


def decode_placement(domino: Domino, box: Bounds, code: int) -> Place | Discard:
    if code == layout.DISCARD:
        return Discard(domino.number)
    x, y = (code & 7) - 1 + box.left, (code >> 3 & 7) - 1 + box.top
    dx, dy = _STEPS[code >> layout.DIRECTION_SHIFT & 3]
    joining, other = (x, y), (x + dx, y + dy)
    is_turned = other < joining if domino.is_symmetric else code & layout.B_JOINS
    placement = Placement(other, joining) if is_turned else Placement(joining, other)
    tax = joining if code & layout.TAX_JOINING else other if code & layout.TAX_OTHER else None
    return Place(domino.number, placement, tax)


def _weights(priorities: Sequence[str], measures: Sequence[str]) -> list[int]:
    """For a sum in which each priority outweighs all the later ones together."""
    weights, weight = dict.fromkeys(measures, 0), 1
    for priority in reversed(dict.fromkeys(priorities)):
        weights[priority] = weight
        weight *= _SPAN_OF_POINTS if priority == "points" else _SPAN_OF_A_MEASURE
    return list(weights.values())


def _bits(places: Iterable[int]) -> int:
    return sum(1 << place for place in set(places))
