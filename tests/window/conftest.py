import pytest
from support.player import Player

from game.rendering.engine.window import Window


@pytest.fixture(scope="session")
def window(lasting_display):
    """Ursina allows one window in a process, so every test that plays in this process shares it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", lasting_display)
        return Window((320, 180))


@pytest.fixture
def player(window, home, monkeypatch):
    # Else a stray event from the X server would pause the game. The tests of the real window cover that.
    monkeypatch.setattr(Window, "has_focus", True)
    monkeypatch.setattr(Window, "minimized", False)
    player = Player(window, home)
    yield player
    player.app.clear(suspended_too=True)
    player.app.link.close()
    for layer in window.interface.get_children():  # Its menus would lie over the next player's game.
        if layer.name != "scene":
            layer.remove_node()
