"""A beam search over the dominoes in sight, by the network's value and the prospects together."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.expansions.projection import Network
from kingdom_gui.games.kingdomino.advisor.expansions.steps import DIGITS, Worth
from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook, dominoes_left
from kingdom_gui.games.kingdomino.advisor.prospects.prospects import Prospects
from kingdom_gui.games.kingdomino.rules import draft
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.moves import Discard, Place
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import Holding, State
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns


class Plan(NamedTuple):
    """A kingdom that the seat could build, and the score that it could then expect."""

    worth: float
    holding: Holding


class Planner:
    """For the seat to move. `picks` are the positions that its king has taken, or would have."""

    def __init__(self, state: State) -> None:
        self._state, self._rules = state, state.rules
        self._network, self._outlook = Network(state), Outlook.of(state)
        self._land: dict[object, float] = {}
        is_own_turn = state.kings[state.king] == state.seat
        king = state.king if is_own_turn else state.kings.index(state.seat)
        self.picks = [at for line in state.lines for at, s in enumerate(line) if s.king == king]
        self.hand = state.waiting_dominoes(state.seat)
        self.is_all_in_sight = len(self.hand) == dominoes_left(state)
        self._can_send = len(state.seats) > 1 or state.rules.all_readings.sends_alone

    def left(self, holding: Holding) -> int:
        return self._state.set_up.dominoes_left(self._state.seat, holding.kingdom, holding.discards)

    def value(self, holding: Holding, picks: Sequence[int]) -> Worth:
        kingdom, left = holding.kingdom, self.left(holding)
        prospects = Prospects(kingdom, self._rules, self._outlook, left)
        # Characters and tokens are nothing to the network, so most purchases share its answer.
        crowns = tuple(map(kingdom.crowns_at, kingdom.squares))
        key = (kingdom.laid, crowns, kingdom.collectors, left, *picks)
        if key not in self._land:
            self._land[key] = self._network.value(holding, left, picks)
        return Worth(self._land[key] + prospects.worth, prospects.tokens)

    def fresh(self) -> float:
        """What a kingdom not yet begun can expect."""
        return self.value(Holding(Kingdom()), ()).points

    def placements(
        self, holding: Holding, domino: Domino, picks: Sequence[int]
    ) -> list[tuple[Place | Discard, float]]:
        """The best first, before any giant comes or goes."""
        left = self.left(holding) - 1
        prospects = Prospects(holding.kingdom, self._rules, self._outlook, left)
        rated = [
            (move, land + prospects.after(domino, move.placement))
            if isinstance(move, Place)
            else (move, land + prospects.worth)
            for move, land in self._network.placements(holding, domino, left, picks)
        ]
        rounded = [(move, round(worth, DIGITS)) for move, worth in rated]
        return sorted(rounded, key=lambda each: -each[1])

    def made(
        self, holding: Holding, move: Place | Discard, worth: float, picks: Sequence[int]
    ) -> Plan:
        """One of `placements`, and the best answer to the domino's symbol."""
        if isinstance(move, Discard):
            return Plan(worth, holding._replace(discards=holding.discards + 1))
        domino = self._rules.tiles.box[move.number]
        kingdom = holding.kingdom.with_domino(domino, move.placement)
        kingdom = kingdom if move.tax is None else kingdom.with_collector(move.tax)
        answers = [holding._replace(kingdom=each) for each in self._answers(kingdom, domino)]
        plans = [Plan(round(self.value(each, picks).points, DIGITS), each) for each in answers]
        if not plans or domino.symbol is not Symbol.GIANT:
            plans.append(Plan(worth, holding._replace(kingdom=kingdom)))
        return max(plans, key=lambda plan: plan.worth)

    def laying(
        self, plans: list[Plan], dominoes: Sequence[Domino], picks: Sequence[int], width: int
    ) -> list[Plan]:
        """The best few plans that go on to lay these dominoes, the best first."""
        for domino in dominoes:
            options = [
                (worth, plan.holding, move)
                for plan in plans
                for move, worth in self.placements(plan.holding, domino, picks)
            ]
            options.sort(key=lambda each: -each[0])
            distinct = {round(each[0], 4): each for each in reversed(options)}
            best = list(reversed(distinct.values()))[:width]
            plans = [self.made(holding, move, worth, picks) for worth, holding, move in best]
            plans.sort(key=lambda plan: -plan.worth)
        return plans

    def picking(self, plans: list[Plan]) -> dict[int, float]:
        """The worth of each domino that the king may take, by its number."""
        line = self._state.new_line
        return {
            line[at].domino.number: self.laying(plans, [line[at].domino], [*self.picks, at], 1)[
                0
            ].worth
            for at in draft.open_positions(self._state)
        }

    def settled(self, plan: Plan) -> float:
        """A finished kingdom gets its last purchase, or else the engine's own score."""
        if self.left(plan.holding) or self._outlook.prices:
            return plan.worth
        kingdom, discards, *_ = plan.holding
        if not self._outlook.purchases:
            return final_score(kingdom, self._rules, discards).total
        return steps.best_purchase(self._state, kingdom, self.as_final(plan.holding))

    def as_final(self, finished: Holding) -> steps.Valuer:
        """The exact score with one more tile. The engine alone slides the frame for two quests."""
        score = final_score(finished.kingdom, self._rules, finished.discards).total
        excess = self.value(finished, ()).points - score

        def value(kingdom: Kingdom) -> Worth:
            points, tokens = self.value(finished._replace(kingdom=kingdom), ())
            return Worth(points - excess, tokens)

        return value

    def _answers(self, kingdom: Kingdom, domino: Domino) -> Iterator[Kingdom]:
        if domino.symbol is Symbol.GIANT:
            yield from (kingdom.with_piece(cell, GIANT) for cell in free_crowns(kingdom))
        elif domino.symbol is Symbol.FOOTPRINTS and self._can_send:
            yield from (kingdom.without_piece(cell, GIANT) for cell in kingdom.cells_with(GIANT))
