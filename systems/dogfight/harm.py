"""What a hit does besides taking health, and all the ways out of a fight."""

from dataclasses import replace

import esper

from components.autopilot import Pointing
from components.combat import Destroyed, Guns, Health, Hit, Hull, Wreck
from components.crashes import Crash, Crashed
from components.dogfight import Combatant, Downed, Fate, Harm, Mind, Record, Ring
from components.motion import Clock, Pose, Velocity
from components.pilots import Actor
from components.real_flight import Airframe, Controls, Surfaces
from components.space import Vector
from components.wreckage import Broke
from systems.aerobatics.timing import interrupt
from systems.combat.damage import wreck_size
from systems.effects import add_effect
from systems.events import events, send
from systems.pilots import equip
from systems.resources import resource

WING_NAMES = {-1: "left wing", 1: "right wing"}
#: A wing begins, and breaks off, at this share of the span from the middle.
WING_ROOT = 0.13
#: The shares of an aircraft's health that ruin its engine, and one wing.
_ENGINE_SHARE = 0.3
_WING_SHARE = 0.45
#: What ruin takes of the power, and of one wing's lift; and what it adds to the drag.
_POWER_LOST = 0.6
_LIFT_LOST = 0.1
_DRAG_GAINED = 0.3
#: A hit also harms the engine by this share wherever it strikes, through its fuel and oil.
_LEAKS = 0.15
#: In ailerons: how hard a holed wing drops, and a lost one.
_WING_DROP = 0.15
_SPIRAL = 1.7
#: Whoever hit an aircraft within so many seconds of its crash has earned it.
_CREDIT_SECONDS = 12
#: A fireball of size 1 for each so many metres of a hull's radius. It must tell from far off.
_FIREBALL = 2.8
_SMOKE_TICKS = 2
#: Below these shares of its health an aircraft leaves vapour, and then smoke.
_LEAKING = 0.7
_BURNING = 0.35


class Harming(esper.Processor):
    """It comes after `Damage`."""

    def process(self) -> None:
        now = resource(Clock).seconds
        for hit in events(Hit):
            harm = esper.try_component(hit.target, Harm)
            if harm is None or hit.shooter == hit.target:
                continue
            harm.attacker = hit.shooter
            harm.hit_at = now
            if esper.entity_exists(hit.shooter) and (record := esper.try_component(hit.shooter, Record)):
                record.hits += 1
                record.hit_at = now
            if harm.whole and (health := esper.try_component(hit.target, Health)):
                _wound(hit, harm, harm.whole, hit.damage / health.most)
        for destroyed in events(Destroyed):
            eliminate(destroyed.target, "collision" if destroyed.shooter == destroyed.target else "shot")
            place = esper.component_for_entity(destroyed.target, Pose).position
            add_effect(
                "explosion", place, esper.component_for_entity(destroyed.target, Hull).radius / _FIREBALL
            )
            esper.add_component(destroyed.target, Crashed())  # The air has no more hold on it.
            send(Crash(destroyed.target))


def _wound(hit: Hit, harm: Harm, whole: Airframe, share: float) -> None:
    x, _, z = hit.place
    span = whole.wing.span
    on_a_wing = abs(x) > WING_ROOT * span and z < 0.2 * span
    on_the_engine = not on_a_wing and z < -0.1 * span
    harm.engine = min(harm.engine + share / _ENGINE_SHARE * (1 if on_the_engine else _LEAKS), 1)
    if on_a_wing and x < 0:
        harm.left_wing = min(harm.left_wing + share / _WING_SHARE, 1)
    elif on_a_wing:
        harm.right_wing = min(harm.right_wing + share / _WING_SHARE, 1)
    esper.add_component(hit.target, _harmed(whole, harm))
    esper.component_for_entity(hit.target, Surfaces).tab = _WING_DROP * (harm.right_wing - harm.left_wing)
    if 1 in (harm.left_wing, harm.right_wing):
        _lose_wing(hit.target, harm, whole, -1 if x < 0 else 1)


def _harmed(whole: Airframe, harm: Harm) -> Airframe:
    power = 1 - _POWER_LOST * harm.engine
    holes = harm.left_wing + harm.right_wing
    engine = whole.engine
    wing = whole.wing
    return replace(
        whole,
        engine=engine._replace(
            kilowatts=engine.kilowatts * power, static_thrust=engine.static_thrust * power
        ),
        wing=wing._replace(
            area=wing.area * (1 - _LIFT_LOST * holes), drag=wing.drag * (1 + _DRAG_GAINED * holes)
        ),
    )


def _lose_wing(entity: int, harm: Harm, whole: Airframe, side: int) -> None:
    """It stays in real air, and spirals down."""
    harm.lost_wing = side
    eliminate(entity, "wing")
    wing = whole.wing._replace(area=whole.wing.area * 0.55, drag=whole.wing.drag * 3)
    esper.add_component(entity, replace(whole, wing=wing))
    esper.component_for_entity(entity, Surfaces).tab = _SPIRAL * side
    add_effect("explosion", esper.component_for_entity(entity, Pose).position, 0.9)
    send(Broke(entity, esper.component_for_entity(entity, Velocity).linear * 0.6, "crash", WING_NAMES[side]))
    send(Crash(entity))


def repair(entity: int) -> None:
    health = esper.component_for_entity(entity, Health)
    health.points = health.most
    whole = esper.component_for_entity(entity, Harm).whole
    equip(entity, whole, Harm(whole))
    esper.component_for_entity(entity, Surfaces).tab = 0


def eliminate(entity: int, fate: Fate) -> None:
    """Only the first fate counts."""
    combatant = esper.component_for_entity(entity, Combatant)
    if combatant.fate:
        return
    combatant.fate = fate
    health = esper.try_remove_component(entity, Health)
    combatant.last_health = health.share if health else 0
    for kind in (Guns, Mind, Ring):
        esper.try_remove_component(entity, kind)
    if controls := esper.try_component(entity, Controls):
        controls.engine_on = fate == "left"
        esper.component_for_entity(entity, Pointing).direction = None
        interrupt(entity)
    harm = esper.component_for_entity(entity, Harm)
    is_earned = resource(Clock).seconds - harm.hit_at < _CREDIT_SECONDS and esper.entity_exists(harm.attacker)
    send(Downed(entity, harm.attacker if is_earned else 0))


class Crashing(esper.Processor):
    """What has met the ground or broken in the air is a wreck from then on."""

    def process(self) -> None:
        for crash in events(Crash):
            entity = crash.entity
            if esper.has_components(entity, Combatant, Crashed) and not esper.has_component(entity, Wreck):
                eliminate(entity, "crash")
                esper.add_component(entity, Wreck(wreck_size(entity)))


class Smoking(esper.Processor):
    def process(self) -> None:
        ticks = resource(Clock).ticks
        for entity, (harm, actor, pose) in esper.get_components(Harm, Actor, Pose):
            if (
                not harm.engine
                or (ticks + actor.serial) % _SMOKE_TICKS
                or esper.has_component(entity, Crashed)
            ):
                continue
            health = esper.try_component(entity, Health)
            left = health.share if health else 0
            size = esper.component_for_entity(entity, Hull).radius / 5
            place = pose.position + pose.orientation.xform(Vector(1.2 * harm.lost_wing, -0.4, 1))
            if harm.lost_wing:
                add_effect("burning", place, 0.7 * size)
            elif left < _BURNING or harm.engine > 0.7:
                add_effect("engine smoke", place, size)
            elif left < _LEAKING or harm.engine > 0.2:
                add_effect("leak", place, size)
