"""Heli Merc: the side-scrolling helicopter campaign."""
