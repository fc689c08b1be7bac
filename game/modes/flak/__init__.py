"""Flak: the anti-aircraft gunner."""
