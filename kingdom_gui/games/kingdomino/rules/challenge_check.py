"""What is checked of a challenge as its author wrote it, before anybody has played."""

from kingdom_gui.core.errors import BadKey, IllegalMove, MalformedMove, quoted
from kingdom_gui.core.formats.yaml_reader import read_yaml
from kingdom_gui.core.play.game import Game
from kingdom_gui.core.play.timeline import Timeline
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules import stars
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import Status
from kingdom_gui.games.kingdomino.rules.challenges.challenge import Challenge
from kingdom_gui.games.kingdomino.rules.challenges.shipped import campaign_folder
from kingdom_gui.games.kingdomino.rules.moves import Move
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.state import State

_SOLUTION = ("challenge", "solution")


def check(game: Game[KingdominoRecord, State, Move], record: KingdominoRecord) -> None:
    """Raises BadKey. A game that was played or saved is spared, so that it always opens."""
    if record.challenge is None or record.moves or record.id:
        return
    game.start(record)
    if _takes_a_shipped_id(record, record.challenge):
        cause = tr(
            "{id} is a shipped challenge’s id; choose another", id=quoted(record.challenge.id)
        )
        raise BadKey(cause, "challenge", "id")
    if record.challenge.solution:
        solved(game, record)


def _takes_a_shipped_id(record: KingdominoRecord, challenge: Challenge) -> bool:
    """Stars go by the id, so a changed copy would earn them for the campaign."""
    path = campaign_folder() / f"{challenge.id}.yaml"
    if not path.is_file():
        return False
    theirs = read_yaml(path)
    written = theirs["challenge"]["goals"], theirs.get("start", ()), theirs["deal"]
    ours = challenge.goals, record.start, map(str, record.deal)
    return [*map(list, written)] != [*map(list, ours)]


def solved(
    game: Game[KingdominoRecord, State, Move], record: KingdominoRecord
) -> Timeline[KingdominoRecord, State, Move]:
    """The challenge with its solution played; raises BadKey unless that earns every star."""
    timeline = Timeline.opening(game, record)
    texts = record.challenge.solution if record.challenge else ()
    for index, text in enumerate(texts):
        try:
            move, reply = game.parse(text, timeline.state), timeline.reply()
            if reply not in (None, move):
                raise IllegalMove(tr("by her rules, her move here is '{move}'", move=reply))
            timeline = timeline.then(move)
        except (IllegalMove, MalformedMove) as fault:
            cause = tr("{move}: {fault}", move=quoted(text), fault=fault)
            raise BadKey(cause, *_SOLUTION, index) from None
    if not timeline.is_over:
        raise BadKey(tr("it stops before the game is over"), *_SOLUTION, max(len(texts) - 1, 0))
    for goal, figure, status in stars.progress(timeline.state):
        if status is not Status.WON:
            cause = tr(
                "it misses the goal “{goal}”, with {figure}", goal=goal.sentence, figure=figure
            )
            raise BadKey(cause, *_SOLUTION)
    return timeline
