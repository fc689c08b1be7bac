"""The rules: esper processors, in a file or a folder for each feature. Only `systems.view` draws."""
