"""The controls of someone who watches. They run once a frame, as they must work while time stands still."""

import esper

from components.cameras import Camera
from components.commands import Commands
from components.motion import Clock, LastPose, Pose
from components.replays import ORBIT, SPEEDS, Orbit, Replayed, Transport
from components.seats import DragStick, Rect, Screen, Seat, TouchButton
from components.space import FORWARD, TICKS_PER_SECOND, attitude_of, clamp, orientation_of
from systems.cameras.flight import above_ground
from systems.resources import resource
from systems.seats.layout import BUTTON, GAP, MARGIN, corner_button, hud_scale

_JUMP_SECONDS = 5
#: A button held for this long winds on, by so many seconds in each second.
_HOLD_SECONDS = 0.35
_WINDING = 30
_FIRST_SWING = 25
_ORBIT_DEGREES_PER_SECOND = 110
_ORBIT_DEGREES_PER_SCREEN = 200
#: The orbit's distance is multiplied by this at a press, and by its cube in each second held.
_ZOOM_STEP = 1.2
_FARTHEST = 1500
#: The timeline's ends are this far inside its panel, in screen heights.
TIMELINE_INSET = 0.03


def _entities_by_actor() -> dict[int, int]:
    return {replayed.actor: entity for entity, replayed in esper.get_component(Replayed)}


class TransportLayout(esper.Processor):
    def process(self, seconds: float) -> None:
        for _, (screen, transport, camera) in esper.get_components(Screen, Transport, Camera):
            aspect = screen.aspect
            scale = hud_scale(aspect, screen.ui_scale)
            size = BUTTON * scale
            step = (BUTTON + GAP) * scale
            margin = MARGIN * scale
            play = ("play", "Pause" if transport.playing else "Play")
            row = (play, ("slower", "Slower"), ("faster", "Faster"))
            left = margin + len(row) * step
            transport.timeline = Rect(left, 1 - margin - size, aspect - margin - left, size)
            buttons = [
                corner_button("pause", "Menu", aspect, scale),
                corner_button("view", "View", aspect, scale, 1),
            ]
            for place, (action, label) in enumerate(row):
                buttons.append(
                    TouchButton(action, label, Rect(margin + place * step, 1 - margin - size, size, size))
                )
            for place, (action, label) in enumerate(_orbit_buttons() if camera.view == ORBIT else ()):
                rect = Rect(aspect - margin - size, margin + (place + 1.6) * step, size, size)
                buttons.append(TouchButton(action, label, rect))
            screen.buttons = tuple(buttons)


def _orbit_buttons() -> list[tuple[str, str]]:
    buttons = [("nearer", "Near"), ("further", "Far")]
    return [*buttons, ("follow", "Next")] if len(esper.get_component(Replayed)) > 1 else buttons


class TransportControl(esper.Processor):
    def process(self, seconds: float) -> None:
        tick = resource(Clock).ticks
        for _, (transport, commands) in esper.get_components(Transport, Commands):
            pressed = commands.pressed.count
            if pressed("play") % 2:
                transport.playing = not transport.playing
                if transport.playing and tick >= transport.length:
                    transport.seek = 0
            gear = SPEEDS.index(transport.speed) + pressed("faster") - pressed("slower")
            transport.speed = SPEEDS[int(clamp(gear, 0, len(SPEEDS) - 1))]
            held = ("forward" in commands.held) - ("rewind" in commands.held)
            transport.held_seconds = transport.held_seconds + seconds if held else 0
            wound = held * _WINDING * seconds * (transport.held_seconds > _HOLD_SECONDS)
            if jump := (pressed("forward") - pressed("rewind")) * _JUMP_SECONDS + wound:
                transport.seek = tick + round(jump * TICKS_PER_SECOND)
            if pressed("beginning"):
                transport.seek = 0


class Scrubbing(esper.Processor):
    """Follows a finger that comes down on the timeline, and hides it from later systems."""

    def process(self) -> None:
        for _, (transport, seat, screen) in esper.get_components(Transport, Seat, Screen):
            line = transport.timeline
            others = []
            for touch in seat.touches:
                x = touch.x * screen.aspect
                if touch.phase == "down" and line.contains(x, touch.y):
                    transport.finger = touch.finger
                if touch.finger != transport.finger:
                    others.append(touch)
                    continue
                if touch.phase != "cancel":
                    share = (x - line.left - TIMELINE_INSET) / (line.width - 2 * TIMELINE_INSET)
                    transport.seek = round(share * transport.length)
                if touch.phase in ("up", "cancel"):
                    transport.finger = None
            seat.touches = others


class ViewChoice(esper.Processor):
    """Steps through the views. Any move of the orbit chooses it."""

    def process(self, seconds: float) -> None:
        for entity, (transport, orbit, camera, commands) in esper.get_components(
            Transport, Orbit, Camera, Commands
        ):
            if camera.view != ORBIT:  # It takes over from a little to one side of the present view.
                orbit.yaw = attitude_of(camera.now.orientation).yaw + _FIRST_SWING
            if _move_orbit(entity, orbit, commands, seconds):
                view = ORBIT
            else:
                steps = camera.views.index(camera.view) + commands.pressed.count("view")
                view = camera.views[steps % len(camera.views)]
            if view != camera.view:
                camera.view = view
                transport.as_flown = False
                if transport.seek is None:
                    transport.seek = resource(Clock).ticks


def _move_orbit(entity: int, orbit: Orbit, commands: Commands, seconds: float) -> bool:
    """True if the viewer has asked for any move."""
    held = {*commands.held, *esper.component_for_entity(entity, Screen).touched_actions}
    across, down = esper.component_for_entity(entity, DragStick).moved
    pressed = commands.pressed.count
    pace = _ORBIT_DEGREES_PER_SECOND * seconds
    turn = commands.axes["look_x"] * pace - across * _ORBIT_DEGREES_PER_SCREEN
    tilt = -commands.axes["look_y"] * pace - down * _ORBIT_DEGREES_PER_SCREEN
    zoom = pressed("further") - pressed("nearer") + (("further" in held) - ("nearer" in held)) * 3 * seconds
    orbit.yaw = clamp(orbit.yaw + turn, -orbit.swing, orbit.swing)
    orbit.pitch = clamp(orbit.pitch + tilt, -min(orbit.swing, 88), min(orbit.swing, 60))
    orbit.distance = clamp(orbit.distance * _ZOOM_STEP**zoom, orbit.nearest, _FARTHEST)
    if pressed("follow"):
        orbit.actor = min((actor for actor in _entities_by_actor() if actor > orbit.actor), default=0)
    return bool(turn or tilt or zoom or pressed("follow"))


class OrbitCamera(esper.Processor):
    def process(self) -> None:
        for entity, (camera, orbit) in esper.get_components(Camera, Orbit):
            if camera.view != ORBIT:
                continue
            subject = _entities_by_actor().get(orbit.actor, entity)
            turn = orientation_of(orbit.yaw, orbit.pitch)
            boom = turn.xform(FORWARD) * orbit.distance
            before = esper.component_for_entity(subject, LastPose).position
            now = esper.component_for_entity(subject, Pose).position
            camera.before = Pose(above_ground(before - boom), turn)
            camera.now = Pose(above_ground(now - boom), turn)
            camera.zoom = 1
