"""Planetary systems to a stated accuracy, beside REBOUND and heyoka, in processor time on one thread.

The units are the au, the Sun's mass and G = 1, so a year is 2π.
"""

import math
import resource
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import heyoka
import numpy as np
import rebound
from numpy.typing import NDArray
from programs import Json, Programs, best_of, duration, heading, ratio, row

Array = NDArray[np.float64]
YEAR = math.tau
DAY = YEAR / 365.25
LIGHT_SPEED = 10065.32
# The reference follows only so many bodies, which leaves out most tracers.
COMPARED = 40


def add_copy(simulation: rebound.Simulation, body: rebound.Particle) -> None:
    simulation.add(m=body.m, x=body.x, y=body.y, z=body.z, vx=body.vx, vy=body.vy, vz=body.vz)


def solar_system(*planets: int) -> rebound.Simulation:
    whole, chosen = rebound.Simulation(), rebound.Simulation()
    whole.add("solar system")
    for index in (0, *planets):
        add_copy(chosen, whole.particles[index])
    chosen.move_to_com()
    return chosen


def twenty_planets() -> rebound.Simulation:
    simulation, random = rebound.Simulation(), np.random.default_rng(20)
    simulation.add(m=1)
    for k in range(20):
        angle, node = random.uniform(0, math.tau, 2)
        simulation.add(m=3e-6, a=1.3**k, e=0.02, inc=0.02, f=angle, Omega=node)
    simulation.move_to_com()
    return simulation


def asteroids() -> rebound.Simulation:
    simulation, random = solar_system(5, 6, 7, 8), np.random.default_rng(5000)
    simulation.N_active = simulation.N
    for a, e, inc, angle, node, periapsis in random.uniform(
        (2.1, 0, 0, 0, 0, 0), (3.2, 0.2, 0.3, math.tau, math.tau, math.tau), (5000, 6)
    ):
        simulation.add(
            primary=simulation.particles[0], a=a, e=e, inc=inc, f=angle, Omega=node, omega=periapsis
        )
    return simulation


def kepler_pair() -> rebound.Simulation:
    simulation = rebound.Simulation()
    simulation.add(m=0.5)
    simulation.add(m=0.5, a=1, e=0.5, f=math.pi)
    simulation.move_to_com()
    return simulation


def scene_of(simulation: rebound.Simulation, integrator: Json, relativity: bool = False) -> Json:
    return {
        "constants": {"G": 1, "c": LIGHT_SPEED},
        "relativity": relativity,
        "integrator": integrator,
        "forces": [{"type": "gravity"}],
        "particles": [
            {"position": body.xyz, "velocity": body.vxyz, "mass": body.m, "tracer": body.m == 0}
            for body in simulation.particles
        ],
    }


@dataclass
class Result:
    energy_error: float = 0
    positions: Array | None = None

    def errors(self, exact: Array | None = None) -> str:
        if exact is None:
            return f"{self.energy_error:.0e}"
        assert self.positions is not None
        miss = np.linalg.norm(self.positions[: len(exact)] - exact, axis=1).max()
        return f"{self.energy_error:.0e} · {miss:.0e} au"


def processor_time(work: Callable[[], object]) -> float:
    def used() -> float:
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return children.ru_utime + children.ru_stime + time.process_time()

    start = used()
    work()
    return used() - start


def ours(programs: Programs, scene: Json, span: float, result: Result) -> float:
    """The whole command."""

    def run() -> None:
        extent = ("--until", span) if span > 0 else ("--steps", 0)
        energy = programs.run(scene, *extent, "--threads", 1, "-o", programs.path("end.csv"))["energy"]
        result.energy_error = abs(energy["drift"] / (energy["kinetic"] + energy["potential"]))

    seconds = processor_time(run)
    result.positions = np.loadtxt(programs.path("end.csv"), delimiter=",", skiprows=1, usecols=(2, 3, 4))
    return seconds


def by_rebound(
    start: Callable[[], rebound.Simulation], method: str, dt: float, steps: int, result: Result
) -> float:
    simulation = start()
    simulation.integrator = method
    simulation.dt = dt
    if method == "whfast512":
        simulation.integrator.corrector = 17
        simulation.integrator.concatenate_steps = steps
    else:
        simulation.integrator.safe_mode = 0
    if method == "whfast":
        simulation.integrator.corrector = 11
    energy = simulation.energy()
    seconds = processor_time(partial(simulation.integrate, (steps - 0.5) * dt, exact_finish_time=0))
    simulation.synchronize()
    result.energy_error = abs(simulation.energy() / energy - 1)
    result.positions = np.array([body.xyz for body in simulation.particles])
    return seconds


