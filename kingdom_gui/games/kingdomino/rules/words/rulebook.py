"""The rules in play as paragraphs, written from a ruleset's keys so that they fit any mixture."""

from collections.abc import Iterable, Iterator

from kingdom_gui.core.wording import (
    either,
    listed,
    ordinal,
    tr,
    tr_later,
    tr_plural,
    translated,
)
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import BONUSES
from kingdom_gui.games.kingdomino.rules.scoring import TIE_BREAK_NAMES, attempt
from kingdom_gui.games.kingdomino.rules.set_up import SetUp
from kingdom_gui.games.kingdomino.rules.words import expansion_rules

PRIORITY_NAMES = {
    "points": tr_later("most points added"),
    "crowns": tr_later("most crowns"),
    "one_terrain": tr_later("both halves of one terrain"),
    "size": tr_later("the largest region"),
    "size_if_no_points": tr_later("the largest region, if no place adds points"),
    "unbroken": tr_later("fewest regions broken apart"),
    "earliest": tr_later("earliest in the line"),
    "latest": tr_later("last in the line"),
    "topmost": tr_later("the topmost row"),
    "bottommost": tr_later("the lowest row"),
}


def describe(set_up: SetUp) -> list[tuple[str, str]]:
    sections = {
        tr("Goals"): _goals(set_up),
        tr("Getting dominoes"): _drafting(set_up),
        tr("Placing"): _placing(set_up),
        tr("Scoring"): _scoring(set_up),
        **expansion_rules.sections(set_up),
        tr("Winning"): _winning(set_up),
        set_up.rules.automa.name: _dorothy(set_up),
    }
    paragraphs = [(heading, " ".join(sentences)) for heading, sentences in sections.items()]
    return [(heading, text) for heading, text in paragraphs if text]


def _goals(set_up: SetUp) -> Iterator[str]:
    if set_up.goals:
        yield tr("Each goal that is met at the end earns a star.")
        yield from (f"{goal.sentence}." for goal in set_up.goals)
    if set_up.stack:
        yield tr("Every domino under “Still to come” will turn up; only their order is hidden.")


def _drafting(set_up: SetUp) -> Iterator[str]:
    draft = set_up.rules.draft
    if not draft.enabled:
        yield tr_plural(
            "There is no draft: turn up {count} domino.",
            "There is no draft: turn up {count} dominoes, one at a time.",
            set_up.dominoes_each,
        )
        return
    yield tr_plural(
        "There is {count} line of {line}, sorted by number.",
        "There are {count} lines of {line}, each sorted by number.",
        set_up.rounds,
        line=set_up.line,
    )
    yield tr(
        "In each round, place the domino that your king is on, then pick one from the new line."
    )
    if len(set_up.kings) > 1:
        yield tr_plural(
            "Each player has {count} king.", "Each player has {count} kings.", set_up.seating.kings
        )
        yield tr(
            "Kings act from the top of the old line down, so a low number picks first next time."
        )
    if set_up.line > len(set_up.kings):
        yield tr("Dominoes that nobody picks are out.")
    for taken, allowed in sorted(draft.next_after.items()):
        names = [ordinal(at) for at in sorted(set(allowed)) if at <= set_up.line]
        if taken <= set_up.line and 0 < len(names) < set_up.line:
            yield tr(
                "After the {taken} you may take only the {open}.",
                taken=ordinal(taken),
                open=either(names),
            )
    if draft.once_per_phase:
        yield tr(
            "In each phase of {line} picks you take each position exactly once.", line=set_up.line
        )
    if draft.once_per_phase or draft.next_after:
        yield tr("If that leaves your king no domino, it may take any that is free.")


def _placing(set_up: SetUp) -> Iterator[str]:
    kingdom = set_up.rules.kingdom
    yield tr("At least one half must share an edge with the castle or with its own terrain.")
    yield (
        tr("The kingdom must fit in {frame}, with the castle in its centre.", frame=kingdom.frame)
        if kingdom.frame.centred
        else tr("The kingdom must fit in {frame}, wherever the castle is.", frame=kingdom.frame)
    )
    yield tr("A domino that can be placed must be; one that cannot is discarded.")
    if kingdom.count > 1:
        yield tr(
            "You build {count} kingdoms, one after the other, and add their scores.",
            count=kingdom.count,
        )


def _scoring(set_up: SetUp) -> Iterator[str]:
    scoring = set_up.rules.scoring
    yield tr("A region is squares of one terrain that share edges. It is worth squares × crowns.")
    if scoring.collectors:
        yield tr_plural(
            "You have {count} tax collector for each kingdom.",
            "You have {count} tax collectors for each kingdom.",
            scoring.collectors,
        )
        yield tr("After laying a domino you may put one on either half, where it stays.")
        yield tr("Only regions that hold a collector score.")
    if scoring.per_discard:
        yield tr("Each discard counts {points}.", points=f"{scoring.per_discard:+}")
    for name, points in scoring.bonus_points.items():
        rule, label = BONUSES[name].rule, BONUSES[name].label
        yield (
            rule(points, attempt(Kingdom(), set_up.rules))
            if rule
            else tr("{rule}.", rule=label(points))
        )
    yield from expansion_rules.corners_rule(set_up)


def _winning(set_up: SetUp) -> Iterator[str]:
    rules = set_up.rules
    if set_up.games > 1:
        yield tr("Dynasty: the scores of {games} games are added.", games=set_up.games)
    if len(set_up.seats) > 1:
        steps = set_up.tie_breaks
        yield tr("The highest score wins.")
        order = _in_turn(TIE_BREAK_NAMES[step] for step in steps)
        yield (
            tr("A tie goes to {order}, then is shared.", order=order)
            if steps
            else tr("A tie is shared.")
        )
    elif set_up.goals:
        return
    elif set_up.target is None:
        yield tr("Beat your best score.")
    else:
        yield tr("Reach {target} to win.", target=set_up.target)
    if rules.targets:
        targets = (f"{translated(name)} {at * set_up.games}" for name, at in rules.targets.items())
        yield tr("Targets: {targets}.", targets=listed(targets))


def _dorothy(set_up: SetUp) -> Iterator[str]:
    automa = set_up.rules.automa
    if not set_up.has_dorothy:
        return
    yield tr("Her kingdom is a line two squares wide, with no castle, and she never discards.")
    yield tr("A new domino goes on top, at the bottom or between two rows, either way round.")
    yield tr(
        "She places by: {order}.", order=_in_turn(PRIORITY_NAMES[step] for step in automa.place)
    )
    yield tr(
        "Her pick is a house rule: {order}.",
        order=_in_turn(PRIORITY_NAMES[step] for step in automa.pick),
    )
    if not automa.bonuses:
        yield tr("She gets no bonuses.")


def _in_turn(names: Iterable[str]) -> str:
    first, *rest = [translated(name) for name in names] or [""]
    for name in rest:
        first = tr("{earlier}; then {later}", earlier=first, later=name)
    return first
