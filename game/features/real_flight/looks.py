"""The keys of an aircraft's file that say how it looks."""

from typing import Annotated, Any, NamedTuple

from components.real_flight import Airframe
from game.errors import UserError, choose, quoted
from game.files.colours import Colour
from game.files.content import one_line
from game.files.gltf_files import SUFFIXES
from game.files.schema import Between, Length
from game.world.machines.catalogue import BUILT_IN
from game.world.machines.imported import measure


class ColoursTable(NamedTuple):
    body: Colour = ""
    wings: Colour = ""
    trim: Colour = ""
    stripe: Colour = ""


class MeasuredTable(NamedTuple):
    """The game adds it as it reads a model. A replay carries it, and so needs no model to be flown again."""

    wheels_below: Annotated[float, Between(0, 150)]
    wheels_ahead: Annotated[float, Between(-150, 150)]
    tail_angle: Annotated[float, Between(0, 20)]
    checksum: int


def _model_name(value: object) -> str:
    name = str(value).strip() if isinstance(value, str) else one_line(value)
    if name.lower().endswith(SUFFIXES):
        return name
    if "." in name:
        raise UserError(f"{quoted(name)} is not a glTF model; export it as a .glb or .gltf file")
    return choose(name, BUILT_IN, "model")


#: One colour alone is the body's.
type Colours = Annotated[ColoursTable, lambda value: value if isinstance(value, dict) else {"body": value}]
type ModelName = Annotated[str, _model_name, Length(most=255)]


def measurements(airframe: Airframe) -> dict[str, Any]:
    """What is added to a file's values from the model that it names."""
    if airframe.model_file is None:
        return {}
    measured = measure(airframe.model_file, airframe.wing.span)
    for part, colour in airframe.livery._asdict().items():
        if colour and part not in measured.materials:
            raise UserError(f"colours: {airframe.model_file.name} has no material named {part!r} to paint")
    return {"measured": {key: getattr(measured, key) for key in MeasuredTable._fields}}
