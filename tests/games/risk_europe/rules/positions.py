"""Small positions for tests. Blue acts; armies are written like "Paris 3f 1c, Rome 2f"."""

from dataclasses import replace
from functools import cache

from kingdom_gui.cli.orders import step_text
from kingdom_gui.core.play.chance import Dice
from kingdom_gui.core.play.record import Seat
from kingdom_gui.game_list import game
from kingdom_gui.games.risk_europe.rules import rounds
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.automaton.play import next_move, try_card
from kingdom_gui.games.risk_europe.rules.records.record import RiskRecord
from tests.helpers import variant

RISK = game("risk-europe")
BLUE, RED, GREEN = range(3)


@cache
def rules(changes=""):
    """The shipped rules, with these lines of YAML on top."""
    return variant(f"extends: risk-europe-solo\n{changes}")


def reading(line):
    return f"automatons: {{readings: {{{line}}}}}"


def army(text):
    kinds = {unit[0]: unit for unit in UNITS}
    return Army(**{kinds[part[-1]]: int(part[:-1]) for part in text.split()})


def _armies(text):
    for part in filter(None, text.split(", ")):
        words = part.split()
        units = [word for word in words if word[0].isdigit()]
        yield " ".join(words[: -len(units)]), army(" ".join(units))


def record(blue="", red="", green="", *, coins=0, people=(), changes="", attacks=None, **keys):
    """`attacks` maps each disputed territory to its attacker; other keys go in the position."""
    camps = {"blue": blue, "red": red} | ({"green": green} if green else {})
    armies = {}
    for camp, text in camps.items():
        for territory, units in _armies(text):
            armies.setdefault(territory, {})[camp] = units.counts()
    disputes = [{"territory": name, "attacker": camp} for name, camp in (attacks or {}).items()]
    return RiskRecord(
        game="risk-europe",
        ruleset=rules(changes),
        seats=[Seat(name=c, player="human" if c in people else "automaton") for c in camps],
        position={"coins": {"blue": coins}, "armies": armies, "disputes": disputes, **keys},
    )


def position(*args, **keys):
    return RISK.start(record(*args, **keys))


def holding(card, *args, **keys):
    """Blue is a person who has just turned up this card, with more of the round to come."""
    state = position(*args, **{"people": ["blue"], **keys})
    return rounds.show_card(replace(state, to_play=(RED,)), BLUE, card, [])


def at_battles(*args, **keys):
    """Every card of the round has been played."""
    return rounds.go_on(replace(position(*args, **keys), to_play=()), [])


def play(state, *texts):
    for text in texts:
        state, _ = RISK.apply(state, RISK.parse(text, state))
    return state


def automaton(card, *args, seed=0, **keys):
    """The state after Blue, an automaton, has played the card."""
    return try_card(position(*args, **keys), BLUE, card, Dice(seed, "test"))[0]


def story(card, *args, **keys):
    _, events = try_card(position(*args, **keys), BLUE, card, Dice(0, "test"))
    return " ".join(step_text(event) for event in events)


def forces(state, camp=BLUE):
    """A camp's armies as they are written here, by city or territory in alphabetical order."""
    armies = {state.board.label(name): state.army(name, camp) for name in state.board}
    return ", ".join(
        " ".join([name, *(f"{n}{unit[0]}" for unit, n in units.counts().items())])
        for name, units in sorted(armies.items())
        if units
    )


def outcomes(card, *args, **keys):
    """Blue's armies after the card, over enough throws of the die to show every tie."""
    start = position(*args, **keys)
    return {forces(try_card(start, BLUE, card, Dice(seed, "test"))[0]) for seed in range(12)}


def its_move(state, seed=0):
    return next_move(state, Dice(seed, "test"))
