"""What the `score` command says about a kingdom."""

from collections.abc import Iterator, Sequence

from kingdom_gui.core.play.report import Report
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.kingdomino.rules.scoring import Score, final_score
from kingdom_gui.games.kingdomino.sheet.buildable import is_buildable
from kingdom_gui.games.kingdomino.sheet.plain_rules import read_with_rules
from kingdom_gui.games.kingdomino.sheet.problems import buildable_warning


def score_text(text: str, file: str, ruleset: Ruleset | None, options: Sequence[str]) -> Report:
    kingdom, rules = read_with_rules(text, file, ruleset, options)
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
    points = tr_plural("{count} point", "{count} points", score.total)
    warning = [] if buildable else [buildable_warning(buildable)]
    return Report(data, [points, *_breakdown(score), *warning])


def _breakdown(score: Score) -> Iterator[str]:
    for region in score.regions:
        if region.crowns:
            size = tr_plural("{count} square", "{count} squares", region.size)
            crowns = tr_plural("{count} crown", "{count} crowns", region.crowns)
            line = f"{region.points:4}  {region.terrain}, {size} x {crowns}"
            yield line if region.counts else tr("{region} (no tax collector)", region=line)
    for name, points in score.bonuses.items():
        yield f"{points:4}  {name}"
