"""Reads a maneuver's source for what runs without an error, and does not do what its author meant."""

import ast
import inspect
import linecache
import sys
from collections.abc import Iterator

from game.features.aerobatics.declaration import nearest_attribute
from systems import maneuvers
from systems.aerobatics.figure import Figure, Traits
from systems.aerobatics.flight import Flight
from systems.aerobatics.system import ManeuverSystem

_ATTRIBUTES = ("name", "message", "duration", "key", "height_needed", "segments", "aerobatic", "fly")
_SEGMENTS = ("roll", "pull", "yaw", "turn", "climb", "hold", "throttle", "group")
_PROCEDURES = ("spin", "snap", "pivot", "slide", "figure")
#: Methods by which a list, a dict or a set changes itself.
_MUTATORS = ("append", "extend", "insert", "add", "update", "setdefault", "pop", "remove", "clear")

type _Slip = tuple[int, str]


def lint_warnings(system: ManeuverSystem) -> list[str]:
    """Each with its file and line."""
    found = []
    for defined in type(system).__mro__:
        module = sys.modules.get(defined.__module__)
        file = getattr(module, "__file__", None)
        is_ours = defined.__module__.startswith("systems.") or not issubclass(defined, ManeuverSystem)
        if is_ours or not file:
            continue
        tree = ast.parse("".join(linecache.getlines(file)))
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and node.name == defined.__name__:
                slips = (
                    *_unused_attributes(system, node, tree),
                    *_slips_in_methods(system, node, vars(module)),
                )
                found += [f"{file}, line {line}: {cause}" for line, cause in sorted(set(slips))]
    return found


def _unused_attributes(system: ManeuverSystem, body: ast.ClassDef, tree: ast.Module) -> Iterator[_Slip]:
    """An attribute that the file itself reads is the author's own, whatever it looks like."""
    loads = [node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", None), ast.Load)]
    read = {getattr(node, "attr", None) or getattr(node, "id", None) for node in loads}
    for line, name in _declared(body):
        if name in read or name in _ATTRIBUTES:
            continue
        if name in (*Traits._fields, "worth"):
            if not isinstance(system, Figure):
                yield (
                    line,
                    f"{name} does nothing here; derive the class from Figure, and not from ManeuverSystem",
                )
        elif meant := nearest_attribute(name, (*_ATTRIBUTES, *Traits._fields, "worth")):
            yield line, f"{name} does nothing; is it meant to be {meant}?"


def _declared(body: ast.ClassDef) -> Iterator[tuple[int, str]]:
    for statement in body.body:
        match statement:
            case ast.FunctionDef(name=name) | ast.AnnAssign(target=ast.Name(name)):
                yield statement.lineno, name
            case ast.Assign(targets=[ast.Name(name)]):
                yield statement.lineno, name


def _slips_in_methods(
    system: ManeuverSystem, body: ast.ClassDef, names: dict[str, object]
) -> Iterator[_Slip]:
    for method in body.body:
        if not isinstance(method, ast.FunctionDef) or method.name == "__init__" or not method.args.args:
            continue
        own, *others = (argument.arg for argument in method.args.args)
        for node in ast.walk(method):
            yield from _shared_state(node, (own, body.name))
            yield from _lost_commands(node, others, names)
        if method.name == "fly":
            yield from _slips_of_fly(system, method)


def _slips_of_fly(system: ManeuverSystem, method: ast.FunctionDef) -> Iterator[_Slip]:
    nodes = list(ast.walk(method))
    if inspect.isgeneratorfunction(system.fly):
        for node in nodes:
            if isinstance(node, ast.Yield | ast.YieldFrom):
                yield node.lineno, "with yield in it, fly never runs; it is called once in each tick instead"
                break
    reaches_segments = any(getattr(node, "attr", "") in ("fly", "segments") for node in nodes)
    if system.segments and not reaches_segments:
        yield method.lineno, "it has both segments and fly, so the segments are never flown"


def _shared_state(node: ast.AST, owners: tuple[str, str]) -> Iterator[_Slip]:
    match node:
        case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
            changed: ast.expr = node
        case ast.Call(func=ast.Attribute(value=ast.Attribute() as holder, attr=method)) if (
            method in _MUTATORS
        ):
            changed = holder
        case _:
            return
    while isinstance(changed, ast.Attribute | ast.Subscript):
        if isinstance(changed, ast.Attribute) and ast.unparse(changed.value) in (
            *owners,
            f"type({owners[0]})",
        ):
            advice = "is shared by every aircraft and every flight; keep it in flight.state(...)"
            yield changed.lineno, f"{ast.unparse(changed)} {advice}"
        changed = changed.value


def _lost_commands(node: ast.AST, arguments: list[str], names: dict[str, object]) -> Iterator[_Slip]:
    match node:
        case ast.Attribute(value=ast.Name(flight), attr=command, ctx=ast.Store()) if flight in arguments[:1]:
            if inspect.isfunction(getattr(Flight, command, None)):
                yield (
                    node.lineno,
                    f"assigning to {flight}.{command} does nothing; call {flight}.{command}(...)",
                )
        case ast.Expr(value=made) | ast.Return(value=ast.expr() as made):
            for name in _segments_made(made, names) if arguments else ():
                method = f", or call flight.{name}(...)" if hasattr(Flight, name) else ""
                yield (
                    node.lineno,
                    f"{name}(...) only makes a segment, which is not flown; put it in segments{method}",
                )


def _segments_made(made: ast.expr, names: dict[str, object]) -> Iterator[str]:
    match made:
        case ast.Call(func=ast.Name(name)) if name in (*_SEGMENTS, *_PROCEDURES):
            if names.get(name) is getattr(maneuvers, name):
                yield name
        case ast.BinOp(left=first) | ast.Tuple(elts=[first, *_]) | ast.List(elts=[first, *_]):
            yield from _segments_made(first, names)
