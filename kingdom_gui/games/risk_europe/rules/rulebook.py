"""The rules in play, in words, made from a ruleset's keys."""

from kingdom_gui.core.wording import counted, listed
from kingdom_gui.games.risk_europe.rules.army import UNIT_NAMES, UNITS
from kingdom_gui.games.risk_europe.rules.ruleset import Rules


def rule_text(rules: Rules) -> list[tuple[str, str]]:
    sections = [
        ("Winning", _winning(rules)),
        ("A round", _round(rules)),
        ("Orders", _orders(rules)),
        ("Prices and supply", _prices(rules)),
        ("Battles", _battles(rules)),
        ("Bonus tiles", _tiles(rules)),
        ("The automatons", _automatons(rules)),
    ]
    if extra := rules.automatons.extra_coins:
        sections.append(("House rule", f"Automatons start with {counted(extra, 'extra coin')}."))
    return sections


def _winning(rules: Rules) -> str:
    ties = ", then ".join(f"most {key}" for key in rules.victory.ties)
    return (
        f"Each city and each crown card is a crown. {rules.victory.crowns} crowns at the end of a "
        f"round win{f'; ties go to {ties}' if ties else ''}. A camp with no city at a round's end "
        f"is out{', but a crown card buys it one more round' if rules.victory.reprieve else ''}."
    )


def _round(rules: Rules) -> str:
    cards = listed(f"{card.copies} × {card.name}" for card in rules.cards.values())
    return (
        "Stack two cards. All first cards are played in turn order, then all second cards, then "
        f"the battles are fought. Your cards return when all are spent. They are {cards}."
    )


def _orders(rules: Rules) -> str:
    return "\n".join(
        (
            "Tax: choose an undisputed city and collect from every territory linked to it through "
            "your undisputed ones.",
            "Spend: new units go to undisputed cities or castles, and a castle to an undisputed "
            "territory without one.",
            "Expand: move into a neighbour that is neither yours nor disputed, leaving a unit "
            "behind. An enemy castle needs a siege weapon. An empty city pays its tax value.",
            "Split Expand: the same, into two neighbours.",
            "Maneuver: move up to two steps through your own territories, to one that you hold or "
            "dispute.",
            f"Fortify: {rules.fortify.city} footmen to a city, "
            f"or {rules.fortify.castle} to a castle.",
            f"Siege Assault: each siege weapon rolls {counted(rules.assault.dice, 'die', 'dice')} "
            f"at an undisputed enemy across a land border; "
            f"each {rules.assault.hit}+ removes a unit.",
            "King Me: you lead from the next round.",
        )
    )


def _prices(rules: Rules) -> str:
    units = [
        f"{UNIT_NAMES[unit][0]} {piece.cost} ({piece.supply} a camp)"
        for unit, piece in zip(UNITS, rules.units.pieces, strict=True)
    ]
    shared = (("castle", rules.castles), ("crown card", rules.crown_cards))
    others = [f"{name} {piece.cost} ({piece.supply} in all)" for name, piece in shared]
    return f"In coins: {listed(units + others)}."


def _battles(rules: Rules) -> str:
    ranks = "".join(
        f"{UNIT_NAMES[rank.unit][1]} ({counted(rank.dice, 'die', 'dice')} each, {rank.hit}+), "
        for rank in rules.battle.ranks
    )
    return (
        f"Both sides roll each rank at once and take their losses before the next: {ranks}then the "
        f"general attack, with up to {rules.battle.attacker_dice} dice against "
        f"{rules.battle.defender_dice}, highest against highest; the defender wins ties. Repeat "
        "until a side is gone. A castle's defender may re-roll one rank on each pass."
    )


def _tiles(rules: Rules) -> str:
    tiles = ((place.city, place.bonus.effects()) for place in rules.map.values())
    return "\n".join(f"{city}: {'; '.join(effects)}." for city, effects in tiles if effects)


def _automatons(rules: Rules) -> str:
    limits = "; ".join(
        f"from {size}, {'any number' if more == 'any' else f'{more:+d}' if more else 'as many'}"
        for size, more in sorted(rules.automatons.attacks.items())
    )
    return (
        "An automaton plays the top two cards of its shuffled deck, and draws again for a card "
        f"that does nothing. It taxes with fewer than {min(rules.automatons.purchases)} coins, and "
        "otherwise buys by its table. It leaves one unit behind, or a city's tax value, and goes "
        "for the richest city that it may enter. The defenders that it attacks depend on how many "
        f"of its units would arrive: {limits}."
    )
