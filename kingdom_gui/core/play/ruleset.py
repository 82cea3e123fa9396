"""The keys that every game's rulesets share."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from kingdom_gui.core.formats.schema import FORMAT, Model, Name, Word, as_list
from kingdom_gui.core.formats.yaml_writer import dump_yaml
from kingdom_gui.core.wording import tr

USUAL_ORDER = 100


def _identifier(text: str) -> str:
    if not re.fullmatch(r"\w[\w.-]*", text):
        raise ValueError(tr("use only letters, digits and hyphens, like my-variant"))
    return text


def about(title: str, description: str) -> Any:
    """Names and explains a key, for the JSON Schema and the variant form.

    The catalogue takes in both texts, and the form shows them through `translated`.
    """
    return Field(title=title, description=description)


Identifier = Annotated[Word, AfterValidator(_identifier)]
FormatNumber = Annotated[int, Field(ge=1, le=FORMAT)]
Paragraphs = Annotated[
    tuple[str, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)
]
Words = Annotated[
    tuple[Word, ...], BeforeValidator(as_list, json_schema_input_type=list[str] | str)
]


class Card(Model):
    """How a shipped ruleset shows on the start page. Those with one `art` share a card."""

    art: Annotated[Word, about("Picture", "The picture on the card.")] = "variant"
    title: Annotated[Name | None, about("Title", "The card’s title, if not the name.")] = None
    order: Annotated[int, about("Order", "Lower numbers come first.")] = USUAL_ORDER


class Ruleset(Model):
    """A variant. Each game adds its own keys."""

    format: Annotated[FormatNumber, about("Format", "The version of the file format.")]
    game: Annotated[Word, about("Game", "The game that this is a variant of.")]
    id: Annotated[
        Identifier,
        about("Id", "Names it in commands and in other files: letters, digits and hyphens."),
    ]
    name: Annotated[Name, about("Name", "What players see.")]
    summary: Annotated[str, about("Summary", "One sentence for the start page.")] = ""
    credits: Annotated[Paragraphs, about("Credits", "Who designed it.")] = ()
    notes: Annotated[Paragraphs, about("Notes", "Paragraphs to show with the rules.")] = ()
    card: Annotated[Card, about("Card", "How a shipped variant shows on the start page.")] = Field(
        default_factory=Card
    )

    def as_data(self) -> dict[str, Any]:
        """Every key, with its data and no `extends`: all that is needed to play it."""
        return self.model_dump(mode="json", exclude_none=True, by_alias=True)

    def playing_rules(self) -> dict[str, Any]:
        """The keys that bear on a score. Usual values are left out, so a new key changes none."""
        wording = {"format", "name", "summary", "credits", "notes", "card"}
        return self.model_dump(mode="json", exclude=wording, exclude_defaults=True)

    def warnings(self) -> list[str]:
        """What is valid, but hardly meant."""
        return []

    def as_yaml(self) -> str:
        return dump_yaml(self.as_data())
