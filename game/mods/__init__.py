"""Users' mods: finding and loading them, and adding what they declare to the game's modes."""
