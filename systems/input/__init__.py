"""From raw actions and touches to what the player asks for in this tick."""
