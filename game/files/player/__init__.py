"""What the game saves for its player."""
