"""Kingdomino's own rulesets, shipped and the user's."""

from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.games.kingdomino.rules.game import Kingdomino

GAME = "kingdomino"
CATALOGUE = Catalogue({GAME: Kingdomino()})
