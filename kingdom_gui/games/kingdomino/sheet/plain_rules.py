"""A kingdom that comes as text, with no game behind it, and the rules to judge it by."""

from collections.abc import Sequence
from functools import cache

from kingdom_gui.core.errors import InputError
from kingdom_gui.core.formats.yaml_reader import parse_yaml
from kingdom_gui.core.play.ruleset import Ruleset
from kingdom_gui.core.wording import tr
from kingdom_gui.games.kingdomino.rules.board.kingdom import Kingdom
from kingdom_gui.games.kingdomino.rules.catalogue import CATALOGUE
from kingdom_gui.games.kingdomino.rules.kingdom_text import read_kingdom
from kingdom_gui.games.kingdomino.rules.variant.ruleset import KingdominoRules

_PLAIN = "{format: 1, game: kingdomino, id: plain, name: Kingdomino, table: {1: {dominoes: 48}}}"
_LARGE = 7


@cache
def plain_rules() -> KingdominoRules:
    """The box and every key's default: for when no ruleset is named."""
    return kingdomino_rules(CATALOGUE.read(parse_yaml(_PLAIN)))


def kingdomino_rules(ruleset: Ruleset) -> KingdominoRules:
    if not isinstance(ruleset, KingdominoRules):
        raise InputError(tr("{name} is not a Kingdomino ruleset", name=ruleset.name))
    return ruleset


def plain_rules_for(kingdom: Kingdom) -> KingdominoRules:
    """5x5, or 7x7 if the kingdom is larger."""
    rules = plain_rules()
    return rules if kingdom.fits(rules.kingdom.frame) else rules.with_size(_LARGE)


def read_with_rules(
    text: str, file: str | None, ruleset: Ruleset | None = None, options: Sequence[str] = ()
) -> tuple[Kingdom, KingdominoRules]:
    """The kingdom, and its rules with the options switched on; raises a Refusal."""
    rules = kingdomino_rules(ruleset) if ruleset else None
    kingdom = read_kingdom(text, (rules or plain_rules()).tiles, file)
    return kingdom, (rules or plain_rules_for(kingdom)).with_options(options)
