"""The player for rulesets that the kernel cannot hold: a rough forecast on the plain engine."""

import math
from collections import Counter

from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.kingdomino.advisor import limits
from kingdom_gui.games.kingdomino.advisor.expansions import steps
from kingdom_gui.games.kingdomino.advisor.prospects.outlook import Outlook
from kingdom_gui.games.kingdomino.advisor.prospects.prospects import Prospects
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import draft, judge, results
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom, neighbours
from kingdom_gui.games.kingdomino.rules.board.tiles import Domino
from kingdom_gui.games.kingdomino.rules.expansions.giants import Symbol
from kingdom_gui.games.kingdomino.rules.moves import Move, Pick, Place
from kingdom_gui.games.kingdomino.rules.scoring import Region
from kingdom_gui.games.kingdomino.rules.state import Holding, State
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns

# The share of a terrain's squares to come that its best region can hope to take in.
_CATCH = 0.85
_CATCH_FOR_TWICE_THE_CHOICE = 0.25
_COST_OF_HALF_THE_CHOICE = 2.0  # points
_OPENINGS_WANTED = 4
_PLACEMENTS_TRIED = 6  # for a domino that is only being picked
_NOISE = 2.0


def advise(state: State) -> Advice[Move]:
    forecast = _Forecast(state)
    if state.phase in steps.PHASES:
        return steps.advise(state, forecast.value, _NOISE)
    rated = sorted(
        (RatedMove(move, forecast.after(move), _NOISE) for move in judge.legal_moves(state)),
        key=lambda each: -each.expected,
    )
    return Advice(rated[0].move, tuple(rated))


class _Forecast:
    """Each terrain's best region is expected to grow by its share of the dominoes to come."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._survey = Survey(state.holding, state.rules)
        self._base_rules = limits.base_rules(state.rules)
        self._outlook = Outlook.of(state) if limits.is_expanded(state.rules) else None
        self._squares: Counter[str] = Counter()
        self._crowns: Counter[str] = Counter()
        box = state.rules.tiles.box
        for domino in box.values():
            for half in (domino.a, domino.b):
                self._squares[half.terrain] += 1
                self._crowns[half.terrain] += half.crowns
        later_stages = state.set_up.stages - state.stage - 1
        later = later_stages * self._worth(Holding(Kingdom()))
        self._elsewhere = later + results.earlier_points(state, state.seat)

    def after(self, move: Move) -> float:
        state = self._state
        if isinstance(move, Pick):
            domino = state.rules.tiles.box[move.number]
            return self._elsewhere + self._best_use(domino) - self._choice_lost(domino)
        # The engine makes the move, so a new kind of move needs no word here.
        after = judge.apply(state, move).holding_in(state.stage, state.seat)
        if isinstance(move, Place):
            return self._elsewhere + self._with_giant(after, state.in_hand)
        return self._elsewhere + self._worth(after)

    def value(self, kingdom: Kingdom) -> steps.Worth:
        holding = self._state.holding._replace(kingdom=kingdom)
        prospects = self._prospects(holding)
        points = self._elsewhere + self._land(holding) + (prospects.worth if prospects else 0)
        return steps.Worth(points, prospects.tokens if prospects else {})

    def _with_giant(self, holding: Holding, laid: Domino) -> float:
        """The worth once the domino's giant, if it brings one, stands where it costs least."""
        kingdom = holding.kingdom
        cells = free_crowns(kingdom) if laid.symbol is Symbol.GIANT else []
        burdened = [holding._replace(kingdom=kingdom.with_piece(cell, GIANT)) for cell in cells]
        return max(map(self._worth, burdened or [holding]))

    def _choice_lost(self, domino: Domino) -> float:
        state = self._state
        if state.round + 1 == state.set_up.rounds:
            return 0.0
        left = draft.open_after(state, [slot.domino for slot in state.new_line].index(domino))
        return _COST_OF_HALF_THE_CHOICE * math.log2(state.set_up.line / len(left))

    def _best_use(self, domino: Domino) -> float:
        holding = self._state.holding
        placements = holding.kingdom.placements(domino, self._state.frame)
        placements.sort(key=lambda at: -self._survey.score_after(domino, at))
        holdings = [
            holding._replace(kingdom=holding.kingdom.with_domino(domino, at))
            for at in placements[:_PLACEMENTS_TRIED]
        ]
        if not holdings:
            return self._worth(_discarded(holding))
        return self._with_giant(max(holdings, key=self._worth), domino)

    def _worth(self, holding: Holding) -> float:
        prospects = self._prospects(holding)
        return self._land(holding) + (prospects.worth if prospects else 0)

    def _prospects(self, holding: Holding) -> Prospects | None:
        state, kingdom = self._state, holding.kingdom
        left = state.set_up.dominoes_left(state.seat, kingdom, holding.discards)
        return Prospects(kingdom, state.rules, self._outlook, left) if self._outlook else None

    def _land(self, holding: Holding) -> float:
        set_up, kingdom = self._state.set_up, holding.kingdom
        room = (set_up.rules.kingdom.size**2 - len(kingdom.cells)) // 2
        to_come = min(room, set_up.dominoes_left(self._state.seat, kingdom, holding.discards))
        choices = max(set_up.line / len(set_up.kings), 1)
        catch = _CATCH + _CATCH_FOR_TWICE_THE_CHOICE * math.log2(choices)
        share = min(catch * to_come / len(set_up.rules.tiles.box), _CATCH)
        survey = Survey(holding, self._base_rules)
        scoring = dict.fromkeys(self._squares, 0.0)
        untaxed = {name: self._squares[name] * self._crowns[name] * share**2 for name in scoring}
        if not set_up.rules.scoring.collectors:
            scoring.update(untaxed)
        for region in survey.regions:
            hopes = scoring if region.counts else untaxed
            growth = self._growth(kingdom, region, share) if to_come else 0.0
            hopes[region.terrain] = max(hopes[region.terrain], growth)
        spare = set_up.rules.scoring.collectors - len(kingdom.collectors)
        to_tax = sorted((max(untaxed[name] - scoring[name], 0) for name in scoring), reverse=True)
        return survey.score + sum(scoring.values()) + _CATCH * sum(to_tax[:spare])

    def _growth(self, kingdom: Kingdom, region: Region, share: float) -> float:
        reach = kingdom.reach(self._state.frame)
        around = {other for cell in region.cells for other in neighbours(cell)}
        openings = sum(cell not in kingdom and reach.holds(cell) for cell in around)
        if openings == 0:
            return 0.0
        share *= math.sqrt(min(openings, _OPENINGS_WANTED) / _OPENINGS_WANTED)
        size = region.size + share * self._squares[region.terrain]
        crowns = region.crowns + share * self._crowns[region.terrain]
        return float(size * crowns - region.points)


def _discarded(holding: Holding) -> Holding:
    return holding._replace(discards=holding.discards + 1)
