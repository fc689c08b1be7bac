"""The engine's thrust, and the air's force on the wing and the fuselage."""

import math

from components.real_flight import Airflow, Airframe, Engine
from components.space import GRAVITY, TICK, Vector, clamp
from systems.real_flight.air import SEA_LEVEL_DENSITY

#: The fuselage's resistance to moving sideways, for each radian of slip.
_SIDE_FORCE = 0.3
#: A piston engine spends this share of its sea-level power on its own friction, at any height.
_FRICTION = 0.12


def full_thrust(engine: Engine, speed: float, density: float) -> float:
    """The static thrust at a standstill, blending into power over speed."""
    if not engine.kilowatts:
        return 0.0
    power_share = max(density / SEA_LEVEL_DENSITY - _FRICTION, 0) / (1 - _FRICTION)
    watts = 1000 * engine.kilowatts * engine.efficiency
    knee = engine.knee
    return power_share * watts / math.pow(speed**knee + (watts / engine.static_thrust) ** knee, 1 / knee)


def _overshoot(lift: Vector, air: Airflow) -> Vector:
    """A straight step round a curve comes out a little fast. This is the acceleration that it gains so."""
    hard = lift.length_squared() - GRAVITY**2
    return air.motion * (hard * TICK / (2 * air.speed**2)) if hard > 0 else Vector(0)


def side_force(airframe: Airframe, air: Airflow, slip: float) -> float:
    """Newtons to the right, square to the airflow, at some degrees of slip. Thrust's share is not in it."""
    angle = math.radians(slip)
    coefficient = (_SIDE_FORCE + airframe.wing.side_lift) * math.sin(angle) * math.cos(angle)
    return -coefficient * air.density * air.speed**2 / 2 * airframe.wing.area


def slip_for(airframe: Airframe, air: Airflow, force: float) -> float:
    """The degrees of slip that give a `side_force`, or come nearest to it."""
    most = side_force(airframe, air, -45)
    return -math.degrees(math.asin(clamp(force / most, -1, 1))) / 2 if most else 0.0


def air_force(airframe: Airframe, air: Airflow, right: Vector, lift: float, drag: float) -> Vector:
    """Newtons along the world's axes, given the right wing's direction and the wing's coefficients.

    Lift is square to the airflow and the other forces oppose it, so the air adds no energy.
    """
    wing = airframe.wing
    motion = air.motion
    sideways = right.dot(motion)
    # Each direction below is as long as the airspeed, which makes up the square in the pressure.
    scale = air.density * air.speed * wing.area / 2
    lifting = right.cross(motion) * (lift * scale)
    if wing.side_lift and air.speed:
        lifting += (motion * (sideways / air.speed**2) - right) * (sideways * wing.side_lift * scale)
    resisting = (motion * drag + right * (sideways * _SIDE_FORCE)) * scale
    return lifting - resisting - _overshoot(lifting / airframe.mass, air) * airframe.mass
