"""Solves a challenge as the hints would: python -m training.campaign FILE"""

from pathlib import Path

import click

from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.thinking.advice import Budget
from kingdom_gui.core.thinking.simulate import play_through
from kingdom_gui.games.kingdomino.advisor.advisor import KingdominoAdvisor
from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.challenges.shipped import STARS
from kingdom_gui.games.kingdomino.rules.game import Kingdomino
from kingdom_gui.games.kingdomino.solo.campaign.chapters import load_challenge


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def main(file: Path) -> None:
    """Prints the lines to put under the goals, or how far the expert came."""
    try:
        record, _ = load_challenge(file)
    except Refusal as refusal:
        raise click.ClickException(str(refusal)) from None
    budget = Budget(seed=record.deal_number or 0)
    played = play_through(Timeline.opening(Kingdomino(), record), KingdominoAdvisor(), budget)
    if stars.stars(played.state) != STARS:
        reached = (f"{each.goal.sentence}: {each.figure}" for each in stars.progress(played.state))
        raise click.ClickException(f"the expert falls short. {'; '.join(reached)}")
    click.echo("\n    - ".join(("  solution:", *played.record.moves)))


if __name__ == "__main__":
    main()
