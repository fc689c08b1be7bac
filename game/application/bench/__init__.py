"""The measuring behind `wingover bench`. It wraps the game from outside, so ordinary play pays nothing."""
