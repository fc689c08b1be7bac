from game.files.progress import ProgressFile
from game.modes import MODES


def progress_in(folder, tell):
    """With the sections of every mode, as the game opens it."""
    features = (feature for mode in MODES.values() for feature in mode.all_features)
    return ProgressFile(folder, tell, {feature.saved for feature in features if feature.saved})
