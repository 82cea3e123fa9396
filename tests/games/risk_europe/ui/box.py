"""A real box, whose pieces and coins move only as the sentences on the screen say."""

import re
from collections import Counter, defaultdict

from kingdom_gui.games.risk_europe.rules.army import UNITS

_UNITS = dict(zip(("footm", "archer", "cavalry", "siege"), UNITS, strict=True))
_CAMP = "(Blue|Orange|Green|Purple)"


def _army(words):
    found = re.findall(r"(\d+) (footm|archer|cavalry|siege)", words)
    return Counter({_UNITS[unit]: int(number) for number, unit in found})


class Box:
    def __init__(self):
        self.units = defaultdict(Counter)  # by place and camp
        self.coins, self.crown_cards, self.castles = Counter(), Counter(), set()
        self.marker = self._camp = self._place = None

    def follow(self, heading, text):
        if found := re.match(_CAMP, heading):
            self._camp = found[1]
        elif found := re.match("Battle for (.*)", heading):
            self._place = found[1]
        for pattern, act in self._rules().items():
            if found := re.fullmatch(pattern, text):
                act(*found.groups())
                return

    def contents(self):
        units = {key: +army for key, army in self.units.items() if any(army.values())}
        return units, +self.coins, +self.crown_cards, self.castles, self.marker

    def _rules(self):
        return {
            r"Give (\d+) coins (?:each )?to (.*)\.": lambda n, camps: [
                self._pay(camp, n) for camp in re.findall(_CAMP, camps)
            ],
            rf"(?:Give|King Me:) {_CAMP} .*first-player marker.*": self._mark,
            rf"{_CAMP} puts (.*?) in (.*?)(?:, and (\d+) in (.*))?\.": self._settle,
            rf"{_CAMP}(?: takes|’s bonus tile pays| taxes .* for) (\d+) coins?.*": self._pay,
            r"Taking .* pays (\d+) coins?\.": lambda n: self._pay(self._camp, n),
            rf"{_CAMP} pays (\d+) coins?\.": lambda camp, n: self._pay(camp, -int(n)),
            r"It takes (\d+) crown cards?\.": lambda n: self.crown_cards.update(
                {self._camp: int(n)}
            ),
            r"Put a castle in (.*)\.": self.castles.add,
            r"(?:Put|.* bonus tile brings) (.*) (?:in|to) (.*)\.": lambda a, p: self._put(p, a),
            r".* fortifies (.*) with (.*)\.": self._put,
            r".* (?:moves|maneuvers) (.*) from (.*?)(?: through .*)? to (.*)\.": self._move,
            r"It leaves (.*) in (.*)\.": lambda army, via: self._move(army, self._place, via),
            rf"In all, {_CAMP} loses (.*)\.": lambda c, army: self._lose(c, army, self._place),
            rf"{_CAMP} loses (.*) in (.*)\.": self._lose,
            rf"{_CAMP} has no city and is out.*": lambda camp: [
                army.clear() for (_, owner), army in self.units.items() if owner == camp
            ],
        }

    def _mark(self, camp):
        self.marker = camp

    def _pay(self, camp, coins):
        self.coins[camp] += int(coins)

    def _put(self, place, army):
        self.units[place, self._camp].update(_army(army))

    def _lose(self, camp, army, place):
        self.units[place, camp].subtract(_army(army))

    def _move(self, army, source, target):
        self._lose(self._camp, army, source)
        self._put(target, army)
        self._place = target

    def _settle(self, camp, pieces, capital, rest, neighbour):
        self._put(capital, pieces)
        self._put(neighbour, f"{rest} footmen")
        self.castles |= {capital} if "castle" in pieces else set()


def contents_of(state):
    """What a box would hold that agrees with the state."""
    label = state.board.label
    forces = [*state.holders.items(), *state.disputes.items()]
    return (
        {(label(place), state.name(f.camp)): Counter(f.army.counts()) for place, f in forces},
        +Counter({camp.name: camp.coins for camp in state.camps}),
        +Counter({camp.name: camp.crown_cards for camp in state.camps}),
        set(map(label, state.castles)),
        state.name(state.marker),
    )
