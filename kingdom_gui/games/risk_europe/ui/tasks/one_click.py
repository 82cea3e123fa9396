"""The orders that only need a place: Tax, Fortify and Siege Assault."""

from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import Army
from kingdom_gui.games.risk_europe.rules.moves import Assault, Fortify, Tax
from kingdom_gui.games.risk_europe.rules.odds import facing
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.heraldry import arms
from kingdom_gui.games.risk_europe.ui.map.marks import Arrow, Marks
from kingdom_gui.games.risk_europe.ui.odds_bar import BattleOdds
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.label import Label


class TaxTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._yields = reach.tax_yields(state, self.camp)
        words = tr(
            "Every territory linked to the city through your own pays: a city its tax value, "
            "any other 1."
        )
        self.body.addWidget(Label(words, "quiet", wrap=True))

    def prompt(self) -> tuple[str, str]:
        if not self._yields:
            return tr("There is no undisputed city to tax."), ""
        return tr("Click a city to tax it."), tr("Each shows the coins it brings.")

    def marks(self, pointed_at: str | None) -> Marks:
        is_city = pointed_at is not None and pointed_at in self._yields
        line = reach.supply_line(self.state, self.camp, pointed_at or "") if is_city else ()
        badges = {city: f"+{coins}" for city, coins in self._yields.items()}
        return Marks(targets=frozenset(self._yields), present=frozenset(line), badges=badges)

    def pick(self, territory: str) -> None:
        self.chosen.emit(Tax(territory))


class FortifyTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._sites = reach.fortify_sites(state, self.camp)
        self._may_march = bool(state.turn and state.turn.orders)
        rule = state.rules.fortify
        words = tr(
            "Free footmen: {city} in a city, or {castle} in a castle.",
            city=rule.city,
            castle=rule.castle,
        )
        self.body.addWidget(Label(words, "quiet", wrap=True))
        for name in (name for name in self._sites if name in state.disputes):
            army, attacker = Army(self._sites[name]), state.disputes[name].camp
            words = tr("{place}, with {army} more:", place=state.board.label(name), army=army)
            bar = BattleOdds(state.rules, arms(state, attacker), self.arms)
            bar.show_sides(facing(state, self.camp, name, army))
            self.body.addWidget(Label(words, "strong", wrap=True, px=13))
            self.body.addWidget(bar)

    def prompt(self) -> tuple[str, str]:
        if not self._sites:
            return tr("There is nowhere to fortify, or no footman left."), ""
        return tr("Click a city or castle to fortify it."), tr(
            "Or drag an army first."
        ) * self._may_march

    def marks(self, pointed_at: str | None) -> Marks:
        badges = {name: f"+{footmen}" for name, footmen in self._sites.items()}
        return Marks(targets=frozenset(self._sites), badges=badges)

    def pick(self, territory: str) -> None:
        self.chosen.emit(Fortify(territory))


class AssaultTask(Task):
    """Each target is shot at from the neighbour with most siege weapons."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        sources = sorted(state.undisputed(self.camp), key=self._dice)
        self._assaults = {
            target: Assault(source, target)
            for source in sources
            for target in reach.assault_targets(state, self.camp, source)
        }
        self._move: Assault | None = None
        rule = state.rules.assault
        words = tr_plural(
            "Each siege weapon rolls {count} die, and each {hit} or more removes a unit.",
            "Each siege weapon rolls {count} dice, and each {hit} or more removes a unit.",
            rule.dice,
            hit=rule.hit,
        )
        self.body.addWidget(Label(words, "quiet", wrap=True))

    def prompt(self) -> tuple[str, str]:
        if not self._assaults:
            return tr("No siege weapon stands next to an enemy."), ""
        if self._move:
            target, source = map(self.state.board.label, (self._move.target, self._move.source))
            return tr("Assault {target} from {source}?", target=target, source=source), ""
        return tr("Click an enemy to assault."), tr("Your units stay where they are.")

    def marks(self, pointed_at: str | None) -> Marks:
        move = self._move
        return Marks(
            targets=frozenset(self._assaults),
            badges={
                n: tr_plural("{count} die", "{count} dice", self._dice(a.source))
                for n, a in self._assaults.items()
            },
            arrows=(Arrow((move.source, move.target), self.camp),) if move else (),
        )

    def main_offer(self) -> Offer | None:
        return self.offer(tr("Assault"), self._move) if self._assaults else None

    def pick(self, territory: str) -> None:
        if territory in self._assaults:
            self._move = self._assaults[territory]
            self.changed.emit()
        else:
            cause = tr(
                "{name} is not an undisputed enemy next to a siege weapon, by land",
                name=translated(territory),
            )
            self.refused.emit(cause)

    def take_back(self) -> None:
        self._move = None
        self.changed.emit()

    def _dice(self, source: str) -> int:
        return self.state.army(source, self.camp).siege * self.state.rules.assault.dice
