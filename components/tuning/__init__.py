"""The numbers that set how the game feels. Their values are in `assets/tuning`."""
