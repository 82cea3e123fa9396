"""The rules in play, in words made from the ruleset's keys."""

from kingdom_gui.core.wording import listed, tr, tr_plural, translated
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules, PathScoring


def describe(rules: ArboretumRules) -> list[tuple[str, str]]:
    cards = tr_plural(
        "The deck holds the values 1 to 8 of {species}. You start with {count} card, "
        "and one more lies face up as the discard pile.",
        "The deck holds the values 1 to 8 of {species}. You start with {count} cards, "
        "and one more lies face up as the discard pile.",
        rules.hand,
        species=listed(map(translated, rules.species)),
    )
    turn = tr(
        "Draw two cards, each from the deck or from the top of the pile. Play a card so that "
        "it shares an edge with one already laid. Give a card to Q, who keeps it face up. "
        "Then two cards go from the deck onto the pile."
    )
    right = tr(
        "A species scores only if its cards in your hand add up to at least as much as Q’s; "
        "0 against 0 is enough. An 8 counts 0 while the other hand holds that species’ 1."
    )
    sections = [
        (tr("The cards"), cards),
        (tr("A turn"), turn),
        (tr("Paths"), _paths(rules.paths)),
        (tr("The right to score"), right),
        (tr("The end"), _ending(rules)),
    ]
    ranks = [
        tr("{rank} from {score}", rank=translated(name), score=rules.ranks[name])
        for name in sorted(rules.ranks, key=rules.ranks.__getitem__)
    ]
    if ranks:
        sections.append((tr("Ranks"), tr("The ranks are {ranks}.", ranks=listed(ranks))))
    return sections


def _paths(scoring: PathScoring) -> str:
    path = tr(
        "A path runs edge to edge through two or more cards of rising value. It starts and ends "
        "with one species; the cards between may be any. It is worth {points} a card.",
        points=scoring.per_card,
    )
    pure = tr(
        "With at least {length} cards, all of its species, it gets {points} more a card.",
        length=scoring.one_species_from,
        points=scoring.one_species,
    )
    start, end = scoring.starts_with_1, scoring.ends_with_8
    extras = (
        (scoring.one_species, pure),
        (start, tr("Starting with a 1 adds {points}.", points=start)),
        (end, tr("Ending with an 8 adds {points}.", points=end)),
    )
    best = tr("Each species scores its best path.")
    return " ".join([path, *(sentence for points, sentence in extras if points), best])


def _ending(rules: ArboretumRules) -> str:
    if rules.last_turn_from_pile:
        return tr(
            "The game ends when a card must go onto the pile and the deck is empty. If the deck "
            "has just run out, you take one more turn, drawing from the pile."
        )
    return tr("The game ends with the turn in which the deck runs out.")
