"""The widgets of a game in play, laid out and showing a state."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QLayout, QStackedWidget, QWidget

from kingdom_gui.core.play.game import CHANCE
from kingdom_gui.core.wording import tr
from kingdom_gui.games.arboretum.rules.cards import open_cells
from kingdom_gui.games.arboretum.rules.layout_text import layout_text
from kingdom_gui.games.arboretum.rules.ruleset import ArboretumRules
from kingdom_gui.games.arboretum.rules.scoring import Layout
from kingdom_gui.games.arboretum.rules.state import Phase, State
from kingdom_gui.games.arboretum.ui import wording
from kingdom_gui.games.arboretum.ui.card_art import CardArt
from kingdom_gui.games.arboretum.ui.grove_view import GroveView
from kingdom_gui.games.arboretum.ui.hand_panel import HandPanel
from kingdom_gui.games.arboretum.ui.pictures import in_order
from kingdom_gui.games.arboretum.ui.rack import Rack
from kingdom_gui.games.arboretum.ui.score_panel import ScorePanel
from kingdom_gui.games.arboretum.ui.zone import Zone
from kingdom_gui.ui.page.page import GAP, Shell
from kingdom_gui.ui.widgets.label import ElidedLabel, Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.picture import Picture
from kingdom_gui.ui.widgets.progress import ProgressDashes

_LARGE, _SMALL = 150, 72
_SHORT_PILE, _SMALL_HAND = 8, 9


def link_lights(grove: GroveView, score: ScorePanel) -> None:
    """Pointing at a species' row lights its path, and the other way round."""
    for pointed in (grove.pointed, score.rows.pointed):
        pointed.connect(grove.light)
        pointed.connect(score.rows.light)


def copy_layout(shell: Shell, layout: Layout) -> None:
    QApplication.clipboard().setText(layout_text(layout))
    shell.inform(tr("The arboretum is copied as text."))


class Table(QObject):
    def __init__(self, board: QWidget, rules: ArboretumRules, gauge: QWidget) -> None:
        super().__init__(board)
        self.deck = Rack(tr("Deck"), _LARGE, centred=True, clicks_choose=True)
        self.top = Rack(tr("Top of the pile"), _LARGE, centred=True, clicks_choose=True)
        self.buried = Rack(tr("Rest of the pile"), _SMALL)
        self.q_hand = Rack(tr("Q’s hand"), _SMALL)
        self.hand = Rack(tr("Your hand"), _LARGE, centred=True)
        self.box = Rack(tr("Unseen cards"), _LARGE, box=True, centred=True, clicks_choose=True)
        self.grove = GroveView()
        self.score = ScorePanel()
        self.cards = self.score.rows.cards = CardArt(rules.species)
        for zone in self.zones:
            zone.cards = self.cards
        for rack in (self.buried, self.q_hand):
            rack.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        link_lights(self.grove, self.score)
        self._turn, self._turns = Label(role="title", px=26), ElidedLabel(role="quiet", px=15)
        self._turns.setContentsMargins(0, 6, 0, 0)
        self._progress = ProgressDashes()
        self._deck_note, self._pile_note = _caption(), _caption()
        self._q_note = ElidedLabel(role="quiet", px=13)
        self.hand_panel = HandPanel(self.hand)
        self.q_panel = HandPanel(self.q_hand, self._q_heading())
        self._middle = QStackedWidget()
        self._middle.addWidget(self.grove)
        self._instruction = ElidedLabel(role="title", px=30)
        self._instruction.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._middle.addWidget(HandPanel(self.box, row(self._instruction)))
        self._supply = self._supply_panel()
        self._left = left = column(self._supply, (self.q_panel, 9), spacing=GAP)
        centre = column((self._middle, 9), (self.hand_panel, 2), spacing=GAP)
        right = column(gauge, (self.score, 1), spacing=GAP)
        row((left, 21), (centre, 56), (right, 23), spacing=GAP, on=board)

    @property
    def zones(self) -> Sequence[Zone]:
        return (self.deck, self.top, self.buried, self.q_hand, self.hand, self.box, self.grove)

    def show(self, state: State) -> None:
        species = state.rules.species
        self._show_turn(state)
        self._share_room(state)
        self.deck.show_cards([None] if state.unseen else [])
        self.top.show_cards(state.pile[-1:])
        self.buried.show_cards(state.pile[-2::-1])
        self.hand.show_cards(in_order(state.hand, species))
        self.q_hand.show_cards(in_order(state.q_hand, species))
        self.box.show_cards(state.rules.deck, set(state.rules.deck) - state.unseen)
        places = open_cells(state.grove) if state.phase is Phase.PLAY or not state.grove else []
        self.grove.show_grove(state.grove, state.scores, places)
        self.score.show_scores(state.scores, state.rules.rank(state.score), state.unseen)
        self._instruction.setText(wording.prompt(state).lead)
        self._middle.setCurrentIndex(int(state.actor is CHANCE))
        self.q_panel.invite(state.phase is Phase.GIVE)
        drawn = len(state.hand) - state.rules.hand if state.phase is not Phase.GIVE else 0
        self.hand.mark(state.hand[-drawn:] if drawn > 0 else ())
        self.deck.mark(())
        self.top.mark(())

    def _share_room(self, state: State) -> None:
        """A long pile comes with a short game, so the pile and Q never both need the room."""
        is_long = len(state.pile) > _SHORT_PILE
        usual = 6 if len(state.q_hand) > _SMALL_HAND else 10
        self._left.setStretchFactor(self._supply, 16 if is_long else usual)
        self._supply_column.setStretchFactor(self.buried, 7 if is_long else 3)

    def _show_turn(self, state: State) -> None:
        turn = tr("Turn {number}", number=state.turn)
        self._turn.setText(turn if state.turn else tr("Dealing"))
        last = state.most_turns
        most = tr("of up to {last}", last=last) if state.turn < last else tr("of {last}", last=last)
        self._turns.setText(most if state.turn else "")
        self._progress.set_progress(state.turn, state.most_turns)
        self._deck_note.setText(tr("Deck · {count}", count=len(state.unseen)))
        self._pile_note.setText(tr("Pile · {count}", count=len(state.pile)))
        note = tr("Match her sums.")
        self._q_note.setText(tr("Drop a card here.") if state.phase is Phase.GIVE else note)

    def _supply_panel(self) -> Panel:
        panel = Panel(padding=10)
        panel.setMinimumWidth(224)
        deck = column(self._deck_note, (self.deck, 1), spacing=0)
        pile = column(self._pile_note, (self.top, 1), spacing=0)
        self._supply_column = column(
            row(6, self._turn, (self._turns, 1)),
            row(6, self._progress, 6, spacing=0),
            6,
            (row((deck, 1), (pile, 1), spacing=0), 5),
            ElidedLabel(tr("Beneath the top card, in order"), "quiet", px=12),
            self.buried,
            spacing=3,
            on=panel,
        )
        return panel

    def _q_heading(self) -> QLayout:
        words = column(
            Label(self.q_hand.accessibleName(), "heading", px=19), self._q_note, spacing=0
        )
        return row(4, Picture("arboretum/q", size=(44, 44)), (words, 1))


def _caption() -> Label:
    label = Label(role="caption")
    label.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return label
