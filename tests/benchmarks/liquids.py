"""The Lennard-Jones melt of LAMMPS's benchmarks, beside LAMMPS with its OPT package, on one thread."""

import ctypes
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np
from lammps import lammps
from programs import Json, Programs, best_of, duration, heading, ratio, row

CELLS, DENSITY, TEMPERATURE, CUTOFF, DT = 20, 0.8442, 1.44, 2.5, 0.005
STEPS = 200
LATTICE = (4 / DENSITY) ** (1 / 3)


def formula(potential: str) -> Json:
    return {"type": "pair-formula", "potential": potential, "cutoff": CUTOFF}


def melt(force: Json, cells: int = CELLS, masses: tuple[float, ...] = (1,)) -> Json:
    """A face-centred cubic crystal that is hot enough to melt. The masses take turns."""
    basis = np.array([[0, 0, 0], [0, 1, 1], [1, 0, 1], [1, 1, 0]]) / 2
    corners = np.array(list(product(range(cells), repeat=3)))
    places = ((corners[:, None] + basis).reshape(-1, 3) + 0.25 - cells / 2) * LATTICE
    velocities = np.random.default_rng(1).normal(size=places.shape)
    velocities -= velocities.mean(axis=0)
    velocities *= np.sqrt(TEMPERATURE / np.mean(velocities**2))
    return {
        "relativity": False,
        "world": {"dimensions": 3, "boundary": "periodic", "size": [cells * LATTICE] * 3},
        "integrator": {"dt": DT},
        "forces": [force],
        "particles": [
            {"mass": masses[k % len(masses)], "position": list(place), "velocity": list(velocity)}
            for k, (place, velocity) in enumerate(zip(places, velocities, strict=True))
        ],
    }


def our_step(programs: Programs, scene: Json, *options: object) -> float:
    """A run of no steps is taken off, which leaves out the reading of the scene."""

    def processor_time(steps: int) -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        programs.run(scene, "--steps", steps, "--threads", 1, *options)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return (processor_time(STEPS) - processor_time(0)) / STEPS


def lammps_step() -> float:
    """As in its own benchmark, it searches every 20 steps without checking whether that is often enough."""
    # Its wheel needs that of MPICH, whose library is not on the path.
    ctypes.CDLL(f"{sys.prefix}/lib/libmpi.so.12", ctypes.RTLD_GLOBAL)
    peer = lammps(cmdargs=["-screen", "none", "-log", "none", "-suffix", "opt"])
    peer.commands_list(
        [
            f"lattice fcc {DENSITY}",
            f"region whole block 0 {CELLS} 0 {CELLS} 0 {CELLS}",
            "create_box 1 whole",
            "create_atoms 1 box",
            "mass 1 1",
            f"velocity all create {TEMPERATURE} 1",
            f"pair_style lj/cut {CUTOFF}",
            "pair_coeff 1 1 1 1",
            "neighbor 0.3 bin",
            "neigh_modify every 20 delay 0 check no",
            "fix motion all nve",
            f"timestep {DT}",
            "run 0",
        ]
    )
    start = time.process_time()
    peer.command(f"run {STEPS} pre no post no")
    seconds = time.process_time() - start
    peer.close()
    return seconds / STEPS


def report(programs: Programs) -> None:
    heading("A step of the melt, with 32,000 atoms", "law", "ours", "LAMMPS's Lennard-Jones ÷ ours")
    plugin = {"type": "lennard-jones", "depth": 1, "size": 1}
    weighted = formula("4 * m1 * m2 * (r^-12 - r^-6)")
    step = partial(our_step, programs)
    laws: dict[str, Callable[[], float]] = {
        "Lennard-Jones, as a formula": partial(step, melt(formula("4 * (r^-12 - r^-6)"))),
        "the same, as a C++ plugin": partial(
            step, melt(plugin), "--plugin", programs.example("lennard-jones")
        ),
        "Morse's, as a formula": partial(step, melt(formula("(1 - exp(-5.5 * (r - 1.12)))^2"))),
        "a formula of the masses, with 2 different ones": partial(step, melt(weighted, masses=(0.9, 1.1))),
        "the same with 100, which has no table": partial(
            step, melt(weighted, masses=tuple(np.linspace(0.9, 1.1, 100)))
        ),
    }
    peer, *ours = best_of(lammps_step, *laws.values(), repeats=3)
    for name, seconds in zip(laws, ours, strict=True):
        row(name, duration(seconds), ratio(peer / seconds, 2))
    row("(LAMMPS)", duration(peer), "")
