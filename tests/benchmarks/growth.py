"""How the time and the memory of everything but the solvers grow from 10⁵ to 10⁶ particles."""

import math
from collections.abc import Iterator
from functools import partial

from programs import Json, Programs, best_of, duration, heading, row

COUNTS = (100_000, 1_000_000)
UNITLESS = {"constants": {"G": 1, "k": 1}, "relativity": False}


def scenes(count: int) -> Iterator[tuple[str, Json]]:
    side = count ** (1 / 3)
    gas = {"generator": "gas", "count": count, "size": [side - 1] * 3, "speed_spread": 1}
    closed = {**UNITLESS, "world": {"boundary": "reflect", "size": [side] * 3}, "integrator": {"dt": 0.02}}
    periodic = {**UNITLESS, "world": {"boundary": "periodic", "size": [side] * 3}}
    sphere = {"generator": "plummer", "count": count, "mass": 1 / count}
    ions = {**gas, "charge": 1, "signs": "alternating"}
    atoms = {"generator": "lattice", "count": count, "spacing": 1.1, "speed_spread": 1}
    crystal = {**UNITLESS, "world": {"boundary": "periodic", "size": [1.1 * math.ceil(side - 1e-9)] * 3}}
    law = {"type": "pair-formula", "potential": "4*(1/r^12 - 1/r^6)", "cutoff": 2.5}
    yield "gravity", {**UNITLESS, "forces": [{"type": "gravity"}], "particles": [sphere]}
    yield "all images", {**periodic, "forces": [{"type": "coulomb"}], "particles": [ions]}
    yield "Lennard-Jones formula", {**crystal, "forces": [law], "particles": [atoms]}
    yield "contacts", {**closed, "processes": [{"type": "collisions"}], "particles": [{**gas, "radius": 0.2}]}
    merging = [{"type": "collisions", "merge": "always"}]
    yield "merges", {**closed, "processes": merging, "particles": [{**gas, "radius": 0.1}]}
    nucleons = {"generator": "gas", "species": "n", "count": count, "size": [side * 3e-14] * 3}
    yield (
        "strong force",
        {"integrator": {"dt": 1e-24}, "forces": [{"type": "yukawa"}], "particles": [nucleons]},
    )
    muons = [{"species": "mu-", "count": count}]
    yield "decays", {"integrator": {"dt": 2e-8}, "processes": [{"type": "decay"}], "particles": muons}


def command_line(programs: Programs) -> None:
    heading("A step", "scene", "10⁵", "10⁶", "growth (target 13× or less)", "bytes a particle (target 400)")
    for (name, small), (_, large) in zip(*map(scenes, COUNTS), strict=True):
        steps = [min(programs.seconds(scene, "--steps", 4) for _ in range(2)) / 4 for scene in (small, large)]
        size = programs.peak_bytes(large, "--steps", 2) / COUNTS[1]
        row(name, *map(duration, steps), f"{steps[1] / steps[0]:.1f}×", f"{size:.0f}")


def window(programs: Programs) -> None:
    heading("The window: until the result is there · longest stall (target 100 ms)", "", "10⁵", "10⁶")
    tours = []
    for count in COUNTS:
        ions = {
            "generator": "gas",
            "count": count,
            "mass": 1 / count,
            "charge": 1 / count,
            "signs": "alternating",
        }
        scene = {**UNITLESS, "softening": {"length": 0.01}, "solver": {"tolerance": 1e-3}}
        tours.append(programs.tour({**scene, "forces": [{"type": "coulomb"}], "particles": [ions]}))
    for name in tours[0]:
        row(name.split(". ")[1], *(" · ".join(map(duration, tour[name])) for tour in tours))


def pair_formula(programs: Programs) -> None:
    heading("A step of Lennard-Jones atoms", "N", "formula", "C++ plugin", "formula ÷ plugin")
    for count in (1000, 100_000):
        scene = dict(scenes(count))["Lennard-Jones formula"]
        compiled = {**scene, "forces": [{"type": "lennard-jones", "depth": 1, "size": 1}]}
        options = ("--steps", 1_000_000 // count, "--plugin", programs.example("lennard-jones"))
        written, built = best_of(*(partial(programs.seconds, each, *options) for each in (scene, compiled)))
        times = (duration(seconds * count / 1e6) for seconds in (written, built))
        row(f"{count:,}", *times, f"{written / built:.2f}× (target 3× or less)")
