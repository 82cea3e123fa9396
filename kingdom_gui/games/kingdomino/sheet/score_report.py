"""What the `score` command says about a kingdom."""

from collections.abc import Iterator, Sequence

from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import counted
from kingdom_gui.games.kingdomino.rules.scoring import Score, final_score
from kingdom_gui.games.kingdomino.sheet.buildable import is_buildable
from kingdom_gui.games.kingdomino.sheet.loose_kingdom import read_loose_kingdom


def score_text(text: str, file: str, ruleset: Ruleset | None, options: Sequence[str]) -> Report:
    kingdom, rules = read_loose_kingdom(text, file, ruleset, options)
    score = final_score(kingdom, rules)
    buildable = is_buildable(kingdom, rules)
    data = {
        "score": score.total,
        "regions": [
            {"terrain": r.terrain, "size": r.size, "crowns": r.crowns, "points": r.points}
            for r in score.regions
        ],
        "bonuses": dict(score.bonuses),
        "largest": score.largest,
        "crowns": score.crowns,
        "buildable": buildable,
    }
    warning = [] if buildable else ["It cannot be built from distinct dominoes laid legally."]
    return Report(data, [counted(score.total, "point"), *_breakdown(score), *warning])


def _breakdown(score: Score) -> Iterator[str]:
    for region in score.regions:
        if region.crowns:
            size, crowns = counted(region.size, "square"), counted(region.crowns, "crown")
            untaxed = "" if region.counts else " (no tax collector)"
            yield f"{region.points:4}  {region.terrain}, {size} x {crowns}{untaxed}"
    for name, points in score.bonuses.items():
        yield f"{points:4}  {name}"
