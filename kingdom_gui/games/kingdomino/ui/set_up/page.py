"""Setting up a Kingdomino game, to play on screen or to track at a real table."""

from collections.abc import Sequence

from kingdom_gui.core.play.record import COLOUR_NAMES, Seat
from kingdom_gui.core.storage.roster import load_roster
from kingdom_gui.core.wording import tr, tr_plural, translated
from kingdom_gui.games.kingdomino.rules.aids.offers import offers
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import all_bonuses
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.expansions.names import GIANTS
from kingdom_gui.games.kingdomino.rules.record import KingdominoRecord
from kingdom_gui.games.kingdomino.rules.set_up import DOROTHY, why_not
from kingdom_gui.games.kingdomino.rules.variant.ruleset import (
    DYNASTY,
    MAX_SEATS,
    SEAT_LIMIT,
    SNAKE_OPENING,
    KingdominoRules,
)
from kingdom_gui.games.kingdomino.sheet.defaults import offered_rulesets
from kingdom_gui.games.kingdomino.sheet.plain_rules import kingdomino_rules
from kingdom_gui.games.kingdomino.ui.set_up import choices
from kingdom_gui.games.kingdomino.ui.set_up.option_boxes import OptionBoxes
from kingdom_gui.games.kingdomino.ui.set_up.seat_rows import SeatRows
from kingdom_gui.ui.look import art
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.set_up_page import SetUpPage
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.segmented import Segmented

_TRACKER = "tracker"


def open_tracker_set_up(shell: Shell) -> None:
    every = offered_rulesets()
    for_company = next(each for each in every if min(each.table) > 1 and not each.automa.joins)
    shell.push_page(KingdominoSetUp(shell, for_company, tracked_variants=every))


