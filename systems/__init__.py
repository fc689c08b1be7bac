"""The rules: esper processors, one job to a file. Only `systems.view` touches Ursina."""
