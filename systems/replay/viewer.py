"""The controls of someone who watches. They run once a frame, as they must work while time stands still."""

import esper

from components.actions import Actions
from components.camera import Camera
from components.motion import Clock, LastPose, Pose
from components.replay import ORBIT, PLAYER, SPEEDS, Cast, Orbit, Transport
from components.space import FORWARD, TICKS_PER_SECOND, attitude_of, clamp, orientation_of
from components.touch import DragStick, Rect, Screen, TouchButton
from systems.cameras.flight import above_ground
from systems.input.layout import BUTTON, GAP, MARGIN, corner_button, hud_scale
from systems.queries import the

#: A press jumps this many seconds. Held for the second figure, it winds on at the third, in seconds a second.
_JUMP, _HOLD_SECONDS, _WINDING = 5, 0.35, 30
_FIRST_SWING = 25
_ORBIT_DEGREES_PER_SECOND, _ORBIT_DEGREES_PER_SCREEN = 110, 200
#: The orbit's distance is multiplied by this at a press, and by its cube in each second held.
_ZOOM_STEP, _FARTHEST = 1.2, 1500
#: The timeline's ends are this far inside its panel, in screen heights.
TIMELINE_INSET = 0.03


class TransportLayout(esper.Processor):
    def process(self, seconds: float) -> None:
        screen, transport = the(Screen), the(Transport)
        aspect, scale = screen.aspect, hud_scale(screen.aspect, screen.ui_scale)
        size, step, margin = BUTTON * scale, (BUTTON + GAP) * scale, MARGIN * scale
        row = (("play", "Pause" if transport.playing else "Play"), ("slower", "Slower"), ("faster", "Faster"))
        buttons = [
            TouchButton(action, label, Rect(margin + place * step, 1 - margin - size, size, size))
            for place, (action, label) in enumerate(row)
        ]
        left = margin + len(row) * step
        transport.timeline = Rect(left, 1 - margin - size, aspect - margin - left, size)
        buttons += [
            corner_button("pause", "Menu", aspect, scale),
            corner_button("view", "View", aspect, scale, 1),
        ]
        if the(Camera).view == ORBIT:
            column = [("nearer", "Near"), ("further", "Far"), ("follow", "Next")]
            buttons += [
                TouchButton(
                    action, label, Rect(aspect - margin - size, margin + (place + 1.6) * step, size, size)
                )
                for place, (action, label) in enumerate(column[: 2 + (len(the(Cast).entities) > 1)])
            ]
        screen.buttons = tuple(buttons)


class TransportControl(esper.Processor):
    def process(self, seconds: float) -> None:
        actions, transport, tick = the(Actions), the(Transport), the(Clock).ticks
        pressed = actions.pressed.count
        if pressed("play") % 2:
            transport.playing = not transport.playing
            if transport.playing and tick >= transport.length:
                transport.seek = 0
        gear = SPEEDS.index(transport.speed) + pressed("faster") - pressed("slower")
        transport.speed = SPEEDS[int(clamp(gear, 0, len(SPEEDS) - 1))]
        held = ("forward" in actions.held) - ("rewind" in actions.held)
        transport.held_seconds = transport.held_seconds + seconds if held else 0
        wound = held * _WINDING * seconds * (transport.held_seconds > _HOLD_SECONDS)
        if jump := (pressed("forward") - pressed("rewind")) * _JUMP + wound:
            transport.seek = tick + round(jump * TICKS_PER_SECOND)
        if pressed("beginning"):
            transport.seek = 0


class Scrubbing(esper.Processor):
    """Follows a finger that comes down on the timeline, and hides it from later systems."""

    def process(self) -> None:
        actions, transport = the(Actions), the(Transport)
        line, others = transport.timeline, []
        for touch in actions.touches:
            x = touch.x * the(Screen).aspect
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
        actions.touches = others


class ViewChoice(esper.Processor):
    """Steps through the views. Any move of the orbit chooses it."""

    def process(self, seconds: float) -> None:
        actions, camera, orbit, transport = the(Actions), the(Camera), the(Orbit), the(Transport)
        held, (across, down) = {*actions.held, *the(Screen).fingers_on_buttons.values()}, the(DragStick).moved
        pressed, pace = actions.pressed.count, _ORBIT_DEGREES_PER_SECOND * seconds
        turn = actions.axes["look_x"] * pace - across * _ORBIT_DEGREES_PER_SCREEN
        tilt = -actions.axes["look_y"] * pace - down * _ORBIT_DEGREES_PER_SCREEN
        zoom = (
            pressed("further") - pressed("nearer") + (("further" in held) - ("nearer" in held)) * 3 * seconds
        )
        if camera.view != ORBIT:  # It takes over from a little to one side of the present view.
            orbit.yaw = attitude_of(camera.now.orientation).yaw + _FIRST_SWING
        orbit.yaw = clamp(orbit.yaw + turn, -orbit.swing, orbit.swing)
        orbit.pitch = clamp(orbit.pitch + tilt, -min(orbit.swing, 88), min(orbit.swing, 60))
        orbit.distance = clamp(orbit.distance * _ZOOM_STEP**zoom, orbit.nearest, _FARTHEST)
        if pressed("follow"):
            orbit.actor = min((actor for actor in the(Cast).entities if actor > orbit.actor), default=PLAYER)
        view = camera.views[(camera.views.index(camera.view) + pressed("view")) % len(camera.views)]
        view = ORBIT if turn or tilt or zoom or pressed("follow") else view
        if view != camera.view:
            camera.view, transport.as_flown = view, False
            transport.seek = the(Clock).ticks if transport.seek is None else transport.seek


class OrbitCamera(esper.Processor):
    def process(self) -> None:
        camera, orbit, entities = the(Camera), the(Orbit), the(Cast).entities
        if camera.view != ORBIT:
            return
        entity, turn = entities.get(orbit.actor, entities[PLAYER]), orientation_of(orbit.yaw, orbit.pitch)
        boom = turn.xform(FORWARD) * orbit.distance
        camera.before = Pose(above_ground(esper.component_for_entity(entity, LastPose).position - boom), turn)
        camera.now = Pose(above_ground(esper.component_for_entity(entity, Pose).position - boom), turn)
        camera.zoom = 1
