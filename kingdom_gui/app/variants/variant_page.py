"""The page on which variants are made: what to start from, the editor, and how it plays."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kingdom_gui import game_list
from kingdom_gui.app.variants.difficulty_dialog import DifficultyDialog
from kingdom_gui.app.variants.variant_autosave import VariantAutosave
from kingdom_gui.app.variants.variant_editor import VariantEditor
from kingdom_gui.app.variants.variant_rules import VariantRules
from kingdom_gui.core.errors import Refusal
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.rulesets.own_files import VariantFiles, exported
from kingdom_gui.core.rulesets.variant_in_progress import VariantDocument
from kingdom_gui.core.system.files import reason
from kingdom_gui.core.wording import tr, translated
from kingdom_gui.game_list import pages_of
from kingdom_gui.ui.page import file_dialogs
from kingdom_gui.ui.page.commands import Command, Handlers
from kingdom_gui.ui.page.page import GAP, MARGINS, Page, Shell
from kingdom_gui.ui.widgets.button import Button, IconButton
from kingdom_gui.ui.widgets.dialog import Dialog
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row
from kingdom_gui.ui.widgets.panel import Panel
from kingdom_gui.ui.widgets.prompts.prompt_bar import PromptBar
from kingdom_gui.ui.widgets.scrolled import scrolled
from kingdom_gui.ui.widgets.two_line_list import Row, TwoLineList


class VariantPage(Page):
    """A copy has no file until it is changed or played; from then on every change is saved."""

    escape_goes_back = True

    def __init__(self, shell: Shell, ruleset: Ruleset | None) -> None:
        super().__init__(shell)
        self._files = VariantFiles(game_list.CATALOGUE)
        self._source = Path()
        self._autosave = VariantAutosave(shell)
        self._sources: TwoLineList[Path] = TwoLineList(tr("Variants"))
        self._sources.chosen.connect(self._open)
        self._editor = VariantEditor()
        self._editor.changed.connect(self._save)
        self._editor.touched.connect(self.changed)
        self._prompt = PromptBar()
        self._to_problem = Button(tr("Go to the line"))
        self._to_problem.clicked.connect(self._editor.show_problem)
        self._prompt.add_button(self._to_problem)
        left = Panel(padding=10)
        left.setMinimumWidth(214)
        left.setMaximumWidth(300)
        column(self._sources, on=left)
        middle = row((left, 3), (self._editor, 7), (self._rules_panel(), 4), spacing=GAP)
        column((middle, 1), self._prompt, spacing=GAP, on=self).setContentsMargins(*MARGINS)
        self.begin_with(ruleset)
        shell.saver.changed.connect(self._show_saved)

    @property
    def _ruleset(self) -> Ruleset | None:
        """The variant as it stands, if it is valid."""
        self._editor.settle()
        return self._editor.version.ruleset

    @property
    def busy(self) -> bool:
        return self._editor.is_unsettled

    def begin_with(self, ruleset: Ruleset | None) -> None:
        self._editor.settle()
        entries = self._files.listing.entries
        wanted = ruleset or entries[0].ruleset
        self._copy(wanted)
        self._source = next((e.path for e in entries if e.ruleset.id == wanted.id), Path())
        if self._source.parent == game_list.CATALOGUE.user_folder:
            self._open(self._source)
        self._list_sources()

    def title(self) -> str:
        return tr("Variants")

    def commands(self) -> Handlers:
        editor = self._editor
        offered = {
            Command.UNDO: (editor.undo, editor.steps.can_undo or editor.is_unsettled),
            Command.REDO: (editor.redo, editor.steps.can_redo),
            Command.SAVE_AS: (self._export, editor.version.ruleset is not None),
        }
        return {command: handler for command, (handler, can) in offered.items() if can}

    def keys(self) -> Sequence[tuple[str, str]]:
        return ((tr("Esc"), tr("Go back; the variant is saved")),)

    def interrupt(self) -> None:
        self._editor.settle()

    def leave(self) -> None:
        self.shell.saver.changed.disconnect(self._show_saved)
        self._autosave.close()

    def _rules_panel(self) -> Panel:
        self._rules = VariantRules()
        self._play_button = Button(tr("Play it"), "primary", icon="play")
        self._play_button.clicked.connect(self._play)
        self._rate_button = Button(tr("How hard is it?"), icon="dice")
        self._rate_button.clicked.connect(self._rate)
        self._export_button = Button(tr("Export…"), icon="save")
        self._export_button.clicked.connect(self._export)
        self._copy_button = IconButton("copy", tr("Make a copy"))
        self._copy_button.clicked.connect(self._copy_this)
        self._remove_button = IconButton("trash", tr("Remove this variant"))
        self._remove_button.clicked.connect(self._ask_to_remove)
        others = row((self._export_button, 1), self._copy_button, self._remove_button, spacing=6)
        panel = Panel(padding=18)
        panel.setMinimumWidth(256)
        heading = Label(tr("How it plays"), "heading")
        buttons = column(self._rate_button, others, self._play_button)
        column(heading, (scrolled(self._rules), 1), buttons, on=panel)
        return panel

    def _list_sources(self) -> None:
        current = self._document.path if self._document.is_saved else self._source
        self._sources.show_rows(self._rows(), current)

    def _rows(self) -> Iterator[Row[Path] | str]:
        listing = self._files.listing
        own = [
            Row(each.path, each.ruleset.name, translated(game_list.ENTRIES[each.ruleset.game].name))
            for each in listing.entries
            if not each.shipped
        ]
        own += [Row(path, path.name, tr("Needs correcting")) for path in self._files.broken()]
        if own:
            yield tr("Your variants")
            yield from own
        yield tr("Copy a variant")
        yield from (
            Row(each.path, translated(each.ruleset.name))
            for each in listing.entries
            if each.shipped
        )

    def _open(self, path: Path) -> None:
        self._editor.settle()
        listed = {each.path: each for each in self._files.listing.entries}.get(path)
        if listed is not None and listed.shipped:
            self._source = path
            self._copy(listed.ruleset)
        else:
            try:
                self._edit(VariantDocument.opened(self._files, path))
            except Refusal as refusal:
                self.shell.warn(str(refusal))
        self._list_sources()

    def _copy(self, ruleset: Ruleset) -> None:
        is_shipped = ruleset.id in game_list.CATALOGUE.shipped_files()
        name = tr("My {name}", name=translated(ruleset.name)) if is_shipped else ruleset.name
        self._edit(VariantDocument.copy_of(self._files, ruleset, name))

    def _copy_this(self) -> None:
        if ruleset := self._ruleset:
            self._copy(ruleset)
            self._save()

    def _edit(self, document: VariantDocument) -> None:
        self._document = document
        self._editor.edit(document)
        self._autosave.follow(document)
        self._show_version()

    def _save(self) -> None:
        self._autosave.save(self._editor.version)
        self._show_saved()

    def _show_saved(self) -> None:
        self._list_sources()
        self._show_version()

    def _show_version(self) -> None:
        version, document, unsaved = self._editor.version, self._document, self._autosave.fault
        is_valid = version.ruleset is not None
        if version.ruleset is not None:
            self._rules.show_variant(version.ruleset)
            self._rate_button.setVisible(
                game_list.ENTRIES[version.ruleset.game].advisor is not None
            )
        for widget in (self._rules, self._rate_button, self._play_button, self._export_button):
            widget.setEnabled(is_valid)
        self._copy_button.setEnabled(is_valid and document.is_saved)
        self._remove_button.setEnabled(document.is_saved)
        self._to_problem.setVisible(not is_valid)
        if version.problem is not None:
            self._prompt.refuse(str(version.problem), quietly=True)
        elif unsaved is not None:
            self._prompt.refuse(tr("Not saved: {reason}.", reason=reason(unsaved)), quietly=True)
        elif version.ruleset is not None and (warnings := version.ruleset.warnings()):
            self._prompt.say(warnings[0], tr("It can be played all the same."))
        elif document.is_saved:
            saved = tr("Saved as {file}.", file=document.path.name)
            self._prompt.say(saved, tr("Play it, or export it for a friend."))
        else:
            rest = tr("Your variant is saved as you go, and gets a card on the start page.")
            self._prompt.say(tr("Change any rule."), rest)
        self.changed.emit()

    def _play(self) -> None:
        if ruleset := self._ruleset:
            self._save()
            self._document.id_follows_name = False
            pages_of(ruleset.game).begin(self.shell, ruleset)

    def _rate(self) -> None:
        if ruleset := self._ruleset:
            DifficultyDialog(self, ruleset, self._editor.change).open()

    def _export(self) -> None:
        if ruleset := self._ruleset:
            kinds = {".yaml": tr("Variant")}
            file_dialogs.save_as(self, ruleset.id, kinds, lambda _: exported(ruleset))

    def _ask_to_remove(self) -> None:
        self._editor.settle()
        dialog = Dialog(self, tr("Remove this variant?"), width=460)
        dialog.add_text(self._document.path.name, "strong")
        dialog.add_text(tr("Games played with it stay in the history, and can still be opened."))
        dialog.add_button(tr("Keep it"), kind="primary")
        dialog.add_button(tr("Remove it"), self._remove)
        dialog.open()

    def _remove(self) -> None:
        try:
            self._document.remove()
        except OSError as error:
            self.shell.warn(
                tr(
                    "{file} could not be removed: {reason}.",
                    file=self._document.path.name,
                    reason=reason(error),
                )
            )
        else:
            self._autosave.forget()
            self.shell.inform(
                tr("Removed. Its file is kept in the folder “removed”, among your variants.")
            )
            self.begin_with(None)


def open_variant_editor(shell: Shell, ruleset: Ruleset | None = None) -> None:
    """On the user's own ruleset, or on a copy of any other."""
    if shell.has_page and isinstance(shell.page, VariantPage):
        shell.page.begin_with(ruleset)
    else:
        shell.push_page(VariantPage(shell, ruleset))
