"""Resources: the components that a world has only one of, such as the ground and the clock."""

import esper


class ResourceError(LookupError):
    """A world has none of something that it needs, or more than one."""


def add_resource[R](value: R, as_type: type[R] | None = None) -> None:
    kind = as_type or type(value)
    if esper.get_component(kind):
        raise ResourceError(f"this world already has a {kind.__name__}")
    esper.add_component(esper.create_entity(), value, as_type)


def resource[R](kind: type[R]) -> R:
    found = esper.get_component(kind)
    if len(found) != 1:
        raise ResourceError(f"this world has {len(found)} of {kind.__name__}, and needs exactly one")
    return found[0][1]


def optional_resource[R](kind: type[R]) -> R | None:
    """For a resource that a world may lack."""
    found = esper.get_component(kind)
    if not found:
        return None
    return found[0][1] if len(found) == 1 else resource(kind)
