"""The strong and expert players: rate every move by the network, then race the best few."""

import math
import time

import numpy as np

from kingdom_gui.core.thinking.advice import Advice, Allowance, Budget, RatedMove
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding, decode_move
from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.layout import Array, Record
from kingdom_gui.games.kingdomino.advisor.limits import network_name
from kingdom_gui.games.kingdomino.advisor.position import Position
from kingdom_gui.games.kingdomino.advisor.race import Contender, Futures, Race, usable_cores
from kingdom_gui.games.kingdomino.advisor.winning import Aim
from kingdom_gui.games.kingdomino.rules import results
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.state import State
from kingdom_gui.games.kingdomino.rules.variant.ruleset import MAX_SEATS

CONTENDERS = 8
MARGIN = 4.0  # points behind the network's favourite at which a move is not worth playouts
LINES_AHEAD = 2
LINES_AGAINST_DOROTHY = 6  # her turns are cheap, and foreseen exactly
DOMINOES_AHEAD, DOMINOES_AHEAD_ALONE = 3, 6  # for each seat, with no draft
FIRST_WIDTH, PLAYOUT_WIDTH = 4, 2
_NETWORK_NOISE = 0.8  # how far a move's rating moves, about, once playouts have checked it
_ENDING_DOMINOES = 5
_ENDING_POSITIONS = 400_000
_POSITIONS_A_SECOND = 1_000_000  # well under what a slow machine solves
_FRESH_PLAYOUTS = 12
# The points that a search makes of each domino to come, over the network that it learned from.
_EDGE = {"solo": 0.1, "table": 0.28, "large": 0.55, "taxed": 0.08}
_SHARE_FOR_A_FIRST_LOOK = 0.6


def advise(state: State, budget: Budget, cores: int | None) -> Advice[Move]:
    allowance = Allowance(budget)
    encoding = Encoding(state.set_up, state.kings)
    root = Position.of(encoding, encoding.game(state), state.seat)
    moves = {code: decode_move(state, code) for code in root.moves()}
    edge = 0.0 if budget.playouts == 0 else _EDGE[network_name(state.set_up)]
    elsewhere = _other_kingdoms(state, encoding, edge)
    ratings = _solve(state, root, budget)
    if ratings is None:
        focus = next((code for code, move in moves.items() if str(move) == budget.focus), None)
        ratings = _Search(state, root, allowance, cores or usable_cores()).rate(focus)
        elsewhere += edge * int(root.game["to_come"][state.seat]) * bool(root.game["draws_left"])
    # Of equal moves, the one that keeps a collector comes first.
    ratings.sort(key=lambda each: (-each.expected, each.move >= layout.TAX_JOINING))
    rated = [RatedMove(moves[r.move], r.expected + elsewhere, r.stderr) for r in ratings]
    return Advice(rated[0].move, tuple(rated), allowance.used)


def second_thoughts(
    state: State, budget: Budget, cores: int | None
) -> tuple[dict[Move, float], int]:
    """What playouts and rivalry add to the network's opinion of each move, and the playouts used.

    Only the differences between moves mean anything.
    """
    allowance = Allowance(budget)
    encoding = Encoding(state.set_up, state.kings)
    root = Position.of(encoding, encoding.game(state), state.seat)
    search = _Search(state, root, allowance, cores or usable_cores())
    gains = {
        decode_move(state, each.move): each.expected - search.first_opinions[each.move]
        for each in search.rate(None)
    }
    return gains, allowance.used


