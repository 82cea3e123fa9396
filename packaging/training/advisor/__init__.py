"""Learns the advisor's value networks by self-play; the program itself never imports this."""
