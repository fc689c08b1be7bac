"""Driving the game from Python: what `wingover.start`, `wingover.fly` and `wingover.gym` are made of."""
