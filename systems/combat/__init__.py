"""Weapons, shells, damage and wrecks, for any mode that has them."""
