"""Whole leapfrog steps with exact forces, beside REBOUND and OpenMM."""

from functools import partial

import numpy as np
import openmm
import rebound
from numpy.typing import NDArray
from programs import Json, Programs, best_of, duration, heading, ratio, row, timed

DT = 1e-5
Array = NDArray[np.float64]

# Particles, steps, and the targets: REBOUND on one thread and on two, then OpenMM.
CASES = [(10, 1_000_000, 1, 1, None), (100, 20_000, 4, 4, None), (1000, 200, 6, 12, 3), (10_000, 3, 6, 12, 3)]


def scene_of(position: Array, velocity: Array) -> Json:
    mass = 1 / len(position)
    return {
        "constants": {"G": 1},
        "relativity": False,
        "integrator": {"type": "leapfrog", "dt": DT},
        "solver": {"type": "direct"},
        "forces": [{"type": "gravity"}],
        "particles": [
            {"position": list(x), "velocity": list(v), "mass": mass}
            for x, v in zip(position, velocity, strict=True)
        ],
    }


def in_rebound(position: Array, velocity: Array) -> rebound.Simulation:
    simulation = rebound.Simulation()
    simulation.integrator = "leapfrog"
    simulation.dt = DT
    for x, v in zip(position, velocity, strict=True):
        simulation.add(m=1 / len(position), x=x[0], y=x[1], z=x[2], vx=v[0], vy=v[1], vz=v[2])
    return simulation


def in_openmm(position: Array) -> openmm.Context:
    """Its own tuned all-pairs kernel is Coulomb's, in floats: the same sum with another sign."""
    system, force = openmm.System(), openmm.NonbondedForce()
    force.setNonbondedMethod(openmm.NonbondedForce.NoCutoff)
    for _ in position:
        system.addParticle(1)
        force.addParticle(0.001, 1, 0)
    system.addForce(force)
    platform = openmm.Platform.getPlatformByName("CPU")
    context = openmm.Context(system, openmm.VerletIntegrator(DT), platform, {"Threads": "2"})
    context.setPositions(position)
    return context


def disagreement(programs: Programs, position: Array, velocity: Array) -> float:
    """How far a typical particle is from REBOUND's after three steps, to show that both do the same work.

    The closest pairs differ more, since REBOUND drifts first and we kick first.
    """
    programs.run(scene_of(position, velocity), "--steps", 3, "-o", programs.path("end.csv"))
    ours = np.loadtxt(programs.path("end.csv"), delimiter=",", skiprows=1, usecols=(2, 3, 4))
    theirs = in_rebound(position, velocity)
    theirs.steps(3)
    return float(np.median(np.abs(ours - [particle.xyz for particle in theirs.particles])))


def report(programs: Programs) -> None:
    heading(
        f"One exact step (REBOUND {rebound.__version__}, OpenMM {openmm.__version__})",
        *("N", "ours, 1 thread", "ours, 2 threads", "REBOUND", "OpenMM"),
        *("REBOUND ÷ 1 thread", "REBOUND ÷ 2 threads", "OpenMM ÷ 2 threads"),
    )
    for count, steps, *targets in CASES:
        position, velocity = np.random.default_rng(count).normal(size=(2, count, 3))
        if disagreement(programs, position, velocity) > 1e-14:
            raise RuntimeError(f"Corpuscle and REBOUND disagree at N = {count}")
        scene, context = scene_of(position, velocity), in_openmm(position)
        openmm_steps = min(steps, 1000)
        times = best_of(
            partial(programs.seconds, scene, "--steps", 4 * steps, "--threads", 1),
            partial(programs.seconds, scene, "--steps", 4 * steps, "--threads", 2),
            partial(timed, partial(in_rebound(position, velocity).steps, steps)),
            partial(timed, partial(context.getIntegrator().step, openmm_steps)),
        )
        one, two, by_rebound, by_openmm = np.divide(times, [4 * steps, 4 * steps, steps, openmm_steps])
        ratios = (by_rebound / one, by_rebound / two, by_openmm / two)
        row(f"{count:,}", *map(duration, (one, two, by_rebound, by_openmm)), *map(ratio, ratios, targets))
