def finish_bundle(folder, tag): return folder / "wingover.app"
def check_bundle(a, b): pass
