"""Spend: a basket of units, castles and crown cards, filled place by place."""

from collections import Counter
from functools import partial

from kingdom_gui.core.wording import tr, tr_plural
from kingdom_gui.games.risk_europe.rules import reach
from kingdom_gui.games.risk_europe.rules.army import UNITS, Army
from kingdom_gui.games.risk_europe.rules.moves import Spend
from kingdom_gui.games.risk_europe.rules.state import State
from kingdom_gui.games.risk_europe.ui.map.marks import Marks
from kingdom_gui.games.risk_europe.ui.pieces import counting_row, unit_title
from kingdom_gui.games.risk_europe.ui.tasks.task import Offer, Task
from kingdom_gui.ui.widgets.forms.stepper import Stepper
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row

_CASTLE = "castle"
_CROWN_CARD = "crown-black"

# How many of each thing go where. A crown card goes nowhere.
_Basket = Counter[tuple[str, str]]


class SpendTask(Task):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._basket: _Basket = Counter()
        self._coins = state.camps[self.camp].coins
        sites = reach.recruit_sites(state, self.camp) or state.undisputed(self.camp)
        self._site = max(sites, key=lambda name: state.board[name].tax, default="")
        self._where, self._left = ElidedLabel(role="strong"), Label(role="accent")
        self._steppers: dict[str, Stepper] = {}
        goods = [
            *zip(
                UNITS,
                map(unit_title, UNITS),
                [p.cost for p in state.rules.units.pieces],
                strict=True,
            ),
            (_CASTLE, tr("Castle"), reach.castle_price(state, self.camp)),
            (_CROWN_CARD, tr("Crown cards"), state.rules.crown_cards.cost),
        ]
        rows = column(row((self._where, 1), self._left), spacing=3)
        for thing, title, cost in goods:
            stepper = self._steppers[thing] = Stepper(title)
            stepper.changed.connect(partial(self._count, thing))
            price = Label(tr("{cost} each", cost=cost), "quiet", px=13)
            rows.addLayout(counting_row(thing, title, price, stepper))
        self.body.addLayout(rows)
        self._update()

    def prompt(self) -> tuple[str, str]:
        return tr("Choose what to buy."), tr("Click a lit place to buy for it.")

    def marks(self, pointed_at: str | None) -> Marks:
        move = _as_move(self._basket)
        notes = {name: [f"+{army.size}"] for name, army in move.recruits}
        for name in move.castles:
            notes.setdefault(name, []).append(tr("castle"))
        sites = reach.recruit_sites(self.state, self.camp, move.castles)
        if reach.castle_price(self.state, self.camp) <= self._coins - self._price():
            sites += reach.castle_sites(self.state, self.camp)
        return Marks(
            targets=frozenset(sites),
            present=frozenset(filter(None, [self._site])),
            badges={name: ", ".join(parts) for name, parts in notes.items()},
        )

    def main_offer(self) -> Offer:
        text = tr("Buy for {price}", price=self._price())
        return self.offer(text, _as_move(self._basket) if self._basket else None)

    def pick(self, territory: str) -> None:
        if self.state.is_secure(territory, self.camp):
            self._site = territory
            self._update()
        else:
            self.allows(Spend(((territory, Army(1)),)))

    def take_back(self) -> None:
        self._basket.clear()
        self._update()

    def _key(self, thing: str) -> tuple[str, str]:
        return "" if thing == _CROWN_CARD else self._site, thing

    def _price(self) -> int:
        return reach.price(self.state, self.camp, _as_move(self._basket))

    def _count(self, thing: str, number: int) -> None:
        self._basket[self._key(thing)] = number
        # Units that were bound for a new castle go back with it.
        sites = reach.recruit_sites(self.state, self.camp, _as_move(+self._basket).castles)
        for site, kind in self._basket:
            if kind in UNITS and site not in sites:
                self._basket[site, kind] = 0
        self._basket = +self._basket
        self._update()

    def _update(self) -> None:
        if self._site:
            self._where.setText(tr("For {place}", place=self.state.board.label(self._site)))
        left = self._coins - self._price()
        self._left.setText(
            tr_plural(
                "{left} of {count} coin left",
                "{left} of {count} coins left",
                self._coins,
                left=left,
            )
        )
        for thing, stepper in self._steppers.items():
            key = self._key(thing)
            one_more = _as_move(self._basket + Counter([key]))
            may_add = bool(self._site or thing == _CROWN_CARD) and not self.fault(one_more)
            stepper.show_value(self._basket[key], self._basket[key] + may_add)
        self.changed.emit()


def _as_move(basket: _Basket) -> Spend:
    sites = dict.fromkeys(site for site, thing in basket if thing in UNITS)
    return Spend(
        tuple((site, Army(*(basket[site, unit] for unit in UNITS))) for site in sites),
        tuple(site for site, thing in basket.elements() if thing == _CASTLE),
        basket["", _CROWN_CARD],
    )
