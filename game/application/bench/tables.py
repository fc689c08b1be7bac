"""The report as text: each figure beside its target."""

from game.application.bench.frames import SIZE, Figures
from game.application.bench.network import NETWORK_FIGURES, POOR
from game.application.bench.probes import STOCK
from game.application.bench.targets import FLOORS, SCALING_CEILING, STEPPING_FLOOR

_MISS = "*"
_LABEL_WIDTH = 24
_CELL_WIDTH = 11
_SYSTEMS_SHOWN = 6
#: A label, the figure's key, and its form.
_ROWS = (
    ("median frame", "frame_ms", "{:.1f} ms"),
    ("  of the empty window's", "frame_ratio", "{:.2f}x"),
    ("at low quality", "low_frame_ms", "{:.1f} ms"),
    ("  of the empty window's", "low_frame_ratio", "{:.2f}x"),
    ("99th percentile", "p99_ms", "{:.1f} ms"),
    ("  of the median", "p99_ratio", "{:.2f}x"),
    ("worst frame", "worst_ms", "{:.1f} ms"),
    ("  of the median", "worst_ratio", "{:.2f}x"),
    ("Python in a frame", "python_ms", "{:.2f} ms"),
    ("  at worst", "python_worst_ms", "{:.1f} ms"),
    ("draw calls", "draw_calls", "{:.0f}"),
    ("triangles", "triangles", "{:,.0f}"),
    ("first frame", "first_frame_s", "{:.2f} s"),
    ("  of the empty window's", "first_frame_ratio", "{:.2f}x"),
    ("entering from the title", "entry_s", "{:.2f} s"),
    ("peak memory", "memory_mb", "{:.0f} MB"),
    ("sim speed", "sim_speed", "{:.0f}x"),
    ("  with default options", "plain_sim_speed", "{:.0f}x"),
)


def as_text(report: Figures) -> str:
    heading = [
        f"{SIZE[0]}x{SIZE[1]}, medium quality, {report['rounds']} x {report['frames']} frames",
        f"{report['cores']} cores; {report['gpu']}",
    ]
    missed = sum(map(len, report["misses"].values()))
    verdict = f"{_MISS} misses its target ({missed} in all)" if missed else "Every target is met."
    stepped = f"Real flight, stepped from Python: {report['python_speed']:.0f}x real time"
    if yardstick := report["jsbsim_speed"]:
        share = f"{report['python_speed'] / yardstick:.2f}x{_mark(report, 'stepping', 'python_speed')}"
        stepped += f", which is {share} the rate of JSBSim's c172p (at least {STEPPING_FLOOR}x)"
    sections = (
        heading,
        _figures(report),
        [stepped],
        _scaling(report),
        _network(report),
        _systems(report),
        [verdict],
    )
    return "\n\n".join("\n".join(lines) for lines in sections)


def _line(label: str, cells: list[str]) -> str:
    return (label.ljust(_LABEL_WIDTH) + "".join(cell.rjust(_CELL_WIDTH) for cell in cells)).rstrip()


def _mark(report: Figures, name: str, key: str) -> str:
    return _MISS if key in report["misses"].get(name, ()) else " "


def _figures(report: Figures) -> list[str]:
    columns = {name: report[name] for name in STOCK if report[name]} | report["modes"]
    ceilings = report["ceilings"]
    lines = [_line("", [f"{name} " for name in (*columns, "at most")])]
    for label, key, form in _ROWS:
        cells = [
            (form.format(figures[key]) if figures.get(key) else "-") + _mark(report, name, key)
            for name, figures in columns.items()
        ]
        lines.append(_line(label, [*cells, f"{form.format(ceilings[key])} " if key in ceilings else ""]))
        if floors := FLOORS.get(key):
            lines.append(
                _line("    at least", [f"{floors[name]}x " if name in floors else "" for name in columns])
            )
    return lines


def _scaling(report: Figures) -> list[str]:
    lines = [_line("a tick with", ["these ", "ten times ", "growth ", "at most "])]
    for name, crowd in report["scaling"].items():
        ticks = [f"{crowd[key]:.2f} ms " for key in ("tick_ms", "tenfold_tick_ms")]
        growth = f"{crowd['ratio']:.1f}x{_mark(report, name, 'ratio')}"
        lines.append(_line(f"{crowd['count']} {name}", [*ticks, growth, f"{SCALING_CEILING}x "]))
    return lines


def _network(report: Figures) -> list[str]:
    lines = [
        f"Over a link of {POOR.round_trip * 1000:.0f} ms there and back, with jitter and {POOR.loss:.0%} loss"
    ]
    for key, (label, form, most) in NETWORK_FIGURES.items():
        figure = form.format(report["network"][key]) + _mark(report, "network", key)
        lines.append(
            _line(label.ljust(2 * _LABEL_WIDTH + 2), [figure, f"{form.format(most)} " if most else ""])
        )
    return lines


def _systems(report: Figures) -> list[str]:
    lines = ["The dearest systems, in ms a frame (--json has them all)"]
    for name, figures in report["modes"].items():
        dearest = sorted(figures["systems_ms"].items(), key=lambda entry: -entry[1])[:_SYSTEMS_SHOWN]
        lines.append(f"{name:{_CELL_WIDTH}}" + ", ".join(f"{system} {ms:.2f}" for system, ms in dearest))
    return lines
