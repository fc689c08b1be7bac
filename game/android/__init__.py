"""What the game needs on Android and Panda3D does not give it. The build reads these names too."""

from game import APPLICATION_ID

#: The two files that stand for assets/ in a package. See `storage`.
ASSET_PACK = "assets.zip"
ASSET_LABEL = "assets-label.txt"
#: The user's folder, under the phone's shared storage.
EXTERNAL_FILES = f"Android/data/{APPLICATION_ID}/files"
#: The folders in it that the game reads from, and those that it writes to.
INBOUND_FOLDERS = (
    "maneuvers",
    "mods",
    "terrain",
    "replays",
    "courses",
    "missions",
    "lessons",
    "aircraft",
    "sequences",
)
OUTBOUND_FOLDERS = ("replays", "screenshots", "exports", "sequences")
#: In the user's folder: what the last run wrote to standard error, from its first line of Python on.
START_LOG = "start.log"
#: What the game writes to Android's log once the title is on the screen.
FIRST_FRAME = "Wingover drew its first frame"
