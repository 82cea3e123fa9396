"""Risk Europe's own rulesets, shipped and the user's."""

from kingdom_gui.core.rulesets.catalogue import Catalogue
from kingdom_gui.games.risk_europe.rules.game import RiskEurope

GAME = "risk-europe"
CATALOGUE = Catalogue({GAME: RiskEurope()})
