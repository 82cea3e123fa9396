"""The page that sets a game of Arboretum up."""

from PySide6.QtWidgets import QSizePolicy

from kingdom_gui.core.wording import tr, translated
from kingdom_gui.games.arboretum.rules.catalogue import CATALOGUE
from kingdom_gui.games.arboretum.rules.ruleset import READINGS, ArboretumRecord, ArboretumRules
from kingdom_gui.games.arboretum.ui.pictures import example_drawing
from kingdom_gui.games.arboretum.ui.species_chooser import SpeciesChooser
from kingdom_gui.ui.look.drawing import DrawingView
from kingdom_gui.ui.page.page import Shell
from kingdom_gui.ui.play.set_up_page import SetUpPage
from kingdom_gui.ui.widgets.button import Button
from kingdom_gui.ui.widgets.forms.fields import Menu
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row


class ArboretumSetUp(SetUpPage):
    def __init__(self, shell: Shell, rules: ArboretumRules) -> None:
        super().__init__(shell, "arboretum/q")
        listed = (entry.ruleset for entry in CATALOGUE.listing(rules.game).entries)
        others = [
            each for each in listed if isinstance(each, ArboretumRules) and each.id != rules.id
        ]
        self._rulesets = [rules, *others]
        self._variant = Menu(tr("Variant"))
        self._variant.addItems([translated(each.name) for each in self._rulesets])
        self._variant.currentIndexChanged.connect(self._show_variant)
        if others:
            self.add_row(tr("Variant"), self._variant)
        note = tr("With your real box, you tell the program each card as it is turned up.")
        self.add_row(tr("Deal"), column(self.deal, Label(note, "quiet", wrap=True)))
        self._species = SpeciesChooser()
        self._species.start_from(rules.species)
        self._species.changed.connect(self.refresh)
        self.add_row(tr("Species"), self._species)
        self._readings = self.add_readings(READINGS, rules)
        editor = Button(tr("Score an arboretum"), icon="pencil")
        editor.clicked.connect(self._open_editor)
        note = tr("Lay out the cards and both hands, and see what they score.")
        self.add_row(tr("Editor"), column(row(editor, None), Label(note, "quiet", wrap=True)))
        self._example = DrawingView(tr("Two paths"))
        self._example.setMinimumHeight(130)
        self._example.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        note = tr("Values rise along a path, and both its ends are of its species.")
        self.add_row(tr("Paths"), column((self._example, 1), Label(note, "quiet", wrap=True)))

    def refresh(self) -> None:
        super().refresh()
        self.form.setRowVisible(self._species, self.deal.at_table)
        self._example.show_drawing(example_drawing(self.record().rules))

    def record(self) -> ArboretumRecord:
        rules = self._readings.applied(self._rulesets[self._variant.currentIndex()])
        chosen = tuple(self._species.chosen)
        species = chosen if self.deal.at_table and chosen != rules.species else None
        return ArboretumRecord(game=rules.game, ruleset=rules, species=species)

    def _show_variant(self, index: int) -> None:
        self._readings.show_values(self._rulesets[index])
        self._species.start_from(self._rulesets[index].species)
        self.refresh()

    def _open_editor(self) -> None:
        from kingdom_gui.games.arboretum.ui.editor import EditorPage

        self.shell.push_page(EditorPage(self.shell, self.record().rules))
