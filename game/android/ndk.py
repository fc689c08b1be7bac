"""The parts of Android's C interface that the game calls, as the NDK's headers declare them."""

import ctypes
from ctypes import POINTER, c_char_p, c_float, c_int32, c_int64, c_size_t, c_ssize_t, c_uint32, c_void_p
from typing import Any

InputHandler = ctypes.CFUNCTYPE(c_int32, c_void_p, c_void_p)


class Activity(ctypes.Structure):
    """The start of `ANativeActivity`. `clazz` is, despite its name, the activity's Java object."""

    _fields_ = (
        ("callbacks", c_void_p),
        ("vm", c_void_p),
        ("env", c_void_p),
        ("clazz", c_void_p),
        ("internal_data_path", c_char_p),
        ("external_data_path", c_char_p),
    )


class NativeApp(ctypes.Structure):
    """The start of `struct android_app`."""

    _fields_ = (
        ("user_data", c_void_p),
        ("on_command", c_void_p),
        ("on_input", c_void_p),
        ("activity", POINTER(Activity)),
        ("config", c_void_p),
        ("saved_state", c_void_p),
        ("saved_state_size", c_size_t),
        ("looper", c_void_p),
        ("input_queue", c_void_p),
        ("window", c_void_p),
        ("content_left", c_int32),
        ("content_top", c_int32),
    )


class SensorEvent(ctypes.Structure):
    _fields_ = (
        ("version", c_int32),
        ("sensor", c_int32),
        ("type", c_int32),
        ("reserved0", c_int32),
        ("timestamp", c_int64),
        ("data", c_float * 16),
        ("flags", c_uint32),
        ("reserved1", c_int32 * 3),
    )


#: The result's type, then the arguments'. Undeclared, ctypes would cut every pointer to 32 bits.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "AInputEvent_getType": (c_int32, c_void_p),
    "AInputEvent_getDeviceId": (c_int32, c_void_p),
    "AInputEvent_getSource": (c_int32, c_void_p),
    "AKeyEvent_getAction": (c_int32, c_void_p),
    "AKeyEvent_getKeyCode": (c_int32, c_void_p),
    "AMotionEvent_getAction": (c_int32, c_void_p),
    "AMotionEvent_getAxisValue": (c_float, c_void_p, c_int32, c_size_t),
    "AMotionEvent_getPointerCount": (c_size_t, c_void_p),
    "AMotionEvent_getPointerId": (c_int32, c_void_p, c_size_t),
    "AMotionEvent_getX": (c_float, c_void_p, c_size_t),
    "AMotionEvent_getY": (c_float, c_void_p, c_size_t),
    "ALooper_prepare": (c_void_p, c_int32),
    "ALooper_acquire": (None, c_void_p),
    "ANativeActivity_setWindowFlags": (None, POINTER(Activity), c_uint32, c_uint32),
    # Deprecated, but its successor needs API 26.
    "ASensorManager_getInstance": (c_void_p,),
    "ASensorManager_getDefaultSensor": (c_void_p, c_void_p, c_int32),
    "ASensorManager_createEventQueue": (c_void_p, c_void_p, c_void_p, c_int32, c_void_p, c_void_p),
    "ASensorEventQueue_enableSensor": (c_int32, c_void_p, c_void_p),
    "ASensorEventQueue_disableSensor": (c_int32, c_void_p, c_void_p),
    "ASensorEventQueue_setEventRate": (c_int32, c_void_p, c_void_p, c_int32),
    "ASensorEventQueue_getEvents": (c_ssize_t, c_void_p, POINTER(SensorEvent), c_size_t),
}


def native_app() -> NativeApp:
    """Panda3D's app, which exists before any window. If it is not there, an OSError says why."""
    try:
        app = POINTER(NativeApp).in_dll(ctypes.CDLL("libp3android.so"), "panda_android_app")
    except ValueError as error:
        raise OSError(str(error)) from error
    if not app:
        raise OSError("Panda3D was not started by Android")
    return app.contents


def load() -> tuple[ctypes.CDLL, NativeApp]:
    """Android's library and Panda3D's app. If they are not there, an OSError says why."""
    library = ctypes.CDLL("libandroid.so")
    try:
        for name, (result, *arguments) in _SIGNATURES.items():
            function = getattr(library, name)
            function.restype = result
            function.argtypes = arguments
    except AttributeError as error:
        raise OSError(str(error)) from error
    app = native_app()
    if not app.on_input:
        raise OSError("Panda3D has no Android window open")
    return library, app
