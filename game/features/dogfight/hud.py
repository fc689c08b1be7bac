"""A fighter's HUD: the sight and the markers, a radar, and the gauges."""

import math

import esper

from components.aerobatics import Tray
from components.combat import Guns, Health
from components.dogfight import Greyout, Harm, Record
from components.hud import Gauge, Hud
from components.motion import Pose, Velocity
from components.pilots import Team
from components.real_flight import TouchLever
from components.seats import Rect, Screen
from components.view import Frame, Model
from game.features.dogfight.markers import FRIEND, Signs, TargetBox, ThreatArrows, is_threat
from game.features.dogfight.sight import GreyVeil, Gunsight
from game.interface.hud.gauges import below_hud_gauges, draw_gauges, height_of
from game.interface.hud.radar import Contact, Radar
from game.interface.widgets import theme
from game.interface.widgets.canvas import Canvas
from game.rendering.stage import Stage
from game.rounds.units import length_text, speed_text
from systems.dogfight.steering import living_target
from systems.seats.layout import BUTTON, GAP, MARGIN, hud_scale

_ENEMY: theme.Colour = (1, 0.55, 0.48, 1)
_RADAR_REACH = 1100
_RADAR_SIDE = 0.25
#: The gauges are read this often, in seconds.
_READ_EVERY = 0.125
#: Damage is named from this share of ruin.
_NOTICED = 0.25


class Panel:
    def __init__(self, stage: Stage) -> None:
        self.settings = stage.settings
        self.hints = stage.hints
        self.seat = stage.seat
        self._gauges = Canvas(stage.window, stage.hud)
        self._radar = Radar(stage, _RADAR_REACH, self._contacts)
        self._read_at = -math.inf

    def show(self, frame: Frame, screen: Screen, hud: Hud, pose: Pose, tray: Tray) -> None:
        scale = hud_scale(screen.aspect, screen.ui_scale)
        side = _RADAR_SIDE * scale
        inset = (BUTTON + GAP) * esper.has_component(self.seat, TouchLever)
        left = screen.aspect - (MARGIN + inset) * scale - side
        self._radar.show(frame, Rect(left, (MARGIN + BUTTON + GAP) * scale, side, side), pose)
        self.hints.has_tray = tray.open
        if tray.open:  # It takes the gauges' place.
            self._gauges.root.hide()
            return
        self._gauges.root.show()
        if abs(frame.seconds - self._read_at) >= _READ_EVERY or not frame.step:
            self._read_at = frame.seconds
            gauges = self._readings(hud)
            top = below_hud_gauges(screen, hud) if self.hints.has_panel else None
            draw_gauges(self._gauges, gauges, scale, top)
            height = (height_of(gauges) + GAP) * scale
            self.hints.left_column_bottom = 0 if top is None else top + height
            self.hints.left_corner_top = 1 - MARGIN * scale - height if top is None else 1

    def _readings(self, hud: Hud) -> list[Gauge]:
        units = self.settings.units
        health = esper.try_component(self.seat, Health)
        share = health.share if health else 0
        gauges = [Gauge("ARMOUR", f"{share:.0%}", round(share, 2))]
        if health and (part := _worst_part(esper.component_for_entity(self.seat, Harm))):
            gauges.append(Gauge("DAMAGE", part))
        if guns := esper.try_component(self.seat, Guns):
            gun = guns.mounted[0]
            ammo = "Reloading" if gun.reload_ticks else str(gun.ammo)
            gauges.append(Gauge("ROUNDS", ammo, round(gun.ammo / gun.weapon.magazine, 2)))
        if self.hints.has_panel:
            return gauges
        return [
            *gauges,
            Gauge("SPEED", speed_text(units, hud.speed)),
            Gauge("HEIGHT", length_text(units, max(hud.altitude - hud.ground, 0))),
        ]

    def _contacts(self) -> list[Contact]:
        side = esper.component_for_entity(self.seat, Team)
        own = esper.component_for_entity(self.seat, Pose).position
        target = living_target(self.seat)
        contacts = []
        for entity, (_, team, pose, velocity) in esper.get_components(Health, Team, Pose, Velocity):
            if entity != self.seat:
                threatens = team != side and is_threat(entity, own)
                colour = FRIEND if team == side else theme.ACCENT if entity == target else _ENEMY
                contacts.append(Contact(pose.position, velocity.linear, threatens, colour))
        return contacts


def _worst_part(harm: Harm) -> str:
    worst, name = max((harm.engine, "Engine"), (harm.left_wing, "Left wing"), (harm.right_wing, "Right wing"))
    return name if worst > _NOTICED else ""


def show_replay_hud(stage: Stage) -> None:
    stage.display(Signs(stage).show, Frame, Team)


def show_hud(stage: Stage) -> None:
    stage.hints.has_top_row = True
    stage.display(GreyVeil(stage).show, Frame, Greyout)
    show_replay_hud(stage)
    stage.display(TargetBox(stage).show, Frame, Pose)
    stage.display(ThreatArrows(stage).show, Frame, Pose, Team)
    stage.display(Gunsight(stage).show, Frame, Model, Record)
    stage.display(Panel(stage).show, Frame, Screen, Hud, Pose, Tray)
