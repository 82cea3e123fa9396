"""Expand, Split Expand and Maneuver: where the army is dropped says which it is."""

from collections.abc import Sequence
from functools import partial

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.choices import largest_column
from kingdom_gui.games.risk_europe.rules.events import Route
from kingdom_gui.games.risk_europe.rules.moves import Column, Expand, Maneuver
from kingdom_gui.games.risk_europe.rules.odds import Odds, facing
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.odds_bar import OddsBar, Reckoner, percent
from kingdom_gui.games.risk_europe.ui.pieces import ArmyPicker
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import clear, column


class MarchTask(Task):
    def __init__(self, state: State, orders: Sequence[str]) -> None:
        super().__init__(state)
        self._orders = set(orders)
        self._source = ""
        self._columns: dict[str, ArmyPicker] = {}
        self._bars: dict[str, OddsBar] = {}
        self._reckoner = Reckoner(state.rules, self)
        self._reckoner.found.connect(self._update)
        self._sources = frozenset(
            name for name in state.undisputed(self.camp) if self._routes(name)
        )
        self._rows = column(spacing=4)
        self._words = Label(role="quiet", wrap=True)
        self.body.addLayout(self._rows)
        self.body.addWidget(self._words)
        self._send({})

    def prompt(self) -> tuple[str, str]:
        if not self._sources:
            return tr("No army can move."), tr("One unit must always stay behind.")
        if not self._source:
            return tr("Drag one of your armies."), tr("Or click it, then where it goes.")
        if not self._columns:
            return tr("Choose a lit territory."), tr("Each battle shows your odds.")
        lead = tr("Choose the units, then confirm.")
        if fault := self.fault(self._move()):
            return tr("Change the units:"), fault
        return lead, tr("Or split: add a second neighbour.") if self._may_split() else ""

    def keys(self) -> Sequence[tuple[str, str]]:
        return [(tr("Esc"), tr("put back"))] if self._source else []

    def marks(self, pointed_at: str | None) -> Marks:
        if not self._source:
            return Marks(targets=self._sources, draggable=self._sources)
        routes, most = self._routes(self._source), largest_column(self.state, self._source)
        # Once there is an arrow, other targets' odds would only hide it.
        weighed = [name for name in routes if not self._columns or name == pointed_at]
        armies = dict.fromkeys(weighed, most) | self._armies()
        return Marks(
            targets=frozenset(routes),
            present=frozenset([self._source]),
            draggable=self._sources,
            badges={
                name: percent(odds.defender if self._defends(name) else odds.attacker, odds)
                for name, army in armies.items()
                if army and (odds := self._odds_at(name, army))
            },
            arrows=tuple(Arrow(routes[name], self.camp) for name in self._columns),
        )

    def main_offer(self) -> Offer | None:
        if not self._columns:
            return None
        move = self._move()
        text = tr("Attack") if any(map(self._is_enemy, self._columns)) else tr("Expand")
        text = tr("Maneuver") if isinstance(move, Maneuver) else text
        return self.offer(text, None if self.fault(move) else move)

    def lift(self, territory: str) -> None:
        if territory != self._source:
            self._source = territory
            self._send({})

    def pick(self, territory: str) -> None:
        if territory in self._columns:
            self._send({n: army for n, army in self._armies().items() if n != territory})
        elif self._source and territory in self._routes(self._source):
            self._aim_at(territory)
        elif territory == self._source:
            self.take_back()
        elif territory in self._sources:
            self.lift(territory)
        else:
            self._explain(territory)

    def take_back(self) -> None:
        self._source = self._source if self._columns else ""
        self._send({})

    def _routes(self, source: str) -> dict[str, Route]:
        routes: dict[str, Route] = {}
        if "maneuver" in self._orders:
            routes |= reach.maneuver_routes(self.state, self.camp, source)
        if self._orders & {"expand", "split"}:
            targets = reach.expand_targets(self.state, self.camp, source)
            routes |= {target: (source, target) for target in targets}
        return routes

    def _is_own(self, territory: str) -> bool:
        return bool(self.state.army(territory, self.camp))

    def _is_enemy(self, territory: str) -> bool:
        return self.state.holder(territory) not in (None, self.camp)

    def _armies(self) -> dict[str, Army]:
        return {name: picker.army for name, picker in self._columns.items()}

    def _move(self, armies: dict[str, Army] | None = None) -> Expand | Maneuver:
        columns = [Column(*each) for each in (armies or self._armies()).items()]
        if self._is_own(columns[0].target):
            return Maneuver(self._source, columns[0].target, columns[0].army)
        return Expand(self._source, tuple(columns))

    def _may_split(self) -> bool:
        can_share = largest_column(self.state, self._source).size > 1
        return "split" in self._orders and can_share and not any(map(self._is_own, self._columns))

    def _aim_at(self, target: str) -> None:
        most = largest_column(self.state, self._source)
        if self._columns and self._may_split() and not self._is_own(target):
            half = most.first(most.size // 2, UNITS)
            self._send({next(iter(self._columns)): most.minus(half), target: half})
        else:
            self._send({target: most})

    def _explain(self, territory: str) -> None:
        """Has the judge say what is wrong with going there, or with setting out from there."""
        if self._source:
            self.allows(self._move({territory: largest_column(self.state, self._source)}))
        elif reach.most_that_can_move(self.state, self.camp, territory):
            self.refused.emit(
                tr("the army in {name} has nowhere to go", name=translated(territory))
            )
        else:
            army = self.state.army(territory, self.camp)
            expand = Expand(territory, (Column(territory, army),))
            self.allows(
                Maneuver(territory, territory, army) if "maneuver" in self._orders else expand
            )

    def _defends(self, territory: str) -> bool:
        return self.state.holder(territory) == self.camp

    def _odds_at(self, target: str, army: Army) -> Odds | None:
        sides = facing(self.state, self.camp, target, army)
        return self._reckoner.odds(sides) if sides else None

    def _send(self, armies: dict[str, Army]) -> None:
        clear(self._rows)
        self._columns, self._bars = {}, {}
        pool = self.state.army(self._source, self.camp)
        for target, army in armies.items():
            name = self.state.board.label(target)
            picker = self._columns[target] = ArmyPicker(pool, partial(_going_to, name))
            picker.show_army(army, pool)
            picker.changed.connect(self._update)
            self._rows.addWidget(ElidedLabel(tr("To {name}", name=name), "strong"))
            if facing(self.state, self.camp, target, army):
                attacker = self.state.disputes[target].camp if self._defends(target) else self.camp
                defender = arms(self.state, self.state.holders[target].camp)
                self._bars[target] = OddsBar(arms(self.state, attacker), defender)
                self._rows.addWidget(self._bars[target])
            self._rows.addWidget(picker)
        self._update()

    def _update(self) -> None:
        staying = self.state.army(self._source, self.camp).minus(
            Army.total(self._armies().values())
        )
        for target, picker in self._columns.items():
            picker.show_army(picker.army, picker.army.plus(staying))
            if bar := self._bars.get(target):
                bar.show_odds(self._odds_at(target, picker.army))
        self._words.setText(self._about(staying))
        self.changed.emit()

    def _about(self, staying: Army) -> str:
        if self._columns:
            return tr(
                "Staying in {name}: {army}.",
                name=self.state.board.label(self._source),
                army=staying,
            )
        kinds = {
            "expand": tr("Expand into a neighbour that is empty or an enemy’s."),
            "split": tr("Expand into one or two neighbours, empty or an enemy’s."),
            "maneuver": tr("Maneuver up to two steps through your own land."),
        }
        return " ".join(words for order, words in kinds.items() if order in self._orders)


def _going_to(place: str, units: str) -> str:
    return tr("{units} to {place}", units=units, place=place)
