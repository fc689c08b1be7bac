"""The program around the systems: commands, loop, devices, screens, files and scenery."""

VERSION = "0.1.0"
