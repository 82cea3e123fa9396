"""Old names, until the window has moved to the new."""

from kingdom_gui.app.variants.installer import install_variant
from kingdom_gui.app.variants.variant_page import open_variant_editor

__all__ = ["install_variant", "open_variant_editor"]