def _solve(state: State, root: Position, budget: Budget) -> list[RatedMove[int]] | None:
    """Exact ratings, where the ending is short and the seat's moves cannot touch a rival."""
    to_lay = root.game["to_come"][root.advised] + len(state.waiting_dominoes(root.advised))
    if to_lay > _ENDING_DOMINOES or (len(state.seats) > 1 and state.new_line):
        return None
    codes, limit = root.moves(), _ENDING_POSITIONS
    if budget.seconds is not None:
        limit = int(min(limit, budget.seconds * _POSITIONS_A_SECOND))
    ratings = []
    for code in codes:
        worth = root.after(code).solve(limit // len(codes))
        if math.isnan(worth):
            return None
        ratings.append(RatedMove(code, worth))
    return ratings


def _other_kingdoms(state: State, encoding: Encoding, edge: float) -> float:
    """The seat's finished kingdoms, and what can be expected of those not yet begun."""
    total = float(results.earlier_points(state, state.seat))
    count = state.rules.kingdom.count
    later = [stage % count for stage in range(state.stage + 1, state.set_up.stages)]
    for stage in set(later):
        fresh = Position.of(encoding, encoding.opening(), state.seat)
        stacks = Futures(fresh.unseen.copy(), len(fresh.unseen), 0).take(_FRESH_PLAYOUTS)
        fresh.game["unseen"] -= stage * state.set_up.seating.dominoes // count
        draws = 1 if state.rules.draft.enabled else len(state.kings)
        total += later.count(stage) * float(fresh.play_out(stacks, draws, 1)[:, state.seat].mean())
    return total + edge * len(later) * state.set_up.dominoes_each


def _draws_ahead(rules: Record) -> int:
    if not rules["drafts"]:
        return max(DOMINOES_AHEAD * int(rules["seats"]), DOMINOES_AHEAD_ALONE)
    is_her_duel = rules["seats"] == 2 and rules["dorothy"] != layout.NOBODY
    return LINES_AGAINST_DOROTHY if is_her_duel else LINES_AHEAD


def _aim(state: State, root: Position, draws: int) -> Aim:
    rules, set_up = root.rules, state.set_up
    seats = (seat for seat in range(len(state.seats)) if seat != root.advised)
    rivals = [seat for seat in seats if rules["builds"][seat] or seat == rules["dorothy"]]
    earlier = np.zeros(MAX_SEATS)
    for seat in range(len(state.seats)):
        earlier[seat] = results.earlier_points(state, seat)
    now = root.play_out(root.unseen[None], layout.AS_IT_STANDS, 1)
    left, later = int(root.game["draws_left"]), (set_up.stages - state.stage - 1) * set_up.rounds
    shares = (
        (later + each) / (set_up.stages * set_up.rounds) for each in (left, max(left - draws, 0))
    )
    return Aim(root.advised, rivals, earlier, now, *shares)


class _Search:
    def __init__(self, state: State, root: Position, allowance: Allowance, cores: int) -> None:
        self._root = root
        self._budget = allowance.budget
        rules = root.rules
        self._draws = _draws_ahead(rules)
        # Draws and width. The last dominoes have few places, and a wide beam finds the best.
        self._first_look = (0, FIRST_WIDTH if root.game["draws_left"] else layout.MAX_BEAM)
        self._aim = _aim(state, root, self._draws)
        self.first_opinions: dict[int, float] = {}  # the seat's own score after each move
        futures = Futures(root.unseen, int(rules["line"]), self._budget.seed)
        self._race = Race(self._play, futures, allowance, cores)
        if rules["seats"] > 1:
            root.appraise_picks(self._first_look[1])

    def rate(self, focus: int | None) -> list[RatedMove[int]]:
        codes = self._root.moves()
        if self._budget.seconds is not None:
            self._fit_to_time(codes, self._budget.seconds)
        every = [self._contender(code, self._root.after(code)) for code in codes]
        self.first_opinions = {each.code: float(each.prior_score) for each in every}
        every.sort(key=lambda contender: -contender.prior)
        if self._budget.playouts == 0 or not self._root.game["draws_left"]:
            return self._ratings(every, every[0], [])
        turns = [turn for each in _promising(every) for turn in self._with_picks(each)]
        runners = _promising(sorted(turns, key=lambda contender: -contender.prior))
        kept = None
        if focus is not None:
            focused = self._with_picks(next(each for each in every if each.code == focus))
            own = max(focused, key=lambda contender: contender.prior)
            kept = next((each for each in runners if _is_twin(each, own)), own)
            runners += [] if kept in runners else [kept]
        return self._ratings(every, self._race.run(runners, kept), runners)

    def _fit_to_time(self, codes: list[int], seconds: float) -> None:
        """With many kings on a large kingdom, even the first look at every move can be too slow."""
        began = time.thread_time()
        self._contender(codes[0], self._root.after(codes[0]))
        each = max(time.thread_time() - began, 1e-6)
        self._race.pace = 1 / (each * (self._draws + 1))
        # A contender's picks cost together about what its placement did.
        looks = len(codes) + min(len(codes), CONTENDERS)
        affordable = min(_SHARE_FOR_A_FIRST_LOOK * seconds / (each * looks), 1)
        width = int(self._first_look[1] * affordable)
        self._first_look = (0, width) if width else (layout.AS_IT_STANDS, 1)

    def _contender(self, code: int, position: Position) -> Contender:
        self._budget.check()
        settled, scores = position.settled(*self._first_look)
        return Contender(
            code, position, settled, self._aim.leads(scores)[0], scores[0, position.advised]
        )

    def _with_picks(self, contender: Contender) -> list[Contender]:
        """A placement and the pick after it are chosen together, as nothing is drawn between."""
        position = contender.position
        if self._root.game["phase"] != layout.PLACE or not self._root.game["line_count"]:
            return [contender]
        return [self._contender(contender.code, position.after(at)) for at in position.moves()]

    def _play(self, position: Position, stacks: Array) -> tuple[Array, Array]:
        scores = position.play_out(stacks, self._draws, PLAYOUT_WIDTH)
        return self._aim.merits(scores), scores

    def _ratings(
        self, every: list[Contender], winner: Contender, runners: list[Contender]
    ) -> list[RatedMove[int]]:
        """The winner's expected score; each other move's is that, less what it gives away."""
        own = winner.scores[:, self._root.advised]
        top = float(own.mean()) if len(own) else winner.prior_score
        raced: dict[int, tuple[float, float]] = {}
        for runner in runners:
            found = _deficit(runner, winner, self._aim)
            raced[runner.code] = min(found, raced.get(runner.code, found))
        by_prior = {_key(each.prior): raced[each.code] for each in every if each.code in raced}
        ratings = []
        for each in sorted(every, key=lambda contender: contender.code != winner.code):
            guess = float(every[0].prior - each.prior) + by_prior.get(_key(every[0].prior), (0,))[0]
            behind, noise = raced.get(each.code) or by_prior.get(
                _key(each.prior), (guess, _NETWORK_NOISE)
            )
            ratings.append(RatedMove(each.code, float(top - behind), noise))
        return ratings


def _promising(ranked: list[Contender]) -> list[Contender]:
    """The best few, with one of each set that the network cannot tell apart: mirror images."""
    margin = MARGIN / ranked[0].position.rules["scale"]
    close = [each for each in ranked if each.prior > ranked[0].prior - margin]
    distinct = {_key(each.prior): each for each in reversed(close)}
    return list(reversed(distinct.values()))[:CONTENDERS]


def _key(prior: float) -> float:
    return round(prior, 4)


def _is_twin(one: Contender, other: Contender) -> bool:
    return _key(one.prior) == _key(other.prior)


def _deficit(runner: Contender, winner: Contender, aim: Aim) -> tuple[float, float]:
    """How much lead it gave away over the futures that both met, and the noise in that."""
    met = len(runner.merits)
    if runner is winner:
        return 0.0, 0.0
    its, winners = aim.leads(runner.scores), aim.leads(winner.scores[:met])
    noise = float((winners - its).std(ddof=1)) / math.sqrt(met) if met > 3 else _NETWORK_NOISE
    return max(winner.standing(winners) - runner.standing(its), 1e-6), noise
