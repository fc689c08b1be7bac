"""What the game needs on Android and Panda3D does not give it."""

#: The two files that stand for assets/ in a package. See `storage`.
ASSET_PACK, ASSET_LABEL = "assets.zip", "assets-label.txt"
