"""Title, pause, settings, controls and results. Menus are plain data; `game.interface.widgets` draws them."""