class KingdominoSetUp(SetUpPage):
    """Offers the rulesets that share a card; or the `tracked_variants`, for a real table."""

    def __init__(
        self, shell: Shell, rules: KingdominoRules, tracked_variants: Sequence[KingdominoRules] = ()
    ) -> None:
        super().__init__(shell, "cards/variant", real_box=False)
        self._tracks = bool(tracked_variants)
        self._card = _TRACKER if self._tracks else rules.id
        self._variants = list(tracked_variants or _sharing_a_card(rules))
        self._variant = Menu(tr("Variant"))
        self._variant.addItems([translated(each.name) for each in self._variants])
        counts = [(n, str(n)) for n in range(1, SEAT_LIMIT + 1)]
        self._count = Segmented(tr("Number of seats"), counts)
        self._seats = SeatRows(computers=not self._tracks)
        self._expansions, self._options = OptionBoxes(), OptionBoxes()
        self._target = Menu(tr("Target"))
        ways = [("all", tr("Every move")), ("draft", tr("Only the draft"))]
        self._track = Segmented(tr("What to track"), ways)
        self._lay_out()
        self._restore(choices.last_record(self._card, rules))
        self._variant.currentIndexChanged.connect(self._change_variant)
        self._count.changed.connect(self._change_count)
        self._expansions.changed.connect(self._change_expansions)
        for signal in (
            self._seats.changed,
            self._options.changed,
            self._target.activated,
            self._track.changed,
        ):
            signal.connect(lambda *_: self.refresh())

    @property
    def _rules(self) -> KingdominoRules:
        return self._variants[self._variant.currentIndex()]

    @property
    def _counts(self) -> list[int]:
        """The numbers of seats that may play, with the expansions that are chosen."""
        mixed = self._rules.with_options(self._expansions.chosen())
        return [count for count in mixed.table if count > mixed.automa.joins]

    def title(self) -> str:
        return tr("Track a real game") if self._tracks else super().title()

    def record(self) -> KingdominoRecord:
        is_draft_only = (
            self._tracks and self._rules.draft.enabled and self._track.value() == "draft"
        )
        return KingdominoRecord(
            game=self._rules.game,
            ruleset=self._rules,
            seats=self._seats.seats(),
            options=(*self._expansions.chosen(), *self._options.chosen()),
            target=self._target.currentData(),
            track="draft" if is_draft_only else None,
        )

    def deal_number(self) -> int | None:
        return None if self._tracks else super().deal_number()

    def refresh(self) -> None:
        self._show_options()
        super().refresh()

    def start(self) -> None:
        choices.remember(self._card, self.record())
        super().start()

    def _lay_out(self) -> None:
        self.add_row(tr("Variant"), self._variant)
        self.form.setRowVisible(self._variant, len(self._variants) > 1)
        self._count_row = row(self._count, None)
        self.add_row(tr("Seats"), self._count_row)
        self.add_row(tr("Players"), self._seats)
        self.add_row(tr("Expansions"), self._expansions)
        self.add_row(tr("Options"), self._options)
        self.add_row(tr("Target"), self._target)
        hint = tr("With only the draft, you enter the kingdoms at the end.")
        self._track_row = column(row(self._track, None), Label(hint, "quiet", wrap=True, px=13))
        self.add_row(tr("Track"), self._track_row)
        self.add_row(tr("Deal"), self.deal)
        self.form.setRowVisible(self.deal, not self._tracks)

    def _restore(self, record: KingdominoRecord) -> None:
        ids = [each.id for each in self._variants]
        self._variant.setCurrentIndex(
            ids.index(record.ruleset.id) if record.ruleset.id in ids else 0
        )
        self._expansions.ticked, self._options.ticked = set(record.options), set(record.options)
        self._track.set_value(record.track or "all")
        self._show_variant(record.seats)
        if record.target is not None:
            self._target.setCurrentIndex(max(0, self._target.findData(record.target)))

    def _change_variant(self) -> None:
        count = len(self._seats.seats())
        self._show_expansions(choices.usual_record(self._rules).seats)
        self._show_variant(self._reseated(count))
        self.refresh()

    def _change_expansions(self) -> None:
        if (count := len(self._seats.seats())) not in self._counts:
            self._show_seats(self._reseated(count))
        self.refresh()

    def _change_count(self, count: int) -> None:
        if count not in self._counts:  # the fifth seat brings the giants with it
            self._expansions.ticked.add(GIANTS)
        self._show_seats(self._reseated(count))
        self.refresh()

    def _reseated(self, count: int) -> list[Seat]:
        """The nearest number of seats that may play; people keep the names they were given."""
        nearest = min(self._counts, key=lambda n: abs(n - count))
        seats = list(choices.usual_seats(self._rules, nearest))
        for index, (usual, seated) in enumerate(zip(seats, self._seats.seats(), strict=False)):
            is_usual = seated.name in (load_roster().your_seat.name, self._rules.automa.name)
            is_own = not (is_usual or seated.name in COLOUR_NAMES)
            is_computer = not seated.is_human and seated.player != DOROTHY
            if usual.is_human and (is_own or is_computer):
                seats[index] = seated
        return seats

    def _show_variant(self, seats: Sequence[Seat]) -> None:
        rules, picture = self._rules, f"cards/{self._rules.card.art}"
        self.picture.set_picture(picture if art.exists(picture) else "cards/variant")
        self.form.setRowVisible(self._count_row, len(rules.table) > 1)
        self._target.clear()
        for name, score in rules.targets.items():
            self._target.addItem(tr("{name}: {score}", name=translated(name), score=score), name)
        self._target.setCurrentIndex(max(0, self._target.findData(rules.default_target)))
        self.form.setRowVisible(self._target, bool(rules.targets))
        self.form.setRowVisible(self._track_row, self._tracks and rules.draft.enabled)
        self._show_seats(seats)

    def _show_seats(self, seats: Sequence[Seat]) -> None:
        self._count.set_value(len(seats))
        self._seats.set_seats(seats)
        self._show_options()

    def _show_expansions(self, seats: Sequence[Seat]) -> None:
        rules = self._rules
        on_offer = offers(KingdominoRecord(game=rules.game, ruleset=rules, seats=tuple(seats)))
        self._expansions.show_options({o.option: (o.name, o.summary, o.why_not) for o in on_offer})
        widest = rules.with_options(o.option for o in on_offer if not o.why_not)
        for count in range(1, SEAT_LIMIT + 1):
            button = self._count.button(count)
            button.setEnabled(count in widest.table and count > rules.automa.joins)
            button.setToolTip(tr("With Age of Giants") if count > MAX_SEATS else "")

    def _show_options(self) -> None:
        rules, seats, worth = self._rules, self._seats.seats(), self._rules.options
        self._show_expansions(seats)
        texts = {
            DYNASTY: tr_plural(
                "Dynasty: {count} game", "Dynasty: {count} games, added up", worth.dynasty
            ),
            SNAKE_OPENING: tr("Open 1-2-2-1: who picks first also picks last"),
        }
        has_pairs = len(seats) == 2 and rules.table[2].kings == 2 and rules.draft.enabled
        offered = {*worth.offered, *([SNAKE_OPENING] if has_pairs and not self._tracks else [])}
        bonuses = {n: b.label(worth.points(n)) for n, b in all_bonuses().items() if n in offered}
        so_far = self.record().model_copy(update={"options": self._expansions.chosen()})
        self._options.show_options(
            {
                name: (text, "", why_not(name, so_far))
                for name, text in (bonuses | texts).items()
                if name in offered
            }
        )
        self.form.setRowVisible(self._options, bool(offered))


def _sharing_a_card(rules: KingdominoRules) -> list[KingdominoRules]:
    if rules.id not in CATALOGUE.shipped_files():
        return [rules]
    shipped = (entry.ruleset for entry in CATALOGUE.listing(rules.game).entries if entry.shipped)
    return [kingdomino_rules(each) for each in shipped if each.card.art == rules.card.art]
