"""Panda3D's own pointer, which is the one finger that the game has when `Phone` cannot be had."""

from functools import cache

from game.android import ndk

#: A view of the live structure, so it is looked up once.
_native_app = cache(ndk.native_app)


def pointer_origin() -> tuple[int, int]:
    """In pixels of the window. Panda3D draws on all of it, but measures touches from inside the bars."""
    try:
        app = _native_app()
    except OSError:
        return 0, 0
    return app.content_left, app.content_top
