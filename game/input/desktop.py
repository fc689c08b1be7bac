"""The window's keyboard and pointer. On Android, the pointer is one finger if `Phone` cannot be had."""

import math

from panda3d.core import WindowProperties

from components.commands import Look
from components.seats import Touch, TouchPhase
from game.android.pointer import pointer_origin
from game.input.mouse_look import MouseLook
from game.input.signals import Signal
from game.platform import ON_ANDROID
from game.rendering.engine.window import Window

_LOOK_DEGREES_PER_PIXEL = 0.12
_DRAG_DEGREES_PER_SCREEN = 160
#: How far from the middle a captured pointer may go before it is put back, in the window's shorter sides.
_STRAY = 0.15
_MOUSE_BUTTONS = {
    "mouse1": "left",
    "mouse2": "middle",
    "mouse3": "right",
    "wheel_up": "up",
    "wheel_down": "down",
}


class KeyboardAndPointer:
    def __init__(self, window: Window) -> None:
        self.window = window
        self.captured = False
        self._events: list[Signal | Touch | Look] = []
        self._held: set[str] = set()
        self._dragging = False
        self._follows_hover = True
        self._pointer = (0.0, 0.0)
        self._mouse_look = MouseLook()
        self._view_dragged_to: tuple[float, float] | None = None
        self._layout = window.output.get_keyboard_map()
        thrower = window.app.buttonThrowers[0].node()
        # Raw events name a key by its place on a US keyboard, so WASD is ZQSD on a French one.
        thrower.set_raw_button_down_event("place-down")
        thrower.set_raw_button_up_event("place-up")
        for event, down in (("place-down", True), ("place-up", False)):
            window.app.accept(event, self._key, [down])
        for event, down in (("buttonDown", True), ("buttonUp", False)):
            window.app.accept(event, self._button, [down])

    def key_label(self, key: str) -> str:
        """What is printed on the key at a place, on this keyboard."""
        # Digits are the same on every keyboard, if only with Shift. On Android no layout is known.
        if len(key) > 1 or key.isdigit() or self._layout is None:
            return key
        mapped = self._layout.get_mapped_button(key).name
        return str(self._layout.get_mapped_button_label(key) or (mapped if len(mapped) == 1 else key))

    def capture(self, captured: bool) -> None:
        """Hide the mouse and turn its motion into looking."""
        if captured != self.captured:
            self.captured = captured
            self._mouse_look.forget()
            mode = WindowProperties.M_confined if captured else WindowProperties.M_absolute
            self.window.request(cursor_hidden=captured, mouse_mode=mode)

    def follow_hover(self, wanted: bool) -> None:
        """Only menus need it, and asking where the pointer is takes a round trip to the display."""
        if wanted and not self._follows_hover:
            self._pointer = self._position()
        self._follows_hover = wanted

    def release_all(self) -> None:
        """For when focus is lost, as no word will come of keys let go elsewhere."""
        self._events += [Signal(source, 0) for source in self._held]
        self._held.clear()
        if self._dragging:
            self._touch("cancel")

    def poll(self) -> list[Signal | Touch | Look]:
        if self.captured:
            self._look()
        elif (self._dragging or self._follows_hover) and self._position() != self._pointer:
            self._touch("move")
        if "mouse:right" in self._held and not self.captured:
            self._drag_view()
        else:
            self._view_dragged_to = None
        events = self._events
        self._events = []
        return events

    def _key(self, down: bool, name: str) -> None:
        self._signal(f"key:{name}", down)

    def _button(self, down: bool, name: str) -> None:
        if name == "mouse1" and (self._dragging or (down and not self.captured)):
            self._touch("down" if down else "up")
        elif name in _MOUSE_BUTTONS:
            self._signal(f"mouse:{_MOUSE_BUTTONS[name]}", down)
        elif ON_ANDROID and not name.startswith(("mouse", "wheel")):  # It sends no raw events.
            self._key(down, name)

    def _signal(self, source: str, down: bool) -> None:
        if down != (source in self._held):  # Not the keyboard's auto-repeat.
            self._held ^= {source}
            self._events.append(Signal(source, float(down)))

    def _position(self) -> tuple[float, float]:
        pointer = self.window.output.get_pointer(0)
        left, top = pointer_origin() if ON_ANDROID else (0, 0)
        return self.window.fractions_at(left + pointer.get_x(), top + pointer.get_y())

    def _touch(self, phase: TouchPhase) -> None:
        self._pointer = self._position()
        self._dragging = phase == "down" or (phase == "move" and self._dragging)
        self._events.append(Touch(0, phase, *self._pointer))

    def _drag_view(self) -> None:
        """The left button steers, so the right one looks around."""
        x, y = self._position()
        last_x, last_y = self._view_dragged_to or (x, y)
        self._view_dragged_to = (x, y)
        if (x, y) != (last_x, last_y):
            across = (x - last_x) * self.window.aspect
            self._events.append(
                Look(across * _DRAG_DEGREES_PER_SCREEN, (last_y - y) * _DRAG_DEGREES_PER_SCREEN)
            )

    def _look(self) -> None:
        pointer = self.window.output.get_pointer(0)
        if not pointer.get_in_window():
            self._mouse_look.forget()
            return
        place = (pointer.get_x(), pointer.get_y())
        right, down = self._mouse_look.motion(place)
        if right or down:
            self._events.append(Look(right * _LOOK_DEGREES_PER_PIXEL, -down * _LOOK_DEGREES_PER_PIXEL))
        width, height = self.window.size
        middle = (width // 2, height // 2)
        has_strayed = math.dist(place, middle) > min(width, height) * _STRAY
        if has_strayed and self.window.output.move_pointer(0, *middle):
            # X11 sends the move with its next request. Until then, the mouse's motion would be lost.
            pointer = self.window.output.get_pointer(0)
            if (pointer.get_x(), pointer.get_y()) != place:
                self._mouse_look.note_move(middle)
