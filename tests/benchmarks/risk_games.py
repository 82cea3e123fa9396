"""How long Risk Europe's automatons take: whole games, one round, and the odds of a battle."""

import statistics
import time

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.match import Match
from kingdom_gui.games.risk_europe.rules.odds import Sides, odds
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from kingdom_gui.games.risk_europe.rules.state import Step
from tests.games.risk_europe.rules.positions import RISK, army, rules
from tests.games.risk_europe.rules.self_play import self_play

GAMES = 200


def round_seconds(games=20):
    """Median CPU time of a round of three automatons, with explanations, battles and the record."""
    times = []
    for deal in range(1, games + 1):
        record = RiskRecord(game="risk-europe", ruleset=rules(), deal_number=deal)
        match, dice = Match(RISK, record), Dice(deal, "person")
        while not match.state.over:
            if match.state.step is Step.STACK:
                times.append(0.0)
            move = dice.choice(RISK.legal_moves(match.state))
            start = time.process_time()
            match.play(move)
            if match.state.round and times:
                times[-1] += time.process_time() - start
    return statistics.median(times)


def main():
    start, lengths, stalled = time.process_time(), [], []
    for deal in range(1, GAMES + 1):
        *_, (_, _, end, _) = self_play(rules(), deal)
        lengths.append(end.round)
        stalled += [deal] * (end.round == end.rules.victory.last_round)
    print(f"{GAMES} games of four automatons: {time.process_time() - start:.1f} s of CPU")
    print(f"rounds: {min(lengths)} to {max(lengths)}, median {statistics.median(lengths):g}")
    print(f"stalled: {stalled or 'none'}")
    print(f"a round of three automatons: {round_seconds() * 1000:.1f} ms")
    for side in ("8f 2a 2c 1s", "35f 12a 12c 4s"):
        start = time.process_time()
        odds(rules(), Sides(army(side), army(side), castle=True))
        print(f"odds of {army(side).size} a side: {(time.process_time() - start) * 1000:.0f} ms")


if __name__ == "__main__":
    main()