def reference(start: Callable[[], rebound.Simulation], dt: float, steps: int) -> Array:
    """SABA(10,6,4) is far more accurate than either contender at the same step."""
    whole, some, result = start(), rebound.Simulation(), Result()
    for body in whole.particles[:COMPARED]:
        add_copy(some, body)
    by_rebound(some.copy, "saba", dt, steps, result)
    assert result.positions is not None
    return result.positions


def fixed_steps(programs: Programs) -> None:
    heading(
        f"Planets, with the errors of energy and position (REBOUND {rebound.__version__})",
        *(
            "job",
            "step",
            "ours",
            "errors",
            "peer",
            "its time",
            "errors",
            "peer ÷ ours",
            "ours with relativity",
            "our whole command",
        ),
    )
    eight = partial(solar_system, *range(1, 9))
    jobs: list[tuple[str, Callable[[], rebound.Simulation], float, float, str, float]] = [
        ("8 planets, 10⁴ yr", eight, 1e4, 12, "whfast512", 1),
        ("Jupiter, Saturn and Uranus, 10⁶ yr", partial(solar_system, 5, 6, 7), 1e6, 200, "whfast", 4),
        ("20 planets, 10⁴ yr", twenty_planets, 1e4, 18, "whfast", 4),
        ("4 giants and 5,000 asteroids, 300 yr", asteroids, 300, 50, "whfast", 4),
    ]
    for name, start, years, days, peer, target in jobs:
        dt, steps = days * DAY, round(years * 365.25 / days)
        integrator = {"type": "wisdom-holman", "dt": dt}
        mine, theirs, more = Result(), Result(), 8 if peer == "whfast512" else 2
        plain, relativistic = scene_of(start(), integrator), scene_of(start(), integrator, True)
        # What a longer run adds is free of the start-up and the files, which the peer's time leaves out too.
        once, longer, once_relativistic, longer_relativistic, their_time = best_of(
            partial(ours, programs, plain, steps * dt, mine),
            partial(ours, programs, plain, (1 + more) * steps * dt, Result()),
            partial(ours, programs, relativistic, steps * dt, Result()),
            partial(ours, programs, relativistic, (1 + more) * steps * dt, Result()),
            partial(by_rebound, start, peer, dt, steps, theirs),
            repeats=3,
        )
        our_time, exact = (longer - once) / more, reference(start, dt, steps)
        row(
            *(name, f"{days} d", duration(our_time), mine.errors(exact)),
            *(peer, duration(their_time), theirs.errors(exact), ratio(their_time / our_time, target)),
            *(duration((longer_relativistic - once_relativistic) / more), duration(once)),
        )


def by_heyoka(start: rebound.Simulation, span: float, result: Result) -> float:
    equations = heyoka.model.nbody(start.N, masses=[body.m for body in start.particles])
    taylor = heyoka.taylor_adaptive(equations, [x for body in start.particles for x in body.xyz + body.vxyz])
    seconds = processor_time(partial(taylor.propagate_until, span))
    end = start.copy()
    for body, state in zip(end.particles, taylor.state.reshape(-1, 6), strict=True):
        body.xyz, body.vxyz = state[:3], state[3:]
    result.energy_error = abs(end.energy() / start.energy() - 1)
    return seconds


def to_rounding(programs: Programs) -> None:
    heading(
        f"Orbits to rounding, with the error of energy (heyoka {heyoka.__version__})",
        *("job", "integrator", "ours", "error", "heyoka", "error", "heyoka ÷ ours"),
    )
    jobs: list[tuple[str, rebound.Simulation, float, Json, float | None]] = [
        ("4 giants, 10⁵ yr", solar_system(5, 6, 7, 8), 1e5, {"type": "adaptive", "dt": 1e9}, None),
        ("10⁴ Kepler orbits, e = 0.5", kepler_pair(), 1e4, {"type": "auto"}, 2),
    ]
    for name, start, years, integrator, target in jobs:
        mine, theirs = Result(), Result()
        start_up, whole, their_time = best_of(
            partial(ours, programs, scene_of(start, integrator), 0, Result()),
            partial(ours, programs, scene_of(start, integrator), years * YEAR, mine),
            partial(by_heyoka, start, years * YEAR, theirs),
            repeats=3,
        )
        our_time = whole - start_up
        row(
            *(name, f"`{integrator['type']}`", duration(our_time), mine.errors()),
            *(duration(their_time), theirs.errors(), ratio(their_time / our_time, target)),
        )


def report(programs: Programs) -> None:
    fixed_steps(programs)
    to_rounding(programs)
