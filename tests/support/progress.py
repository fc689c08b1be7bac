import game.modes  # noqa: F401 (it registers the modes)
from game.files.progress import ProgressFile
from game.rounds.mode import saved_sections


def progress_in(folder, tell):
    """With the sections of every mode, as the game opens it."""
    return ProgressFile(folder, tell, saved_sections())
