"""The rules in play, in words, made from a ruleset's keys."""

from collections.abc import Iterator

from kingdom_gui.core.wording import listed, tr, tr_later, tr_plural, translated
from kingdom_gui.games.risk_europe.rules.army import (
    UNIT_TITLES,
    UNITS,
    Army,
    castles_text,
    coins_text,
)
from kingdom_gui.games.risk_europe.rules.automaton import reasons
from kingdom_gui.games.risk_europe.rules.automaton.priorities import in_turn
from kingdom_gui.games.risk_europe.rules.ruleset import RiskRules, Volley
from kingdom_gui.games.risk_europe.rules.words.readings import readings_of

TIE_BREAKS = {"territories": tr_later("most territories"), "coins": tr_later("most coins")}

_LISTS = {
    "tax": (tr_later("The city to tax"), reasons.TAX),
    "castle": (tr_later("The city for a castle"), reasons.CASTLE),
    "recruits": (tr_later("The order of cities for new units"), reasons.RECRUITS),
    "siege_weapon": (tr_later("The territory for a siege weapon"), reasons.SIEGE_WEAPON),
    "split": (tr_later("Split Expand, into a city within two steps"), reasons.SPLIT),
    "expand": (tr_later("Expand, into a neighbouring city"), reasons.EXPAND),
    "approach": (tr_later("Or else next to a neutral or enemy city"), reasons.APPROACH),
    "relieve": (tr_later("Maneuver, to a territory under attack"), reasons.RELIEVE),
    "reinforce": (tr_later("Or else to an army next to an enemy city"), reasons.REINFORCE),
    "fortify": (tr_later("Fortify, a city or castle"), reasons.FORTIFY),
    "assault": (tr_later("Siege Assault, on a neighbour"), reasons.ASSAULT),
}


def describe(rules: RiskRules) -> list[tuple[str, str]]:
    sections = [
        (tr("Winning"), " ".join(_winning(rules))),
        (tr("A round"), _round(rules)),
        (tr("Orders"), "\n".join(_orders(rules))),
        (tr("Prices and supply"), "\n".join(_prices(rules))),
        (tr("Battles"), "\n".join(_battles(rules))),
        (tr("Bonus tiles"), "\n".join(_tiles(rules))),
        (tr("The automatons"), "\n".join(_automatons(rules))),
        (tr("What an automaton buys"), "\n".join(_purchases(rules))),
        (tr("An automaton’s priorities"), "\n".join(_priorities(rules))),
        (tr("Readings"), "\n".join(_readings(rules))),
    ]
    if extra := rules.automatons.extra_coins:
        words = tr_plural(
            "Automatons start with {count} extra coin.",
            "Automatons start with {count} extra coins.",
            extra,
        )
        sections.append((tr("House rule"), words))
    return sections


def _winning(rules: RiskRules) -> Iterator[str]:
    yield tr("Each city and each crown card is a crown.")
    yield tr_plural(
        "{count} crown at the end of a round wins.",
        "{count} crowns at the end of a round win.",
        rules.victory.crowns,
    )
    if ties := [translated(TIE_BREAKS[key]) for key in rules.victory.ties]:
        yield tr("Ties go to {ties}.", ties=in_turn(ties))
    yield tr("A camp with no city at a round’s end is out.")
    if rules.victory.reprieve:
        yield tr("A crown card buys it one more round.")


def _round(rules: RiskRules) -> str:
    return tr(
        "Stack two cards. All first cards are played in turn order, then all second cards, then "
        "the battles are fought. Your cards return when all are spent. They are {cards}.",
        cards=listed(f"{card.copies} × {translated(card.name)}" for card in rules.cards.values()),
    )


