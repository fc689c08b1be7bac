"""Real flight: forces and moments from the air, the wheels, and the cockpit's controls."""
