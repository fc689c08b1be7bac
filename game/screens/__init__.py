"""Title, pause, settings, controls and results. Menus are plain data; `game.widgets` draws them."""
