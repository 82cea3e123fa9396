"""Arboretum's own rulesets, shipped and the user's."""

from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.games.arboretum.rules.game import Arboretum

GAME = "arboretum"
CATALOGUE = Catalogue({GAME: Arboretum()})
