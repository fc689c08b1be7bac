"""The changes of configuration that Android knows, with their bits in its `ActivityInfo`.

The manifest claims them all. Panda3D's own table lacks some, such as the display's density.
"""

CONFIG_CHANGES = {
    "mcc": 0x1,
    "mnc": 0x2,
    "locale": 0x4,
    "touchscreen": 0x8,
    "keyboard": 0x10,
    "keyboardHidden": 0x20,
    "navigation": 0x40,
    "orientation": 0x80,
    "screenLayout": 0x100,
    "uiMode": 0x200,
    "screenSize": 0x400,
    "smallestScreenSize": 0x800,
    "density": 0x1000,
    "layoutDirection": 0x2000,
    "colorMode": 0x4000,
    "grammaticalGender": 0x8000,
    "fontWeightAdjustment": 0x1000_0000,
    "fontScale": 0x4000_0000,
    "assetsPaths": 0x8000_0000,
}
