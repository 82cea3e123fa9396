"""The map: its drawing, how it is painted, and the widget that is played on."""
