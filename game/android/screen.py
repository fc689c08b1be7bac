"""Which way up the screen is, and what covers its edges. Only Java knows."""

from game.android.java import Java

#: Pixels lost at the left, top, right and bottom.
type Insets = tuple[int, ...]

_SIDES = ("Left", "Top", "Right", "Bottom")


def quarter_turns(java: Java, activity: int) -> int | None:
    with java.references():
        manager = java.get_object(activity, "getWindowManager", "android.view.WindowManager")
        display = java.get_object(manager, "getDefaultDisplay", "android.view.Display")
        return java.get_number(display, "getRotation")


def covered_edges(java: Java, activity: int) -> Insets:
    """From Android 15 a window lies under the camera's cut-out and the navigation bar, like it or not."""
    with java.references():
        window = java.get_object(activity, "getWindow", "android.view.Window")
        view = java.get_object(window, "getDecorView", "android.view.View")
        bars = java.get_object(view, "getRootWindowInsets", "android.view.WindowInsets")
        cutout = java.get_object(bars, "getDisplayCutout", "android.view.DisplayCutout")  # From Android 9.
        return tuple(
            max(
                java.get_number(bars, f"getSystemWindowInset{side}") or 0,
                java.get_number(cutout, f"getSafeInset{side}") or 0,
            )
            for side in _SIDES
        )
