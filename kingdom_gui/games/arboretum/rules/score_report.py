"""What the `score` command says about an arboretum."""

from collections.abc import Sequence

from kingdom_gui.core.errors import BadKey
from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.arboretum.rules.layout_text import read_layout
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules


def score_text(text: str, file: str, ruleset: Ruleset | None, options: Sequence[str]) -> Report:
    assert isinstance(ruleset, ArboretumRules)
    if options:
        raise BadKey(tr("Arboretum has no options"))
    scores = read_layout(text, file).scores(ruleset.paths)
    total = sum(score.points for score in scores)
    paths, lines = {}, [tr_plural("{count} point", "{count} points", total)]
    for score in scores:
        if score.path is None:
            continue
        cards = [str(card) for card in score.path.cards]
        paths[score.species] = {"points": score.points, "cards": cards}
        lost = f" (worth {score.path_points}, but Q holds {score.qs.total} to {score.yours.total})"
        lines.append(f"{score.points:4}  {' '.join(cards)}{'' if score.has_right else lost}")
    return Report({"score": total, "paths": paths}, lines)
