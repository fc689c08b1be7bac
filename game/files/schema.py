"""Checks what a file holds against a typed record, and builds the record.

    class Wing(NamedTuple):
        span: Annotated[float, Between(4, 30)]
        shape: Literal["straight", "swept"] = "straight"

    wing = load_record(Wing, {"Span": "10,5"})

A field is a `bool`, `int`, `float`, `str`, `Literal` of words, `X | None`, `list[X]`, `tuple[X, Y]`,
`tuple[X, ...]`, `dict[str, X]`, `Any`, or another record. `Annotated` adds a `Between`, a `Length`, or a
function that is given the raw value first, to convert or refuse it.

A `NamedTuple` or a dataclass takes its keys in any letter case, and refuses unknown ones. A `TypedDict` is
for what the game itself stores: it keeps unknown keys, which a later version may have written.
"""

import inspect
import sys
from collections.abc import Callable, Iterable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    TypeAliasType,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from game.errors import UserError, choose, number, print_warning, whole_number

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


class NewerFormatError(UserError):
    """A file that a later version of the game wrote, and that is not damaged."""


class Between(NamedTuple):
    """The range of a number. On a list or a record, that of every number in it that has none of its own."""

    low: float
    high: float


class Length(NamedTuple):
    """How many items a list or a table has, or how many characters a text has."""

    least: int = 0
    most: int = sys.maxsize
    #: What a message calls one item of a list, as in "ring 2".
    item: str = "item"


class _Field(NamedTuple):
    """Where a value is in its file, and the limits that hold there."""

    name: str
    warn: Callable[[str], None]
    #: The fields that it lies in, such as "unit 5: ".
    parents: str = ""
    limits: Between = Between(-1e18, 1e18)
    length: Length = Length()

    @property
    def inside(self) -> str:
        return f"{self.parents}{self.name}: " if self.name else ""

    def child(self, name: str) -> "_Field":
        return _Field(name, self.warn, self.inside, self.limits)

    def error(self, rule: str) -> UserError:
        return UserError(f"{self.parents}{self.name or 'it'} must be {rule}")


def load_record[T](record: type[T], table: object, warn: Callable[[str], None] = print_warning) -> T:
    return load_value(record, table, "", warn)


def load_value(kind: Any, value: object, name: str, warn: Callable[[str], None] = print_warning) -> Any:
    """`warn` is told of a value that could be read in two ways."""
    return _load(kind, value, _Field(name, warn))


def check_version(found: object, known: int) -> None:
    version = load_value(Annotated[int, Between(1, 10**9)], found, "version")
    if version > known:
        raise NewerFormatError(f"it is for a newer Wingover (format {version})")


@cache
def field_types(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def limits_of(record: type, name: str) -> Between:
    return next(rule for rule in get_args(field_types(record)[name]) if isinstance(rule, Between))


def _load(kind: Any, value: Any, field: _Field) -> Any:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if kind is Any:
        return value
    if isinstance(kind, TypeAliasType):
        return _load(kind.__value__, value, field)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:], value, field)
    if origin in (Union, UnionType):
        (present,) = (option for option in arguments if option is not NoneType)
        return None if value is None else _load(present, value, field)
    if origin in (list, tuple):
        return origin(_items(origin, arguments, value, field))
    if origin is dict:
        entries = _sized(dict, "a table", value, field).items()
        return {key: _load(arguments[1], entry, field.child(key)) for key, entry in entries}
    if kind is str:
        return _sized(str, "text", value, field)
    if origin is Literal or kind in (bool, int, float):
        return _scalar(kind, value, field)
    return _record(kind, _sized(dict, "a table", value, field), field)


def _annotated(kind: Any, rules: Iterable[Any], value: Any, field: _Field) -> Any:
    for rule in rules:
        if isinstance(rule, Between):
            field = field._replace(limits=rule)
        elif isinstance(rule, Length):
            field = field._replace(length=rule)
        else:
            try:
                value = rule(value)
            except UserError as error:
                raise UserError(f"{field.inside}{error}") from None
    return _load(kind, value, field)


def _sized(kind: type, what: str, value: Any, field: _Field) -> Any:
    least, most, item = field.length
    if isinstance(value, kind) and least <= len(value) <= most:  # type: ignore[arg-type]
        return value
    unit = "character" if kind is str else item
    if most == sys.maxsize:
        raise field.error(f"{what} of {least} or more {unit}s" if least else what)
    raise field.error(
        f"{what} of {most} {unit}s" if least == most else f"{what} of {least} to {most} {unit}s"
    )


def _items(origin: type, kinds: tuple[Any, ...], value: Any, field: _Field) -> list[Any]:
    fixed = origin is tuple and kinds[-1] is not Ellipsis
    if fixed:
        field = field._replace(length=Length(len(kinds), len(kinds), field.length.item))
    return [
        _load(kinds[index if fixed else 0], entry, field.child(f"{field.length.item} {index + 1}"))
        for index, entry in enumerate(_sized(list, "a list", value, field))
    ]


def _scalar(kind: Any, value: Any, field: _Field) -> Any:
    """Read from its text, so that `70` and `"70"` are the same."""
    try:
        if kind is bool:
            return choose(str(value), (*_YES, *_NO), f"value for {field.name}") in _YES
        if kind is int:
            return whole_number(str(value), field.name, *field.limits)
        if kind is float:
            return number(
                str(value), field.name, *field.limits, lambda line: field.warn(field.parents + line)
            )
        return choose(str(value), get_args(kind), field.name)
    except (UserError, ValueError) as error:  # Python refuses to spell a number of thousands of digits.
        raise UserError(f"{field.parents}{error}") from None


def _record(record: Any, table: dict[str, Any], field: _Field) -> Any:
    types = field_types(record)
    try:
        if not is_typeddict(record):
            table = {choose(key, types, "key"): value for key, value in table.items()}
        if missing := [key for key in _required_keys(record) if key not in table]:
            raise UserError(f"{', '.join(missing)} must be given")
    except UserError as error:
        raise UserError(f"{field.inside}{error}") from None
    return record(
        **{key: _load(types.get(key, Any), value, field.child(key)) for key, value in table.items()}
    )


@cache
def _required_keys(record: Any) -> list[str]:
    if is_typeddict(record):
        return sorted(record.__required_keys__)
    parameters = inspect.signature(record).parameters.values()
    return [parameter.name for parameter in parameters if parameter.default is parameter.empty]
