"""How hard the challenges are: python -m tests.benchmarks.campaign [ID...]"""

import time
from statistics import fmean

import click

from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.rules.stars import stars
from kingdom_gui.games.kingdomino.solo.campaign.chapters import chapters, shipped_challenge

# The first two differ by their seed. The others would repeat themselves, so after the real
# deal they meet the same dominoes in other orders.
GAMES = {"random": 20, "greedy": 5, "strong": 4, "expert": 5}
ADVISOR = KingdominoAdvisor(cores=1)


def final_state(record, player, number):
    if number and player in ("strong", "expert"):
        deal = tuple(Dice(number, "campaign").shuffled(record.deal))
        record = record.model_copy(update={"deal": deal})
    timeline = Timeline.opening(Kingdomino(), record)
    while not (timeline := timeline.with_replies()).is_over:
        state = timeline.state
        who, seed = (state.seats[state.seat].player, 0) if state.seat else (player, number)
        timeline = timeline.then(ADVISOR.advise(state, who, Budget(seed=seed)).best)
    return timeline.state


def earned(record):
    return {
        player: [stars(final_state(record, player, number)) for number in range(games)]
        for player, games in GAMES.items()
    }


def difficulty(results):
    """The stars that the four players miss, on average."""
    return STARS - fmean(map(fmean, results.values()))


@click.command()
@click.argument("ids", nargs=-1)
def main(ids):
    everything = []
    click.echo(f"{'mean stars':26}" + "".join(f"{player:>8}" for player in GAMES) + "  difficulty")
    for chapter in chapters():
        wanted = [each for each in chapter.challenges if not ids or each in ids]
        for each in wanted:
            everything.append(results := earned(shipped_challenge(each)))
            means = "".join(f"{fmean(games):8.2f}" for games in results.values())
            click.echo(f"{each:26}{means}{difficulty(results):12.2f}")
        if wanted:
            click.echo(
                f"{chapter.name:58}{fmean(map(difficulty, everything[-len(wanted) :])):12.2f}\n"
            )
    for player in GAMES:
        share = fmean(fmean(n == STARS for n in each[player]) for each in everything)
        ever = sum(STARS in each[player] for each in everything)
        first = sum(each[player][0] == STARS for each in everything)
        click.echo(
            f"{player}: three stars in {share:.1%} of its games; of {len(everything)} challenges,"
            f" in {first} at the first try and in {ever} at any"
        )
    click.echo(f"{time.process_time():.0f} s")


if __name__ == "__main__":
    main()
