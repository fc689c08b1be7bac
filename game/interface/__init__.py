"""What is drawn flat, over the world: menus, the HUD and their widgets."""
