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
import itertools
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NamedTuple,
    NotRequired,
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


class _UnknownKeyError(UserError):
    def __init__(self, field: "_Field", key: str, problem: UserError) -> None:
        super().__init__(f"{field.inside}{problem}")
        self.field = field
        self.key = key.lower()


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


class _Field:
    """Where a value is in its file. It is put into words only for a message."""

    __slots__ = ("label", "number", "parent", "warn")

    def __init__(
        self, warn: Callable[[str], None], parent: "_Field | None", label: str, number: int = 0
    ) -> None:
        self.warn = warn
        self.parent = parent
        self.label = label
        self.number = number

    @property
    def name(self) -> str:
        return f"{self.label} {self.number}" if self.number else self.label

    @property
    def parents(self) -> str:
        """The fields that it lies in, such as "unit 5: "."""
        return self.parent.inside if self.parent else ""

    @property
    def inside(self) -> str:
        return f"{self.parents}{self.name}: " if self.name else ""

    def child(self, label: str, number: int = 0) -> "_Field":
        return _Field(self.warn, self, label, number)

    def error(self, rule: str) -> UserError:
        return UserError(f"{self.parents}{self.name or 'it'} must be {rule}")


#: Checks and converts one value. Each is made once for its type, as a replay has values by the million.
type _Loader = Callable[[Any, _Field], Any]

_ANY_NUMBER = Between(-1e18, 1e18)
_ANY_LENGTH = Length()


def load_record[T](record: type[T], table: object, warn: Callable[[str], None] = print_warning) -> T:
    try:
        return load_value(record, table, "", warn)
    except _UnknownKeyError as error:
        # In TOML, a line that is added at the end of a file lands in its last table.
        if homes := " or ".join(_homes_of(error.key, record)):
            raise UserError(f"{error.field.inside}{error.key} belongs {homes}") from None
        raise


def _homes_of(key: str, record: type) -> Iterator[str]:
    types = field_types(record)
    if key in types:
        yield "at the top of the file, above the first [table]"
    for name, kind in types.items():
        if any(key in field_types(table) for table in _records_in(kind)):
            yield f"under {name}"


def _records_in(kind: Any) -> Iterator[type]:
    if isinstance(kind, TypeAliasType):
        yield from _records_in(kind.__value__)
    elif isinstance(kind, type) and inspect.get_annotations(kind):
        yield kind
    for argument in get_args(kind):
        yield from _records_in(argument)


def load_value(kind: Any, value: object, name: str, warn: Callable[[str], None] = print_warning) -> Any:
    """`warn` is told of a value that could be read in two ways."""
    return _loader(kind)(value, _Field(warn, None, name))


def check_version(found: object, known: int) -> None:
    version = load_value(Annotated[int, Between(1, 10**9)], found, "version")
    if version > known:
        raise NewerFormatError(f"it is for a newer Wingover (format {version})")


@cache
def field_types(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def limits_of(record: type, name: str) -> Between:
    return next(rule for rule in get_args(field_types(record)[name]) if isinstance(rule, Between))


@cache
def _loader(kind: Any, limits: Between = _ANY_NUMBER, length: Length = _ANY_LENGTH) -> _Loader:
    origin = get_origin(kind)
    arguments = get_args(kind)
    if kind is Any:
        return lambda value, field: value
    if isinstance(kind, TypeAliasType):
        return _loader(kind.__value__, limits, length)
    if origin is NotRequired:
        return _loader(arguments[0], limits, length)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:], limits, length)
    if origin in (Union, UnionType):
        (present,) = (_loader(option, limits, length) for option in arguments if option is not NoneType)
        return lambda value, field: None if value is None else present(value, field)
    if origin in (list, tuple):
        return _sequence(origin, arguments, limits, length)
    if origin is dict:
        return partial(_table, _loader(arguments[1], limits), length)
    if kind is str:
        return partial(_sized, str, "text", length)
    if origin is Literal or kind in (bool, int, float):
        return partial(_scalar, kind, limits)
    return partial(_record, kind, limits, length)


def _annotated(kind: Any, rules: Sequence[Any], limits: Between, length: Length) -> _Loader:
    limits = next((rule for rule in reversed(rules) if isinstance(rule, Between)), limits)
    length = next((rule for rule in reversed(rules) if isinstance(rule, Length)), length)
    conversions = [rule for rule in rules if callable(rule)]
    load = _loader(kind, limits, length)

    def load_converted(value: Any, field: _Field) -> Any:
        try:
            for convert in conversions:
                value = convert(value)
        except UserError as error:
            raise UserError(f"{field.inside}{error}") from None
        return load(value, field)

    return load_converted if conversions else load


def _sized(kind: type, what: str, length: Length, value: Any, field: _Field) -> Any:
    least, most, item = length
    if isinstance(value, kind) and least <= len(value) <= most:  # type: ignore[arg-type]
        return value
    unit = "character" if kind is str else item
    if most == sys.maxsize:
        raise field.error(f"{what} of {least} or more {unit}s" if least else what)
    raise field.error(
        f"{what} of {most} {unit}s" if least == most else f"{what} of {least} to {most} {unit}s"
    )


def _sequence(origin: type, kinds: tuple[Any, ...], limits: Between, length: Length) -> _Loader:
    if origin is tuple and kinds[-1] is not Ellipsis:
        length = Length(len(kinds), len(kinds), length.item)
    loaders = [_loader(kind, limits) for kind in kinds if kind is not Ellipsis]

    def load(value: Any, field: _Field) -> Any:
        items = zip(
            itertools.count(1), itertools.cycle(loaders), _sized(list, "a list", length, value, field)
        )
        return origin([load(item, field.child(length.item, number)) for number, load, item in items])

    return load


def _table(load: _Loader, length: Length, value: Any, field: _Field) -> dict[str, Any]:
    entries = _sized(dict, "a table", length, value, field).items()
    return {key: load(entry, field.child(key)) for key, entry in entries}


def _scalar(kind: Any, limits: Between, value: Any, field: _Field) -> Any:
    """What is not already right is read from its text, so that `70` and `"70"` are the same."""
    if type(value) is kind and limits.low <= value <= limits.high:
        return value
    try:
        if kind is bool:
            return choose(str(value), (*_YES, *_NO), f"value for {field.name}") in _YES
        if kind is int:
            return whole_number(str(value), field.name, *limits)
        if kind is float:
            return number(str(value), field.name, *limits, lambda line: field.warn(field.parents + line))
        return choose(str(value), get_args(kind), field.name)
    except (UserError, ValueError) as error:  # Python refuses to spell a number of thousands of digits.
        raise UserError(f"{field.parents}{error}") from None


def _record(record: Any, limits: Between, length: Length, value: Any, field: _Field) -> Any:
    table = _sized(dict, "a table", length, value, field)
    types = field_types(record)
    if not is_typeddict(record):
        table = {_known_key(key, types, field): value for key, value in table.items()}
    if missing := [key for key in _required_keys(record) if key not in table]:
        raise UserError(f"{field.inside}{', '.join(missing)} must be given")
    return record(
        **{key: _loader(types.get(key, Any), limits)(entry, field.child(key)) for key, entry in table.items()}
    )


def _known_key(key: str, types: dict[str, Any], field: _Field) -> str:
    try:
        return choose(key, types, "key")
    except UserError as error:
        raise _UnknownKeyError(field, key, error) from None


@cache
def _required_keys(record: Any) -> list[str]:
    if is_typeddict(record):
        return sorted(record.__required_keys__)
    parameters = inspect.signature(record).parameters.values()
    return [parameter.name for parameter in parameters if parameter.default is parameter.empty]
