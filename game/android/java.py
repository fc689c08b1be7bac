"""Just enough of JNI to call Java methods that take no arguments."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_int32, c_uint8, c_void_p
from typing import Any

_JNI_1_6 = 0x10006
#: Each function's place in its table in jni.h, its result's type, and its arguments' after the first.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "GetEnv": (6, c_int32, POINTER(c_void_p), c_int32),
    "ExceptionClear": (17, None),
    "PushLocalFrame": (19, c_int32, c_int32),
    "PopLocalFrame": (20, c_void_p, c_void_p),
    "GetObjectClass": (31, c_void_p, c_void_p),
    "GetMethodID": (33, c_void_p, c_void_p, c_char_p, c_char_p),
    "CallObjectMethodA": (36, c_void_p, c_void_p, c_void_p, c_void_p),
    "CallIntMethodA": (51, c_int32, c_void_p, c_void_p, c_void_p),
    "ExceptionCheck": (228, c_uint8),
}
_MOST_REFERENCES = 64


def _call(interface: int, name: str, *arguments: object) -> Any:
    place, result, *types = _FUNCTIONS[name]
    table = ctypes.cast(interface, POINTER(POINTER(c_void_p)))[0]
    return ctypes.CFUNCTYPE(result, c_void_p, *types)(table[place])(interface, *arguments)


class Java:
    """A call on null, of a method that this Android lacks, or that throws, gives None."""

    def __init__(self, vm: int) -> None:
        environment = c_void_p()
        # Panda3D has attached this thread. The activity's own environment is another thread's.
        if _call(vm, "GetEnv", ctypes.byref(environment), _JNI_1_6) or not environment.value:
            raise OSError("this thread is unknown to Java")
        self._environment = environment.value

    @contextmanager
    def references(self) -> Iterator[None]:
        """Frees the objects got meanwhile. This thread never returns to Java, which would."""
        _call(self._environment, "PushLocalFrame", _MOST_REFERENCES)
        try:
            yield
        finally:
            _call(self._environment, "PopLocalFrame", None)

    def get_object(self, owner: int | None, method: str, class_name: str) -> int | None:
        return self._invoke("CallObjectMethodA", owner, method, f"()L{class_name.replace('.', '/')};")

    def get_number(self, owner: int | None, method: str) -> int | None:
        return self._invoke("CallIntMethodA", owner, method, "()I")

    def _invoke(self, caller: str, owner: int | None, method: str, signature: str) -> int | None:
        if not owner:
            return None
        environment = self._environment
        owners_class = _call(environment, "GetObjectClass", owner)
        found = _call(environment, "GetMethodID", owners_class, method.encode(), signature.encode())
        result = _call(environment, caller, owner, found, None) if found else None
        if _call(environment, "ExceptionCheck"):  # One left pending would abort the next call.
            _call(environment, "ExceptionClear")
            return None
        return result
