"""Air combat: the battle, its machines, its steering and its HUD."""
