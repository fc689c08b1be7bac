"""One maneuver flown as a part of another: a figure's entry, its own motion, and the figures of a routine."""

import difflib
from dataclasses import dataclass

import esper

from components.aerobatics import Maneuver
from components.hud import Message
from components.motion import Pose
from components.space import TICK
from systems.aerobatics.catalogue import Catalogue
from systems.aerobatics.figure import traits_of
from systems.aerobatics.flight import Flight
from systems.aerobatics.recovery import Recovery, is_level
from systems.aerobatics.segments import Condition, Procedure, Steering, check_ending
from systems.aerobatics.system import REFERENCE_SPEED, ManeuverSystem, begin, steer
from systems.resources import resource
from systems.seats.hud import notify


@dataclass(frozen=True)
class Call(Procedure):
    name: str
    seconds: float | None = None
    until: Condition | None = None
    #: A maneuver that is in no catalogue.
    given: ManeuverSystem | None = None

    def system(self) -> ManeuverSystem:
        return self.given or resource(Catalogue).use(self.name)

    def check_entry(self, flight: Flight) -> None:
        record = flight.record
        if self.name in (*record.within, record.name):
            circle = " > ".join((*record.within, str(record.name), self.name))
            raise RecursionError(f"a figure cannot be a part of itself: {circle}")
        systems = resource(Catalogue).systems
        if not self.given and self.name not in systems:
            near = difflib.get_close_matches(self.name, systems, 1, 0.8)
            hint = f"; did you mean {near[0]!r}?" if near else ""
            raise LookupError(f"there is no figure named {self.name!r}, or its file does not load{hint}")
        if traits_of(self.system()).open_ended and not (self.seconds or self.until or record.open_ended):
            raise ValueError(f"{self.name} is open-ended, so give figure({self.name!r}) seconds or until")

    def is_cut_short(self, part: Maneuver, flight: Flight) -> bool:
        out_of_time = self.seconds is not None and part.ticks_flown * TICK >= self.seconds
        return out_of_time or bool(self.until and self.until(flight))

    def animate(self, flight: Flight) -> Steering:
        system = self.system()
        if refuse_if_too_low(flight.entity, system, flight.height, flight.record.entry_speed):
            return (yield from _give_up(flight))
        return (yield from perform(system, flight, self))


def figure(name: str, *, seconds: float | None = None, until: Condition | None = None) -> Procedure:
    """Fly another maneuver, by its name, from the attitude and speed that it is written to begin at."""
    if not isinstance(name, str):
        raise TypeError(f'figure takes a name in quotes, such as "loop", not {name!r}')
    check_ending(seconds, until)
    return Call(name.strip().lower(), seconds, until)


def refuse_if_too_low(entity: int, system: ManeuverSystem, height: float, speed: float) -> bool:
    """If so, the pilot is told."""
    # One that sets its own entry speed is always the same size.
    needed = system.height_needed * (1 if traits_of(system).entry_speed else speed / REFERENCE_SPEED)
    if height < needed:
        notify(entity, Message("too_low", figure=system.message, needed=needed))
    return height < needed


def part_of(whole: Maneuver, system: ManeuverSystem, pose: Pose, speed: float) -> Maneuver:
    """A record of its own for a part, which therefore has its own clock, entry and time limit."""
    traits = traits_of(system)
    part = Maneuver(
        entry_speed=speed,
        borrowed=whole.borrowed,
        energy=traits.energy,
        inverted=traits.ends_inverted,
        open_ended=traits.open_ended,
        through_stick=whole.through_stick,
        within=whole.within if whole.name == system.name else (*whole.within, str(whole.name)),
    )
    begin(system, part, pose)
    return part


def give_back(entity: int, borrowed: list[type], kept: int = 0) -> None:
    """Take away the components that a maneuver brought, all but the first few."""
    for component_type in borrowed[kept:]:
        esper.try_remove_component(entity, component_type)
    del borrowed[kept:]


def perform(system: ManeuverSystem, flight: Flight, call: Call | None = None) -> Steering:
    """Level off at the figure's entry speed, and fly it."""
    whole = flight.record
    traits = traits_of(system)
    speed = traits.entry_speed or whole.entry_speed
    if flight.speed != speed or not is_level(flight.pose.orientation, inverted=traits.starts_inverted):
        if call and abs(pitch := flight.attitude.pitch) > 1:
            flight.doubt(f"it levels off from a pitch of {pitch:.0f} degrees before {system.name} can begin")
        entry = part_of(whole, Recovery(), flight.pose, speed)
        entry.message = system.message
        entry.inverted = traits.starts_inverted
        entry.speed = flight.speed
        flight = yield from _fly_part(Recovery(), entry, flight)
    message = whole.message
    part = part_of(whole, system, flight.pose, speed)
    flight = yield from _fly_part(system, part, flight, call)
    whole.message = message
    whole.callout = None
    if part.failed:
        flight = yield from _give_up(flight)
    return flight


def _fly_part(system: ManeuverSystem, part: Maneuver, flight: Flight, call: Call | None = None) -> Steering:
    whole = flight.record
    kept = len(whole.borrowed)
    had_energy = whole.energy
    whole.energy = False  # The part sees to that.
    while not part.is_over and not (call and call.is_cut_short(part, flight)):
        velocity = steer(system, Flight(flight.entity, flight.pose, part))
        if velocity is None:
            break
        flight.adopt(velocity)
        part.ticks_flown += 1
        whole.ticks_lent += 1
        whole.speed = part.entry_speed if part.speed is None else part.speed
        whole.message = part.message
        whole.callout = part.callout
        flight = yield
    whole.energy = had_energy
    give_back(flight.entity, whole.borrowed, kept)
    return flight


def _give_up(flight: Flight) -> Steering:
    """A routine ends at a figure that cannot be flown."""
    flight.record.failed = True
    flight.finish()
    return (yield)
