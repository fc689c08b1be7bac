"""The views of an aircraft, in two sets."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

import esper

from components.cameras import Camera, CameraLag, CameraTrail, Head
from components.seats import TouchButton
from components.tuning.cameras import CameraTuning
from game.files.options import Option
from game.files.schema import Between
from game.files.tuning import load_tuning
from game.rounds.controls import VIEW, Control
from game.rounds.feature import Feature
from game.rounds.setup import Setup
from systems.cameras.flight import FlightCameras
from systems.cameras.follow import FollowCameras
from systems.cameras.head import HeadTurning, LookTouches
from systems.phases import Phase, add_systems
from systems.pilots import equip, seats
from systems.replays.channels import field_channel
from systems.seats.layout import FixedButtons, corner_button


def _view_button(aspect: float, scale: float) -> tuple[TouchButton, ...]:
    return (corner_button("camera", "View", aspect, scale, place=1),)


def _trace(entity: int) -> dict[str, Any]:
    camera = esper.try_component(entity, Camera)
    return {"camera": camera and camera.view}


def _cameras(
    views: tuple[str, ...], system: Callable[[CameraTuning], esper.Processor], touch_help: tuple[str, str]
) -> Feature:
    def build(setup: Setup) -> None:
        view = "intro" if setup.intro else setup.options["camera"]
        for entity in seats():
            equip(entity, Camera(views, view), CameraLag(), CameraTrail())
        add_systems(Phase.LAYOUT, FixedButtons(_view_button))
        if setup.watched:
            add_systems(Phase.CAMERA, system(load_tuning(CameraTuning, "cameras")))

    return Feature(
        "cameras",
        needs=("flight",),
        build=build,
        options={"camera": Option.of_words("View", views)},
        controls=(VIEW,),
        touch_help=(touch_help,),
        trace=_trace,
    )


COCKPIT_CAMERAS = replace(
    _cameras(("cockpit", "chase", "spectator"), FlightCameras, ("View", "Change view")),
    view=f"{__name__}.view:COCKPIT",
)


def _add_heads(setup: Setup, turn: bool) -> None:
    for entity in seats() if setup.watched else ():
        equip(entity, Head())
    if setup.watched and turn:
        tuning = load_tuning(CameraTuning, "cameras").head
        add_systems(Phase.LAYOUT, LookTouches(tuning))
        add_systems(Phase.SENSING, HeadTurning(tuning))


type _Degrees = Annotated[float, Between(-180, 180)]


def follow_cameras(*views: str, turns_head: bool = True) -> Feature:
    """Of `follow`, `top` and `cockpit`, and any that a later system places."""
    plain = _cameras(views, FollowCameras, ("Tap", "Change view"))

    def build(setup: Setup) -> None:
        plain.build(setup)
        _add_heads(setup, turns_head)

    if not turns_head:
        return replace(plain, build=build, view=f"{__name__}.cockpit:VIEW")
    return replace(
        plain,
        build=build,
        # A user's maneuver may have any letter, digit or function key.
        controls=(
            VIEW,
            Control("look_x-", "Cockpit: look left", ("key:delete", "pad:right_x-")),
            Control("look_x+", "Cockpit: look right", ("key:page_down", "pad:right_x+")),
            # In real flight, that axis is the throttle.
            Control("look_y+", "Cockpit: look up", ("key:home",), advanced=True, spare="pad:right_y+"),
            Control("look_y-", "Cockpit: look down", ("key:end",), advanced=True, spare="pad:right_y-"),
        ),
        touch_help=(*plain.touch_help, ("Look, then drag", "Cockpit: look around")),
        view=f"{__name__}.cockpit:VIEW",
        channels=(
            field_channel("head_right", Head, "right", _Degrees, 0, step=1),
            field_channel("head_up", Head, "up", _Degrees, 0, step=1),
        ),
    )


FOLLOW_CAMERAS = follow_cameras("follow", "top", "cockpit")
