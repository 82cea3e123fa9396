"""Finds Arboretum's cards and places in the window."""

from kingdom_gui.games.arboretum.rules.cards import read_card
from kingdom_gui.games.arboretum.ui.zone import Zone

HAND, QS_HAND, GROVE = "Your hand", "Q’s hand", "Your arboretum"


def zone(user, name):
    return user.find(name, Zone)


def card_in(user, name, card):
    rack = zone(user, name)
    return rack, rack.rect_of(read_card(str(card)))


def place(user, cell):
    grove = zone(user, GROVE)
    return grove, grove.grid.rect(cell)


def cards_in(user, name):
    return zone(user, name).accessibleDescription().split(", ")
