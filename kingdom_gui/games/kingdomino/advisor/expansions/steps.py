"""Rating a giant's place, a sending and a purchase, by any player's own idea of a kingdom."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from kingdom_gui.core.thinking.advice import Advice, RatedMove
from kingdom_gui.games.kingdomino.advisor.expansions.stakes import stakes
from kingdom_gui.games.kingdomino.advisor.survey import Survey
from kingdom_gui.games.kingdomino.rules import judge, results
from kingdom_gui.games.kingdomino.rules.board.court_tile import tile_piece
from kingdom_gui.games.kingdomino.rules.board.giant import GIANT
from kingdom_gui.games.kingdomino.rules.board.kingdom import Cell, Kingdom
from kingdom_gui.games.kingdomino.rules.moves import Buy, Giant, Move, Send
from kingdom_gui.games.kingdomino.rules.scoring import final_score
from kingdom_gui.games.kingdomino.rules.state import Phase, State
from kingdom_gui.games.kingdomino.rules.steps import buy
from kingdom_gui.games.kingdomino.rules.steps.giant import free_crowns

PHASES = (Phase.GIANT, Phase.SEND, Phase.BUY)
DIGITS = 6  # of a rating, so that no tie is broken by a machine's own rounding
_USUAL_HARM = 3.0  # of a giant, in a kingdom that is not followed


class Worth(NamedTuple):
    """A kingdom's, and what paying each of its tokens would take from that."""

    points: float
    tokens: Mapping[Cell, float]


Valuer = Callable[[Kingdom], Worth]


def advise(
    state: State, value: Valuer, noise: float = 0.0, kingdom: Kingdom | None = None
) -> Advice[Move]:
    """The best move has the score to expect; each other has that, less what it gives away.

    The moves are tried on `kingdom`, if the seat means to build its own up to that.
    """
    kingdom = kingdom or state.holding.kingdom
    value_with = cache(lambda cell, piece: value(kingdom.with_piece(cell, piece)))
    value_without = cache(lambda cell: value(kingdom.without_piece(cell, GIANT)))

    def own(move: Move) -> float:
        match move:
            case Buy(tile, cell, pay):
                # Tokens count one by one, so a site is valued once for all the ways to pay.
                points, tokens = value_with(cell, tile_piece(tile))
                return float(points - sum(tokens[paid] for paid in pay))
            case Giant(cell):
                return value_with(cell, GIANT).points
            case Send(cell) if cell is not None:
                return value_without(cell).points
        return value(kingdom).points

    harm = _harm(state) if state.phase is Phase.SEND else {}
    # Reversed, so that passing comes before a move that gains nothing.
    merits = {move: own(move) for move in reversed(judge.legal_moves(state))}
    for move in merits:
        if isinstance(move, Send) and move.seat is not None:
            merits[move] += harm[move.seat]
    ranked = [(move, round(merit, DIGITS)) for move, merit in merits.items()]
    ranked.sort(key=lambda each: -each[1])
    best, top = ranked[0]
    shift = round(own(best), DIGITS) - top
    rated = [RatedMove(move, merit + shift, noise * (merit < top)) for move, merit in ranked]
    return Advice(best, tuple(rated))


def greedily(state: State) -> Advice[Move]:
    """By the score as it would stand, with quests and characters."""
    earlier = results.earlier_points(state, state.seat)

    def value(kingdom: Kingdom) -> Worth:
        survey = Survey(state.holding._replace(kingdom=kingdom), state.rules)
        return Worth(earlier + survey.score, survey.extras.tokens if survey.extras else {})

    return advise(state, value)


def best_purchase(state: State, kingdom: Kingdom, value: Valuer) -> float:
    """The kingdom's worth after the best buy from the tiles now on offer, or none."""
    best, purse = value(kingdom).points, buy.purse(kingdom)
    for tile, price, _ in buy.wares(state):
        for cell in buy.sites(kingdom, tile) if price <= len(purse) else ():
            points, tokens = value(kingdom.with_piece(cell, tile_piece(tile)))
            others = (min(tokens[at] for at in kind) for kind in purse.values() if cell not in kind)
            costs = [tokens[cell]] if cell in tokens else []
            best = max(best, points - sum([*costs, *sorted(others)][:price]))
    return best


def shortlist(moves: Iterable[RatedMove[Move]]) -> list[RatedMove[Move]]:
    """Of the many ways to buy a tile, only the first. One who errs should still pay sensibly."""
    kept: dict[object, RatedMove[Move]] = {}
    for each in moves:
        kept.setdefault(each.move.tile if isinstance(each.move, Buy) else each.move, each)
    return list(kept.values())


def _harm(state: State) -> dict[int, float]:
    """What a giant for each rival is worth to the sender. The leaders count most."""
    scores, losses = {}, {}
    for seat, (kingdom, discards, *_) in enumerate(state.holdings):
        if seat == state.seat:
            continue
        score = final_score(kingdom, state.rules, discards).total
        burdened = (kingdom.with_piece(cell, GIANT) for cell in free_crowns(kingdom))
        costs = (score - final_score(each, state.rules, discards).total for each in burdened)
        losses[seat] = min(costs, default=0) if state.set_up.is_followed(seat) else _USUAL_HARM
        scores[seat] = score + results.earlier_points(state, seat)
    return {seat: stake * losses[seat] for seat, stake in stakes(scores).items()}
