"""A Kingdomino ruleset as a form. Its titles, help and limits come from the ruleset's schema."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QGridLayout

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.rulesets.json_schema import Schema, all_keys, whole_schema
from kingdom_gui.core.rulesets.variant_in_progress import Change
from kingdom_gui.core.wording import capitalised, tr, translated
from kingdom_gui.games.kingdomino.rules.bonus.bonuses import all_bonuses
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules
from kingdom_gui.games.kingdomino.ui.variant_form import kingdomino_fields
from kingdom_gui.ui.page.variant_form import VariantForm
from kingdom_gui.ui.widgets.forms import fields
from kingdom_gui.ui.widgets.forms.fields import Field, Key, Values
from kingdom_gui.ui.widgets.label import Label
from kingdom_gui.ui.widgets.layouts import column, row

_FIRST, _LAST = ("name", "summary"), ("credits", "id")
_GROUPS = ("kingdom", "draft", "table", "scoring", "options", "targets", "automa", "tiles")
_BONUS_LIST = ("scoring", "bonuses")
_WHOLE = ("table", "targets", "tiles")  # groups that one field shows


class KingdominoForm(VariantForm):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("The variant as a form"))
        self._schemas = dict(all_keys(whole_schema(KingdominoRules)))
        self._fields: list[Field] = []
        self._notes: dict[Key, Label] = {}
        self._last_edited: Field | None = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 10, 0)
        self._grid.setSpacing(8)
        self._grid.setColumnStretch(1, 1)
        for name in _FIRST:
            self._add_row((name,))
        for group in _GROUPS:
            self._add_group(group)
        self._add_listed_bonuses()
        self._add_heading(tr("For sharing"))
        for name in _LAST:
            self._add_row((name,))

    def load(self, values: Values, *, after_edit: bool = False) -> None:
        """After an edit, the field in use is left as it is."""
        for field in self._fields:
            if not (after_edit and field is self._last_edited):
                with QSignalBlocker(field):
                    field.load(values)

    def show_problem(self, problem: InputError | None) -> None:
        """Puts the cause in place of the help of the key that it names."""
        faulty = tuple(step for step in problem.path if isinstance(step, str)) if problem else ()
        for key, note in self._notes.items():
            is_faulty = faulty[: len(key)] == key
            text = translated(self._schemas[key]["description"])
            if problem and is_faulty:
                inner = tr("{key}: {cause}", key=faulty[-1], cause=problem.cause)
                text = capitalised(problem.cause if faulty == key else inner)
            if text != note.text():
                note.setText(text)
                note.set_role("danger" if is_faulty else "quiet")

    def _add_group(self, group: str) -> None:
        key, schema = (group,), self._schemas[group,]
        self._add_heading(self._title(key), self._note(key))
        if group in _WHOLE:
            self._grid.addWidget(self._field(key), self._grid.rowCount(), 0, 1, 2)
        else:
            for name in schema["properties"]:
                if (group, name) != _BONUS_LIST:
                    self._add_row((group, name))

    def _add_listed_bonuses(self) -> None:
        """Those with a key of their own have that key's row."""
        note = tr("Points for each in every game; 0 is off. The usual points are beside it.")
        self._add_heading(tr("Quests"), Label(note, "quiet", wrap=True, px=13))
        points = self._schemas[_BONUS_LIST]["additionalProperties"]
        for name, bonus in all_bonuses().items():
            if bonus.key is None:
                words = {"title": bonus.title, "description": bonus.label(bonus.points)}
                self._schemas[*_BONUS_LIST, name] = {**points, **words}
                self._add_row((*_BONUS_LIST, name))

    def _title(self, key: Key) -> str:
        return translated(self._schemas[key]["title"])

    def _add_heading(self, title: str, *notes: Label) -> None:
        parts = column(12, Label(title, "heading"), *notes, spacing=0)
        self._grid.addLayout(parts, self._grid.rowCount(), 0, 1, 2)

    def _add_row(self, key: Key) -> None:
        at = self._grid.rowCount()
        title = Label(self._title(key), "strong", wrap=True, px=14)
        title.setFixedSize(124, 34)
        field, note = self._field(key), self._note(key)
        self._grid.addWidget(title, at, 0, Qt.AlignmentFlag.AlignTop)
        is_small = isinstance(field, fields.NumberField | fields.SwitchField | fields.ChoiceField)
        parts = row(field, (note, 1), spacing=10) if is_small else column(field, note, spacing=2)
        self._grid.addLayout(parts, at, 1)

    def _note(self, key: Key) -> Label:
        text = translated(self._schemas[key]["description"])
        self._notes[key] = Label(text, "quiet", wrap=True, px=13)
        return self._notes[key]

    def _field(self, key: Key) -> Field:
        schema = self._schemas[key]
        field = self._table_field(key, schema) or self._plain_field(key, schema)
        field.edited.connect(self._report)
        self._fields.append(field)
        return field

    def _table_field(self, key: Key, schema: Schema) -> Field | None:
        match key[-1]:
            case "table":
                return kingdomino_fields.TableField(key, schema)
            case "next_after":
                return kingdomino_fields.NextAfterField(key)
            case "targets":
                return kingdomino_fields.TargetsField(key, self._schemas["default_target",])
            case "tiles":
                box = kingdomino_fields.BoxField(key)
                box.text_wanted.connect(lambda: self.text_wanted.emit(key[0]))
                return box
        return None

    def _plain_field(self, key: Key, schema: Schema) -> Field:
        name = self._title(key)
        if len(key) > 1:
            name = tr("{group}: {key}", group=self._title(key[:1]), key=name)
        for bonus in all_bonuses().values():
            if key in (("scoring", bonus.key), (*_BONUS_LIST, bonus.id)):
                return kingdomino_fields.BonusField(key, name, schema, (*_BONUS_LIST, bonus.id))
        match schema:
            case {"type": "integer"}:
                return fields.NumberField(key, name, schema)
            case {"type": "boolean"}:
                return fields.SwitchField(key, name)
            case {"enum": values}:
                return fields.ChoiceField(key, name, self._choices(values))
            case {"items": {"enum": values}}:
                kind = fields.SubsetField if key[-1] == "offered" else fields.PriorityField
                return kind(key, name, self._choices(values))
        return fields.TextField(key, name, schema)

    def _choices(self, values: list[str]) -> dict[str, str]:
        texts = {
            "free": tr("Anywhere"),
            "centre": tr("Centre"),
            **{name: bonus.name for name, bonus in all_bonuses().items()},
            "dynasty": tr("Dynasty"),
            "largest_region": tr("Largest region"),
            "crowns": tr("Most crowns"),
            "points": tr("Most points added"),
            "one_terrain": tr("Both halves of one terrain"),
            "size": tr("Makes the largest region"),
            "size_if_no_points": tr("Largest region, if no points"),
            "unbroken": tr("Breaks fewest regions"),
            "earliest": tr("Earliest in the line"),
            "latest": tr("Last in the line"),
            "topmost": tr("Topmost row"),
            "bottommost": tr("Lowest row"),
        }
        return {value: texts[value] for value in values}

    def _report(self, changes: list[Change]) -> None:
        field = self.sender()
        self._last_edited = field if isinstance(field, Field) else None
        self.edited.emit(changes)
