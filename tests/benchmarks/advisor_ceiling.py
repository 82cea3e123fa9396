"""What a player who sees the whole stack scores: python -m tests.benchmarks.advisor_ceiling

It is a beam search over whole games, so the true best is a little higher still.
"""

import click
import numpy as np

from kingdom_gui.core.thinking.compiling import uncached_entry
from kingdom_gui.games.kingdomino.advisor.encoding import Encoding
from kingdom_gui.games.kingdomino.advisor.kernel import layout
from kingdom_gui.games.kingdomino.advisor.kernel.board import place, placements
from kingdom_gui.games.kingdomino.advisor.kernel.outlook import describe_supply
from kingdom_gui.games.kingdomino.advisor.kernel.turns import draw, free_positions, open_to, play
from kingdom_gui.games.kingdomino.advisor.kernel.value import look_ahead, value
from kingdom_gui.games.kingdomino.advisor.position import Position
from tests.benchmarks.advisor_strength import FIRST_DEAL, mean
from tests.helpers import timeline_of

TURN = np.dtype([("game", "i8"), ("pick", "i8"), ("move", "i8"), ("worth", "f8")])
MOST_TURNS = 400  # from one game


@uncached_entry
def list_turns(rules, net, games, work, turns):
    found = 0
    describe_supply(rules, games[0], 0, work)
    for index in range(len(games)):
        game = games[index]
        work.to_come = game.to_come[0] - 1
        for pick in range(game.line_count):
            if not open_to(rules, game, 0, free_positions(game)) >> pick & 1:
                continue
            look_ahead(rules, net, game, 0, pick, work)
            for at in range(placements(rules, game.kingdoms[0], game.line[pick], work.moves)):
                place(rules, game.kingdoms[0], game.line[pick], work.moves[at], work.trial[0])
                turn = turns[found]
                turn.game, turn.pick, turn.move = index, pick, work.moves[at]
                turn.worth = value(rules, net, work.trial[0], work)
                found += 1
    return found


@uncached_entry
def take_turns(rules, games, turns, after):
    for index in range(len(turns)):
        after[index] = games[turns[index].game]
        play(rules, after[index], turns[index].pick)
        if after[index].phase == layout.DRAW:
            draw(rules, after[index])
        play(rules, after[index], turns[index].move)


def best_score(ruleset, deal, width):
    timeline = timeline_of(ruleset, deal_number=deal)
    state, ended = timeline.state, timeline
    while not ended.is_over:
        ended = ended.then(ended.game.legal_moves(ended.state)[0])
    encoding = Encoding(state.set_up, state.kings)
    start, numbers = Position.of(encoding, encoding.game(state), 0), list(state.rules.tiles.box)
    order = [numbers.index(slot.domino.number) for line in ended.state.lines[1:] for slot in line]
    start.unseen[:] = order[::-1]
    games, work, turns = start.games, layout.new_work(), np.zeros(width * MOST_TURNS, TURN)
    for _ in range(state.set_up.rounds):
        found = turns[: list_turns(start.rules, start.net, games, work, turns)]
        # Equal values are mirror images, or one kingdom reached in two ways.
        best = found[np.unique(found["worth"].round(4), return_index=True)[1][-width:]]
        before, games = games, np.zeros(len(best), layout.GAME)
        take_turns(start.rules, before, best, games)
    return best["worth"][-1]


@click.command()
@click.option("--deals", default=100)
@click.option("--width", "widths", multiple=True, default=[100, 1000])
def main(deals, widths):
    for ruleset in ("crown-of-thorns", "dwindling-choices"):
        for width in widths:
            scores = [best_score(ruleset, FIRST_DEAL + at, width) for at in range(deals)]
            click.echo(f"{ruleset}, a beam of {width}: {mean(scores)}")


if __name__ == "__main__":
    main()
