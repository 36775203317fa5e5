"""The adaptive integrator beside REBOUND's IAS15, a lab frame, and the window on the display at hand."""

import json
import math
from functools import partial

import numpy as np
import rebound
from exact_step import in_rebound
from programs import Json, Programs, best_of, duration, heading, ratio, row, timed

ORBITS = 1000
# Two half-unit masses at the far end of an orbit with a = 1 and e = 0.5.
APOCENTRE, SPEED = 0.75, math.sqrt(1 / 3) / 2


def kepler(programs: Programs) -> None:
    scene = {
        "constants": {"G": 1},
        "relativity": False,
        "integrator": {"type": "adaptive", "dt": 10},
        "forces": [{"type": "gravity"}],
        "particles": [
            {"position": [s * APOCENTRE, 0], "velocity": [0, s * SPEED], "mass": 0.5} for s in (1, -1)
        ],
    }
    errors = {}

    def ours() -> float:
        summary = programs.run(scene, "--until", ORBITS * math.tau)
        errors["ours"] = abs(summary["energy"]["drift"]) / 0.125
        return float(summary["seconds"])

    def theirs() -> float:
        simulation = rebound.Simulation()
        for s in (1, -1):
            simulation.add(m=0.5, x=s * APOCENTRE, vy=s * SPEED)
        seconds = timed(partial(simulation.integrate, ORBITS * math.tau))
        errors["theirs"] = abs(simulation.energy() / -0.125 - 1)
        return seconds

    our_time, their_time = best_of(ours, theirs)
    if errors["ours"] > 1e-13:
        raise RuntimeError(f"an energy error of {errors['ours']:.0e} is past the 1e-13 that this row allows")
    heading(f"Kepler, e = 0.5, {ORBITS:,} orbits", "ours", "energy error", "IAS15", "energy error", "ratio")
    row(
        duration(our_time),
        f"{errors['ours']:.0e}",
        duration(their_time),
        f"{errors['theirs']:.0e}",
        ratio(their_time / our_time, 2),
    )


def charges(count: int, signs: str) -> Json:
    return {
        "generator": "gas",
        "count": count,
        "size": [16, 10],
        "mass": "20 g",
        "charge": "5 uC",
        "radius": 0.1,
        "signs": signs,
        "speed_spread": 2,
    }


def lab_frame(programs: Programs) -> None:
    """Nothing merges here, so that all 1,000 charges last."""
    heading(
        "A lab frame: 8 RK4 steps of 1,000 charges with contacts",
        "signs",
        "frame",
        "REBOUND step",
        "frame in steps",
    )
    position, velocity = np.random.default_rng(1).normal(size=(2, 1000, 3))
    for signs in ("same", "alternating"):
        scene = {
            "world": {"dimensions": 2, "boundary": "periodic", "images": "nearest", "size": [16, 10]},
            "softening": {"contact_fraction": 0.1},
            "integrator": {"type": "rk4"},
            "forces": [{"type": "coulomb"}],
            "processes": [{"type": "collisions"}],
            "particles": [charges(1000, signs)],
        }
        ours, theirs = best_of(
            partial(programs.seconds, scene, "--steps", 800),
            partial(timed, partial(in_rebound(position, velocity).steps, 100)),
        )
        row(signs, duration(ours / 100), duration(theirs / 100), f"{ours / theirs:.1f} (target 5 or fewer)")


def window(programs: Programs) -> None:
    heading("The window at 1366×768", "scene", "particles", "frames a second", "longest stall")
    hundred = ("--set", "particles=" + json.dumps([charges(100, "same")]))
    for name, options in (("sandbox", hundred), ("dipole", ()), ("cluster", ()), ("galaxy-collision", ())):
        summary = programs.window(f"preset:{name}", *options, "--size", "1366x768", "--frames", 600)
        row(name, f"{summary['particles']:,}", summary["fps"], f"{summary['longest_stall_ms']} ms")
