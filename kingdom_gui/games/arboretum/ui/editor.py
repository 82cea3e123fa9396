"""The editor: lay out an arboretum and both hands, and see what they score."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QLayout

from kingdom_gui.core.errors import IllegalMove, InputError
from kingdom_gui.core.play.cells import Cell
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules import editing
from kingdom_gui.games.arboretum.rules.cards import MAX_SPECIES, Card, deck_of, open_cells
from kingdom_gui.games.arboretum.rules.editing import Holder
from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules
from kingdom_gui.games.arboretum.rules.scoring import Layout
from kingdom_gui.games.arboretum.ui.card_art import TREES, CardArt
from kingdom_gui.games.arboretum.ui.grove_view import Ghost, GroveView
from kingdom_gui.games.arboretum.ui.hand_panel import HandPanel
from kingdom_gui.games.arboretum.ui.pictures import in_order, layout_drawing
from kingdom_gui.games.arboretum.ui.rack import Rack
from kingdom_gui.games.arboretum.ui.score_panel import ScorePanel
from kingdom_gui.games.arboretum.ui.table import copy_layout, link_lights
from kingdom_gui.games.arboretum.ui.wording import typing_example
from kingdom_gui.games.arboretum.ui.zone import CardCargo, is_over
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.page.saved_edits import SavedEdits
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.carrier import Carrier
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar

Place = Cell | Holder


class EditorPage(Page):
    """It opens on the last layout; one that is given comes after that, as a step to undo."""

    def __init__(self, shell: Shell, rules: ArboretumRules, given: Layout | None = None) -> None:
        super().__init__(shell)
        self._rules = rules
        self._edits = SavedEdits(
            self._last_edited(), shell.saver, editing.keep, layout_text, editing.autosave_path
        )
        self._held: Card | None = None
        self._box = Rack(tr("The box"), 90, box=True)
        self._hand = Rack(tr("Your hand"), 70)
        self._q_hand = Rack(tr("Q’s hand"), 70)
        self._grove = GroveView()
        self._score = ScorePanel()
        self._prompt = PromptBar()
        self._more = QCheckBox(tr("All ten species"))
        self._more.setAccessibleName(self._more.text())
        self._racks = {Holder.BOX: self._box, Holder.YOU: self._hand, Holder.Q: self._q_hand}
        self._panels = {
            holder: HandPanel(rack, self._heading(rack)) for holder, rack in self._racks.items()
        }
        self._lay_out()
        self._carrier = Carrier(self)
        self._connect()
        self.put(given or self._laid_out)

    @property
    def _laid_out(self) -> Layout:
        return self._edits.stack.present

    def put(self, layout: Layout) -> None:
        self._edits.put(layout)
        self._show()

    def title(self) -> str:
        return tr("Arboretum editor")

    def commands(self) -> Handlers:
        layout, name, kinds = self._laid_out, self._rules.name, {".txt": tr("Arboretum as text")}
        text, drawing = layout_text(layout), layout_drawing(layout, self._rules)
        return {
            **self._edits.commands(),
            Command.COPY: lambda: copy_layout(self.shell, layout),
            Command.SAVE_AS: lambda: file_dialogs.save_as(self, name, kinds, lambda _: text),
            Command.SAVE_PICTURE: lambda: file_dialogs.save_picture(self, name, drawing),
        }

    def keys(self) -> Sequence[tuple[str, str]]:
        typed, card = typing_example(self._rules.species)
        return [
            (typed, tr("take {card}", card=card)),
            (tr("Tab"), tr("next place")),
            (tr("Enter"), tr("take or lay")),
            (tr("Del"), tr("remove")),
        ]

    def interrupt(self) -> None:
        self._carrier.cancel()
        if self._held:
            self._show()

    def leave(self) -> None:
        self._edits.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self._held:
            self._show()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            if card := self._held or self._card_at_cursor():
                self._move(card, Holder.BOX)
        elif self._grove.take_zoom_key(event):
            event.accept()
        elif event.text().isalnum() or self.hasFocus():
            self._held = None
            event.setAccepted(self._box.take_key(event))
            if self.hasFocus() or self._held is None:
                self._box.take_focus(is_keyed=True)
        else:
            event.ignore()

    def _lay_out(self) -> None:
        clear = Button(tr("Clear"), icon="trash")
        clear.clicked.connect(lambda: self.put(Layout({})))
        self._prompt.add_button(clear)
        self._prompt.set_keys(self.keys())
        self._prompt.set_picture("start/arboretum")
        box, yours, qs = self._panels.values()
        left = column((box, 5), (qs, 3), spacing=GAP)
        centre = column((self._grove, 7), (yours, 2), spacing=GAP)
        board = row((left, 29), (centre, 48), (self._score, 23), spacing=GAP)
        column((board, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        for first, second in (
            (self._box, self._grove),
            (self._grove, self._hand),
            (self._hand, self._q_hand),
        ):
            self.setTabOrder(first, second)

    def _heading(self, rack: Rack) -> QLayout:
        more = [self._more] if rack is self._box else []
        return row(6, Label(rack.accessibleName(), "heading", px=18), None, *more)

    def _connect(self) -> None:
        link_lights(self._grove, self._score)
        self._edits.changed.connect(self._show)
        self._more.toggled.connect(self._show)
        for holder, rack in self._racks.items():
            rack.lifted.connect(self._lift)
            rack.chosen.connect(partial(self._choose, holder))
        self._grove.lifted.connect(self._lift)
        self._grove.chosen.connect(lambda cell: self._choose(cell, self._laid_out.grove.get(cell)))
        self._grove.cursor_moved.connect(lambda cell: self._preview(self._held, cell))

    def _show(self) -> None:
        layout, rules, self._held = self._laid_out, self._rules, None
        scores = layout.scores(rules.paths, rules.species)
        species = [score.species for score in scores]
        spare = [tree for tree in TREES if tree not in species] if self._more.isChecked() else []
        boxed = (species + spare)[:MAX_SPECIES]
        self._score.rows.cards = CardArt([*species, *spare])
        for zone in (*self._racks.values(), self._grove):
            zone.cards = self._score.rows.cards
            zone.set_away(None)
        self._box.show_cards(deck_of(boxed), layout.cards)
        self._hand.show_cards(in_order(layout.hand, species))
        self._q_hand.show_cards(in_order(layout.q_hand, species))
        self._grove.show_grove(layout.grove, scores, open_cells(layout.grove))
        self._score.show_scores(scores, rules.rank(layout.total(rules.paths)), None)
        for panel in self._panels.values():
            panel.invite(False)
        rest = tr("Drag one back to the box to remove it.")
        if not editing.is_joined(layout.grove):
            rest = tr("Some cards do not touch the others.")
        self._prompt.say(tr("Drag cards to the arboretum or a hand."), rest)
        self.changed.emit()

    def _hold(self, card: Card) -> None:
        self._held = card
        for zone in (*self._racks.values(), self._grove):
            zone.set_away(card)
        self._panels[Holder.YOU].invite(True)
        self._panels[Holder.Q].invite(True)
        self._prompt.say(tr("Where does {card} go?", card=card.name))

    def _lift(self, card: Card, point: QPoint) -> None:
        cargo = CardCargo(
            lambda at: self._preview(card, self._place_at(at)),
            lambda at: self._move(card, self._place_at(at)),
            self._show,
        )
        width = max(48, self._grove.grid.rect((0, 0)).width())
        cargo.lift(self._carrier, self._box.cards, card, width, point)
        self._hold(card)

    def _choose(self, place: Place, card: Card | None) -> None:
        """Enter puts down the card that is held, or else takes up the one at the cursor."""
        if self._held and place is not Holder.BOX:
            self._move(self._held, place)
        elif card:
            self._hold(card)
            self._grove.take_focus(is_keyed=True)
            self._preview(card, self._grove.cursor_cell)

    def _card_at_cursor(self) -> Card | None:
        if self._grove.hasFocus():
            return self._laid_out.grove.get(self._grove.cursor_cell)
        return next((rack.current for rack in self._racks.values() if rack.hasFocus()), None)

    def _place_at(self, point: QPoint) -> Place | None:
        if is_over(self._grove, point):
            cell, grid = self._grove.cell_under(point), self._grove.grid
            return cell if cell[0] in grid.columns and cell[1] in grid.rows else None
        return next((each for each, panel in self._panels.items() if is_over(panel, point)), None)

    def _preview(self, card: Card | None, place: Place | None) -> None:
        after = self._moved(card, place) if card and place else None
        scores = after.scores(self._rules.paths, self._rules.species) if after else []
        ghost = Ghost(card, place, scores) if card and after and isinstance(place, tuple) else None
        self._grove.show_ghost(ghost)
        self._score.preview(scores)

    def _move(self, card: Card, place: Place | None) -> bool:
        after = self._moved(card, place) if place else None
        if after:
            self.put(after)
        return after is not None

    def _moved(self, card: Card, place: Place) -> Layout | None:
        try:
            return editing.moved(self._laid_out, card, place)
        except IllegalMove as refusal:
            self._prompt.refuse(str(refusal))
            return None

    def _last_edited(self) -> Layout:
        try:
            return editing.last_edited()
        except InputError as problem:
            self.shell.warn(str(problem))
            return Layout({})
