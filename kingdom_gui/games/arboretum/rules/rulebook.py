"""The rules in play, in words made from the ruleset's keys."""

from kingdom_gui.core.wording import counted, listed
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules, PathScoring


def describe(rules: ArboretumRules) -> list[tuple[str, str]]:
    sections = [
        (
            "The cards",
            f"The deck holds the values 1 to 8 of {listed(rules.species)}. You start with "
            f"{counted(rules.hand, 'card')}, and one more lies face up as the discard pile.",
        ),
        (
            "A turn",
            "Draw two cards, each from the deck or from the top of the pile. Play a card so that "
            "it shares an edge with one already laid. Give a card to Q, who keeps it face up. "
            "Then two cards go from the deck onto the pile.",
        ),
        ("Paths", _paths(rules.paths)),
        (
            "The right to score",
            "A species scores only if its cards in your hand add up to at least as much as Q's; "
            "0 against 0 is enough. An 8 counts 0 while the other hand holds that species' 1.",
        ),
        ("The end", _ending(rules)),
    ]
    if rules.ranks:
        ranks = sorted(rules.ranks, key=rules.ranks.__getitem__)
        sections.append(
            ("Ranks", listed(f"{name} from {rules.ranks[name]}" for name in ranks) + ".")
        )
    return sections


def _paths(scoring: PathScoring) -> str:
    parts = (
        (scoring.per_card, "a card"),
        (
            scoring.one_species,
            f"more a card if it has at least {scoring.one_species_from}, all of its species",
        ),
        (scoring.starts_with_1, "more if it starts with a 1"),
        (scoring.ends_with_8, "more if it ends with an 8"),
    )
    worth = "; ".join(f"{points} {reason}" for points, reason in parts if points) or "nothing"
    return (
        "A path runs edge to edge through two or more cards of rising value. It starts and ends "
        f"with one species; the cards between may be any. It is worth {worth}. "
        "Each species scores its best path."
    )


def _ending(rules: ArboretumRules) -> str:
    if rules.last_turn_from_pile:
        return (
            "The game ends when a card must go onto the pile and the deck is empty. If the deck "
            "has just run out, you take one more turn, drawing from the pile."
        )
    return "The game ends with the turn in which the deck runs out."
