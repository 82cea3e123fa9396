"""The words in which each priority list says why it chose."""

from kingdom_gui.core.wording import tr_later
from kingdom_gui.games.risk_europe.rules.automaton.priorities import Wording

TAX = Wording(
    tr_later("the only undisputed city"),
    {"most_coins": tr_later("the undisputed city that brings most")},
)
CASTLE = Wording(
    tr_later("the only city without one"), {"highest_tax": tr_later("the richest city without one")}
)
SPARE_CASTLE = Wording(
    tr_later("the only territory without one"),
    {"highest_tax": tr_later("the richest territory without one")},
)
RECRUITS = Wording(
    tr_later("the only place for new units, as no enemy has a castle"),
    {"highest_tax": tr_later("the richest place for new units, as no enemy has a castle")},
)
SIEGE_WEAPON = Wording(
    tr_later("the only undisputed territory"),
    {"nearest": tr_later("the undisputed territory nearest an enemy castle")},
    {
        "highest_tax": tr_later("the castle on the richest city"),
        "fewest_enemies": tr_later("the castle with fewest units"),
    },
)
SPLIT = Wording(
    tr_later("the only city within two steps that it may attack or take"),
    {
        "highest_tax": tr_later("the richest city within two steps that it may attack or take"),
        "fewest_enemies": tr_later(
            "the least defended city within two steps that it may attack or take"
        ),
    },
)
EXPAND = Wording(
    tr_later("the only neighbouring city that it may attack or take"),
    {
        "highest_tax": tr_later("the richest neighbouring city that it may attack or take"),
        "fewest_enemies": tr_later(
            "the least defended neighbouring city that it may attack or take"
        ),
    },
)
APPROACH = Wording(
    tr_later("the only step that brings it next to a neutral or enemy city"),
    {"highest_tax": tr_later("it steps next to the richest neutral or enemy city in reach")},
    {"largest_army": tr_later("the largest army")},
)
RELIEVE = Wording(
    tr_later("the only territory of its own under attack that it can reinforce"),
    {
        "highest_tax": tr_later(
            "the richest territory of its own under attack that it can reinforce"
        )
    },
    {
        "largest_army": tr_later("the largest reinforcement"),
        "most_enemies": tr_later("the one attacked by most"),
    },
)
REINFORCE = Wording(
    tr_later("the only army next to an enemy city that it can reinforce"),
    {"highest_tax": tr_later("it reinforces the army next to the richest enemy city")},
    {
        "fewest_enemies": tr_later("the one next to the least defended"),
        "largest_army": tr_later("the largest reinforcement"),
    },
)
ADVANCE = Wording(
    tr_later("the only move that brings an idle army nearer to a city"),
    {"largest_army": tr_later("its largest idle army goes nearer to a neutral or enemy city")},
    {
        "nearest": tr_later("the move that ends nearest"),
        "highest_tax": tr_later("the richest city"),
    },
)
FORTIFY = Wording(
    tr_later("the only city or castle"),
    {"fewest_units": tr_later("the city or castle with fewest units")},
)
ASSAULT = Wording(
    tr_later("the only neighbour in range"),
    {"most_enemies": tr_later("the neighbour in range with most enemy units")},
    {"largest_army": tr_later("most siege weapons")},
)
