"""Hands each of the devices' events to whoever it is for: a menu, the round, or the game itself."""

import time
from typing import Any

from components.commands import Look
from components.seats import Action, Touch
from game.application.app import App
from game.errors import UserError
from game.files.folders import user_folder
from game.files.pictures import save_picture
from game.input.hub import Change, Event
from game.interface.screens.navigation import Navigation
from game.interface.screens.sticks import StickScreens
from game.rounds.controls import RESTART


class Router:
    def __init__(self, app: App) -> None:
        self.app = app
        self.navigation = Navigation()
        self._fingers: set[int] = set()
        self._announced: set[str] = set()

    def poll(self, seconds: float) -> None:
        app = self.app
        events = app.devices.poll()
        if app.menus:
            app.menus[-1].update(seconds)
        for event in events:
            self._route(event)
        if app.menus and (command := self.navigation.repeat(app.devices.edges.down, seconds)):
            app.menus[-1].command(command)
        self._greet_new_sticks()

    def _greet_new_sticks(self) -> None:
        """The set-up never opens by itself in play, where it would take the controls from the pilot."""
        app = self.app
        unseen = self.app.devices.sticks.unseen()
        if not (unseen and app.scene):
            return
        if len(app.menus) == 1 and app.menus[0].input_delay <= 0:
            app.open(StickScreens(app.devices.sticks, app.open, app.back).offer())
        elif not app.menus:
            for controller in unseen:
                if controller.id not in self._announced:
                    self._announced.add(controller.id)
                    app.tell(f"{controller.name} is connected. Pause to set it up")

    def _route(self, event: Event) -> None:
        app = self.app
        pressed = event.signal.source if isinstance(event, Change) and event.edge else ""
        if app.menus and (capture := app.menus[-1].capture) and pressed:
            if not pressed.startswith("tilt:"):  # A phone is never held quite still.
                capture(pressed)
        elif pressed == "key:f11":
            app.change(fullscreen=not app.settings.fullscreen)
        elif pressed == "key:f12":
            self._save_screenshot()
        elif app.menus:
            self._work_menu(event, pressed)
        elif app.round and pressed == "key:escape" and not app.translator.is_bound(pressed):
            app.pause()  # However the controls were rebound, there is a way out.
        elif app.round and not self._only_hovers(event):
            actions = [event] if isinstance(event, Touch | Look) else app.translator.actions(*event)
            app.round.send(map(_rounded, actions))

    def _only_hovers(self, event: Event) -> bool:
        """A mouse with no button down means nothing to a round, and would fill its replay."""
        if not isinstance(event, Touch):
            return False
        if event.phase != "move":
            (self._fingers.add if event.phase == "down" else self._fingers.discard)(event.finger)
        return event.phase == "move" and event.finger not in self._fingers

    def _work_menu(self, event: Event, pressed: str) -> None:
        app = self.app
        menu = self.app.menus[-1]
        if isinstance(event, Touch):
            if menu.touch(event, app.window.aspect, app.settings.ui_size):
                app.mixer.play("click", 0.4)
        elif menu.axes and pressed.startswith("stick:") and pressed.endswith(("+", "-")):
            return  # The player is trying the axes out.
        elif pressed in RESTART.sources and (again := menu.restarting_row()) is not None:
            menu.focus = again
            menu.command("accept")
        elif pressed and (command := self.navigation.press(pressed)):
            app.mixer.play("click", 0.4, 1 if command == "accept" else 0.75)
            menu.command(command)

    def _save_screenshot(self) -> None:
        name = f"wingover-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() // 10**6 % 1000:03}.png"
        path = user_folder() / "screenshots" / name
        try:
            save_picture(self.app.window.screenshot(), path)
        except UserError as error:
            self.app.tell(str(error))
        else:
            self.app.tell(f"Saved {path}")


def _rounded(action: Action) -> Action:
    """No device is truer than four places, and a replay keeps every digit."""
    parts: list[Any] = [round(part, 4) if isinstance(part, float) else part for part in action]
    return type(action)(*parts)
