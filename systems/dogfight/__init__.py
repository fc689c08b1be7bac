"""Air combat: pilots and their tactics, steering, damage, and what wins a battle."""