def _orders(rules: RiskRules) -> Iterator[str]:
    yield tr(
        "Tax: choose an undisputed city and collect from every territory linked to it through "
        "your undisputed ones."
    )
    yield tr(
        "Spend: new units go to undisputed cities or castles, and a castle to an undisputed "
        "territory without one."
    )
    yield tr(
        "Expand: move into a neighbour that is neither yours nor disputed, leaving a unit "
        "behind. An enemy castle needs a siege weapon. An empty city pays its tax value."
    )
    yield tr("Split Expand: the same, into two neighbours.")
    yield tr(
        "Maneuver: move up to two steps through your own territories, to one that you hold or "
        "dispute."
    )
    city, castle = Army(rules.fortify.city), rules.fortify.castle
    yield tr("Fortify: {army} to a city, or {number} to a castle.", army=city, number=castle)
    yield tr(
        "Siege Assault: siege weapons shoot at an undisputed enemy across a land border ({dice}).",
        dice=_volley(rules.assault),
    )
    yield tr("King Me: you lead from the next round.")


def _volley(volley: Volley) -> str:
    return tr_plural(
        "{count} die each, hitting on {hit}+",
        "{count} dice each, hitting on {hit}+",
        volley.dice,
        hit=volley.hit,
    )


def _prices(rules: RiskRules) -> Iterator[str]:
    for unit, piece in zip(UNITS, rules.units.pieces, strict=True):
        yield tr(
            "{pieces}: {price} each, {supply} a camp.",
            pieces=translated(UNIT_TITLES[unit]),
            price=coins_text(piece.cost),
            supply=piece.supply,
        )
    for title, piece in ((tr("Castles"), rules.castles), (tr("Crown cards"), rules.crown_cards)):
        yield tr(
            "{pieces}: {price} each, {supply} in all.",
            pieces=title,
            price=coins_text(piece.cost),
            supply=piece.supply,
        )


def _battles(rules: RiskRules) -> Iterator[str]:
    yield tr("Both sides roll each rank at once, and take their losses before the next.")
    for rank in rules.battle.ranks:
        yield tr("{name}: {what}.", name=translated(UNIT_TITLES[rank.unit]), what=_volley(rank))
    yield tr(
        "General attack: up to {attack} dice against {defence}, highest against highest; the "
        "defender wins ties.",
        attack=rules.battle.attacker_dice,
        defence=rules.battle.defender_dice,
    )
    yield tr("Repeat until a side is gone. A castle’s defender may re-roll one rank on each pass.")


def _tiles(rules: RiskRules) -> Iterator[str]:
    for place in rules.map.values():
        if place.city and (effects := place.bonus.effects()):
            yield tr("{name}: {what}.", name=translated(place.city), what="; ".join(effects))


def _automatons(rules: RiskRules) -> Iterator[str]:
    yield tr(
        "An automaton plays the top two cards of its shuffled deck, and draws again for a card "
        "that does nothing. It leaves one unit behind, or a city’s tax value."
    )
    for size, more in sorted(rules.automatons.attacks.items()):
        if more == "any":
            yield tr("With {size} or more arriving, it attacks any army.", size=size)
        elif more:
            yield tr(
                "With {size} or more arriving, it attacks up to that number {more}.",
                size=size,
                more=f"{more:+d}",
            )
        else:
            yield tr("With {size} or more arriving, it attacks up to as many.", size=size)


def _purchases(rules: RiskRules) -> Iterator[str]:
    rows = rules.automatons.purchases
    yield tr("With fewer than {coins} it taxes.", coins=coins_text(min(rows)))
    for coins, row in sorted(rows.items()):
        goods = [castles_text(row.castles)] * bool(row.castles) + [str(row.army)] * bool(row.army)
        yield tr("{name}: {what}.", name=coins_text(coins), what=", ".join(goods) or row.army)
    yield tr(
        "With no castle left, it buys a crown card and {army} in its place.",
        army=rules.automatons.with_crown_card.army,
    )


def _readings(rules: RiskRules) -> Iterator[str]:
    for reading in readings_of(rules):
        answer = translated(reading.answers[reading.value_in(rules)])
        yield tr("{question} {answer}.", question=translated(reading.question), answer=answer)


def _priorities(rules: RiskRules) -> Iterator[str]:
    for key, (title, wording) in _LISTS.items():
        criteria = getattr(rules.automatons.priorities, key)
        words = [*(wording.words(each, is_first=False) for each in criteria), tr("a die")]
        yield tr("{name}: {what}.", name=translated(title), what=in_turn(words))
