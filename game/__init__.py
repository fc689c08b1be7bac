"""The program around the systems: commands, loop, devices, screens, files and scenery."""

VERSION = "0.2.0"
#: The name by which Android and macOS know the game.
APPLICATION_ID = "org.wingover.game"
