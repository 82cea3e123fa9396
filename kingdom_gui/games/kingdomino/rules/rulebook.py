"""The rules in play as paragraphs, written from a ruleset's keys so that they fit any mixture."""

from collections.abc import Iterator

from kingdom_gui.core.wording import counted, either, listed, ordinal
from kingdom_gui.games.kingdomino.rules.scoring import TIE_BREAK_NAMES
from kingdom_gui.games.kingdomino.rules.set_up import SetUp

_PRIORITIES = {
    "points": "most points added",
    "crowns": "most crowns",
    "one_terrain": "both halves of one terrain",
    "size": "the largest region",
    "size_if_no_points": "the largest region, if no place adds points",
    "unbroken": "fewest regions broken apart",
    "earliest": "earliest in the line",
    "latest": "last in the line",
    "topmost": "the topmost row",
    "bottommost": "the lowest row",
}


def describe(table: SetUp) -> list[tuple[str, str]]:
    sections = {
        "Getting dominoes": _drafting(table),
        "Placing": _placing(table),
        "Scoring": _scoring(table),
        "Winning": _winning(table),
        table.rules.automa.name: _dorothy(table),
    }
    paragraphs = [(heading, " ".join(sentences)) for heading, sentences in sections.items()]
    return [(heading, text) for heading, text in paragraphs if text]


def _drafting(table: SetUp) -> Iterator[str]:
    draft = table.rules.draft
    if not draft.enabled:
        yield f"There is no draft: turn up {table.dominoes_each} dominoes, one at a time."
        return
    yield f"There are {counted(table.rounds, 'line')} of {table.line}, each sorted by number."
    yield "In each round, place the domino that your king is on, then pick one from the new line."
    if len(table.kings) > 1:
        yield f"Each player has {counted(table.seating.kings, 'king')}."
        yield "Kings act from the top of the old line down, so a low number picks first next time."
    if table.line > len(table.kings):
        yield "Dominoes that nobody picks are out."
    for taken, allowed in sorted(draft.next_after.items()):
        names = [ordinal(at) for at in sorted(set(allowed)) if at <= table.line]
        if taken <= table.line and 0 < len(names) < table.line:
            yield f"After the {ordinal(taken)} you may take only the {either(names)}."
    if draft.once_per_phase:
        yield f"In each phase of {table.line} picks you take each position exactly once."


def _placing(table: SetUp) -> Iterator[str]:
    kingdom = table.rules.kingdom
    castle = "with the castle in its centre" if kingdom.frame.centred else "wherever the castle is"
    yield "At least one half must share an edge with the castle or with its own terrain."
    yield f"The kingdom must fit in {kingdom.frame}, {castle}."
    yield "A domino that can be placed must be; one that cannot is discarded."
    if kingdom.count > 1:
        yield f"You build {kingdom.count} kingdoms, one after the other, and add their scores."


def _scoring(table: SetUp) -> Iterator[str]:
    scoring = table.rules.scoring
    yield "A region is squares of one terrain that share edges. It is worth squares × crowns."
    if scoring.collectors:
        yield f"You have {counted(scoring.collectors, 'tax collector')} for each kingdom."
        yield "After laying a domino you may put one on either half, where it stays."
        yield "Only regions that hold a collector score."
    if scoring.per_discard:
        yield f"Each discard counts {scoring.per_discard:+}."
    if scoring.middle_kingdom:
        span = " and it reaches all four edges" if scoring.centre_needs_full_span else ""
        yield f"Middle Kingdom: +{scoring.middle_kingdom} if the castle is in the centre{span}."
    if scoring.harmony:
        yield f"Harmony: +{scoring.harmony} if you discard nothing."


def _winning(table: SetUp) -> Iterator[str]:
    rules = table.rules
    if table.games > 1:
        yield f"Dynasty: the scores of {table.games} games are added."
    if len(table.seats) > 1:
        steps = rules.scoring.tie_breaks if table.games == 1 else ()
        ties = "".join(f"goes to {TIE_BREAK_NAMES[step]}, then " for step in steps)
        yield f"The highest score wins. A tie {ties}is shared."
    else:
        yield "Beat your best score." if table.target is None else f"Reach {table.target} to win."
    if rules.targets:
        yield f"Targets: {listed(f'{n} {at * table.games}' for n, at in rules.targets.items())}."


def _dorothy(table: SetUp) -> Iterator[str]:
    automa = table.rules.automa
    if not any(map(table.is_dorothy, range(len(table.seats)))):
        return
    yield "Her kingdom is a line two squares wide, with no castle, and she never discards."
    yield "A new domino goes on top, at the bottom or between two rows, either way round."
    yield f"She places by: {'; then '.join(_PRIORITIES[step] for step in automa.place)}."
    yield f"Her pick is a house rule: {'; then '.join(_PRIORITIES[step] for step in automa.pick)}."
    if not automa.bonuses:
        yield "She gets no bonuses."
