"""A capacitance beside FastCap2, and a lens beside Traceon, in processor time on one thread; and a diode."""

import csv
import itertools
import json
import math
import os
from collections.abc import Callable
from functools import partial

import fastcap2
import numpy as np
from programs import Json, Programs, best_of, duration, heading, ratio, row
from traceon import excitation, field, geometry, logging, solver, tracing

COULOMB_CONSTANT, CUBE = 8.9875517862e9, 0.66067815
# Three thin tubes along z, and ions of 100 u and 1 keV that start parallel to the axis.
RADIUS, LENGTH, PITCH, VOLTS = 0.005, 0.02, 0.022, 600
CHARGE, MASS, ENERGY, START, HEIGHT = 1.602176634e-19, 1.66053906892e-25, 1000, -0.06, 0.001
RAYS = 10_000


def processor_time(work: Callable[[], object], repeats: int = 1) -> float:
    before = sum(os.times()[:4])
    for _ in range(repeats):
        work()
    return (sum(os.times()[:4]) - before) / repeats


def cube_by_fastcap(cells: int) -> float:
    """The panels narrow towards the edges as the cube of their distance."""
    half = 0.5 - 0.5 * np.linspace(1, 0, cells // 2 + 1) ** 3
    ticks = [float(tick) for tick in (*-half[:0:-1], *half)]
    surface = fastcap2.Surface(name="cube")
    for axis, side in itertools.product(range(3), (-0.5, 0.5)):
        for (a, b), (c, d) in itertools.product(itertools.pairwise(ticks), repeat=2):
            corners = [(side, u, v) for u, v in ((a, c), (b, c), (b, d), (a, d))]
            surface.add_quad(*(corner[axis:] + corner[:axis] for corner in corners))
    problem = fastcap2.Problem()
    problem.iter_tol = 1e-3
    problem.add(surface)
    return float(problem.solve()[0][0]) * COULOMB_CONSTANT


def cube(programs: Programs) -> None:
    heading("The capacitance of a cube", "ours", "error", "FastCap2", "panels", "error", "FastCap2 ÷ ours")
    scene = {"forces": [{"type": "electrode", "shape": {"type": "box"}, "voltage": 1}]}
    options = ("--steps", 0, "--threads", 1)
    error = programs.run(scene, *options)["electrodes"]["electrode"]["charge"] * COULOMB_CONSTANT / CUBE - 1
    cells = next((n for n in range(8, 33, 2) if abs(cube_by_fastcap(n) / CUBE - 1) < 1e-4), 16)
    whole, start_up, theirs = best_of(
        partial(processor_time, partial(programs.run, scene, *options), 10),
        partial(processor_time, partial(programs.run, {}, *options), 10),
        partial(processor_time, partial(cube_by_fastcap, cells), 5),
        repeats=3,
    )
    ours, miss = whole - start_up, cube_by_fastcap(cells) / CUBE - 1
    row(
        duration(ours), f"{error:.0e}", duration(theirs), 6 * cells**2, f"{miss:.0e}", ratio(theirs / ours, 2)
    )


def lens_of(rays: int) -> Json:
    tube = {"type": "cylinder", "radius": RADIUS, "inner_radius": RADIUS, "length": LENGTH}
    ion = {"velocity": [0, 0, math.sqrt(2 * ENERGY * CHARGE / MASS)], "mass": MASS, "charge": CHARGE}
    return {
        "integrator": {"type": "auto"},
        "forces": [
            {
                "type": "electrode",
                "shape": {**tube, "position": [0, 0, k * PITCH]},
                "voltage": 0 if k else VOLTS,
            }
            for k in (-1, 0, 1)
        ],
        "particles": [{**ion, "position": [HEIGHT * (1 - k / rays), 0, START]} for k in range(rays)],
    }


def our_focal_length(programs: Programs, scene: Json, *options: object) -> float:
    table = programs.path("rays.csv")
    programs.run(scene, "--until", 2.8e-6, "--threads", 1, "-o", table, "--overwrite", *options)
    names, first = itertools.islice(csv.reader(table.read_text().splitlines()), 2)
    ray = {name.split()[0]: value for name, value in zip(names, first, strict=True)}
    return -HEIGHT * float(ray["vz"]) / float(ray["vx"])


def traceon_tracer() -> tracing.Tracer:
    logging.set_log_level(logging.LogLevel.SILENT)
    paths = [
        geometry.Path.line([RADIUS, 0, k * PITCH - LENGTH / 2], [RADIUS, 0, k * PITCH + LENGTH / 2])
        for k in (-1, 0, 1)
    ]
    for path, name in zip(paths, ("ground", "lens", "ground"), strict=True):
        path.name = name
    voltages = excitation.Excitation(
        (paths[0] + paths[1] + paths[2]).mesh(mesh_size=LENGTH / 400), excitation.Symmetry.RADIAL
    )
    voltages.add_voltage(ground=0, lens=VOLTS)
    series = field.FieldRadialAxial(solver.solve_direct(voltages), 1.1 * START, -1.1 * START, 600)
    return series.get_tracer([(-RADIUS, RADIUS), (-RADIUS, RADIUS), (1.05 * START, -1.05 * START)])


def traceon_focal_length(tracer: tracing.Tracer) -> float:
    velocity = tracing.velocity_vec(ENERGY, [0, 0, 1], mass=MASS)
    end = tracer([HEIGHT, 0, START], velocity, mass=MASS, charge=CHARGE, atol=1e-8)[1][-1]
    return float(-HEIGHT * end[5] / end[3])


def lens(programs: Programs) -> None:
    heading("An einzel lens", "", "preparing", "a ray", "error of the focal length", "Traceon's ray ÷ ours")
    exact = our_focal_length(programs, lens_of(1), "--set", "solver.field_tolerance=1e-6")
    tracer = traceon_tracer()
    one, many, preparing, theirs = best_of(
        partial(processor_time, partial(our_focal_length, programs, lens_of(1)), 5),
        partial(processor_time, partial(our_focal_length, programs, lens_of(RAYS))),
        partial(processor_time, traceon_tracer),
        partial(processor_time, partial(traceon_focal_length, tracer), 1000),
        repeats=2,
    )
    ours = (many - one) / RAYS
    errors = [
        f"{f / exact - 1:.0e}" for f in (our_focal_length(programs, lens_of(1)), traceon_focal_length(tracer))
    ]
    row("ours", duration(one), duration(ours), errors[0], ratio(theirs / ours, 2))
    row("Traceon", duration(preparing), duration(theirs), errors[1], "")


def diode(programs: Programs) -> None:
    """The cathode is offered 1.4 times Child and Langmuir's current, as 2,500 macro-particles a transit."""
    heading("A plane diode", "current density at the middle ÷ Child and Langmuir's", "time")
    volts, gap, radius, middle, electron = 100, 1e-3, 2.5e-3, 1.5e-3, 9.1093837139e-31
    density = math.sqrt(2 * CHARGE / electron) * volts**1.5 / (9 * math.pi * COULOMB_CONSTANT * gap**2)
    transit = 3 * gap / math.sqrt(2 * CHARGE * volts / electron)
    weight = 1.4 * density * math.pi * radius**2 * transit / (2500 * CHARGE)
    disc = {"type": "cylinder", "axis": [1, 0, 0], "radius": 1.5 * radius, "length": 0}
    gun = {"type": "gun", "mass": weight * electron, "charge": -weight * CHARGE, "radius": 0, "voltage": 0.01}
    scene = {
        "relativity": False,
        "softening": {"length": gap / 10},
        "integrator": {"dt": transit / 25},
        "forces": [
            {"type": "coulomb"},
            {"type": "electrode", "name": "cathode", "shape": disc},
            {
                "type": "electrode",
                "name": "anode",
                "shape": {**disc, "position": [gap, 0, 0]},
                "voltage": volts,
            },
        ],
        "processes": [{**gun, "width": 2 * radius, "rate": 2500 / transit}],
    }
    log = programs.path("events.jsonl")
    seconds = programs.seconds(scene, "--until", 4 * transit, "--events", log)
    arrivals = sum(
        event.get("place") == "anode"
        and event["time"] > 2 * transit
        and math.hypot(*event["position"][1:]) < middle
        for event in map(json.loads, log.read_text().splitlines())
    )
    row(
        f"{arrivals * weight * CHARGE / (2 * transit * math.pi * middle**2 * density):.3f}", duration(seconds)
    )


def report(programs: Programs) -> None:
    cube(programs)
    lens(programs)
