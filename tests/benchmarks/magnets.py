"""B of coils, wires and magnets at a million points, beside magpylib."""

from functools import partial
from typing import Any

import magpylib
import numpy as np
from programs import Json, Programs, best_of, duration, heading, ratio, row, timed

COUNT = 1_000_000
REMANENCE = [0.3, -0.5, 1.0]
SQUARE = [[1, 1, 0], [-1, 1, 0], [-1, -1, 0], [1, -1, 0], [1, 1, 0]]


def magnet(shape: Json) -> Json:
    return {"type": "magnet", "shape": shape, "remanence": REMANENCE}


def sources() -> list[tuple[str, Json, Any, float | None]]:
    magnets, currents = magpylib.magnet, magpylib.current
    return [
        ("loop", {"type": "coil"}, currents.Circle(current=1, diameter=2), 4),
        (
            "bar",
            magnet({"type": "box", "size": [1, 2, 3]}),
            magnets.Cuboid(polarization=REMANENCE, dimension=[1, 2, 3]),
            4,
        ),
        (
            "cylinder",
            magnet({"type": "cylinder", "length": 2}),
            magnets.Cylinder(polarization=REMANENCE, dimension=[2, 2]),
            None,
        ),
        ("sphere", magnet({"type": "sphere"}), magnets.Sphere(polarization=REMANENCE, diameter=2), None),
        (
            "square of wire",
            {"type": "wire", "points": SQUARE},
            currents.Polyline(current=1, vertices=SQUARE),
            None,
        ),
    ]


def our_seconds(programs: Programs, scene: Json) -> float:
    return float(programs.stopwatch(scene, "--field")["seconds"])


def report(programs: Programs) -> None:
    heading(
        "B at 10⁶ points, on one thread",
        *("source", "ours", "magpylib", "magpylib ÷ ours", "difference of the mean B²"),
    )
    cloud = {"generator": "gas", "count": COUNT, "size": [8] * 3, "radius": 0}
    table = programs.path("points.csv")
    programs.run({"particles": [cloud]}, "--steps", 0, "-o", table)
    columns = table.read_text().partition("\n")[0].split(",")
    first = next(at for at, name in enumerate(columns) if name.startswith("x "))
    points = np.loadtxt(table, delimiter=",", skiprows=1, usecols=range(first, first + 3))
    for name, force, peer, target in sources():
        scene = {"forces": [force], "particles": [cloud]}
        ours, theirs = best_of(
            partial(our_seconds, programs, scene), partial(timed, partial(peer.getB, points)), repeats=3
        )
        miss = (
            programs.stopwatch(scene, "--field")["mean square"] * COUNT / np.sum(peer.getB(points) ** 2) - 1
        )
        row(name, duration(ours), duration(theirs), ratio(theirs / ours, target), f"{abs(miss):.0e}")
