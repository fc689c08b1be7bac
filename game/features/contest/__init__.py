"""A sequence that is flown for the judges: its ground, its programme, its caller and its HUD."""
