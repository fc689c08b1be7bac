"""Competition sequences: their files, and their cards in Aresti's symbols."""
