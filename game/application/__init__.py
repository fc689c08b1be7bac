"""The game as a program: its commands, its loop, and the moves between scenes and menus."""
