"""The default integrator beside the best of those that are chosen by hand, at the same error."""

import csv
import json
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from programs import Json, Programs, duration, heading, row

UNITLESS = {"constants": {"G": 1, "k": 1}, "relativity": False}
METHODS = ("leapfrog", "yoshida4", "rk4", "adaptive")
# The default tolerance. Nobody is asked to do better, even where auto does.
LEAST_ERROR = 1e-9


@dataclass
class Job:
    name: str
    scene: Json
    until: float
    error: Callable[[Programs, Json], float]
    methods: tuple[str, ...] = METHODS
    # If the user has set it, no method may take a longer step.
    dt: float = 0


def place(programs: Programs, particle: int) -> list[float]:
    with programs.path("end.csv").open() as file:
        line = next(islice(csv.DictReader(file), particle, None))
    end = {key.split("[")[0].strip(): value for key, value in line.items()}
    return [float(end[axis]) for axis in "xyz"]


def miss(target: Sequence[float], particle: int, size: float = 1) -> Callable[[Programs, Json], float]:
    return lambda programs, _summary: math.dist(place(programs, particle), target) / size


def drift(_programs: Programs, summary: Json) -> float:
    return float(summary["energy"]["relative_drift"])


def flight_time(programs: Programs, _summary: Json) -> float:
    hits = [json.loads(line) for line in programs.path("events.jsonl").read_text().splitlines()]
    speeds = [1 + (hit["in"][0]["id"] - 1) / 900 for hit in hits]
    misses = [abs(hit["time"] / (2.1 / v + v / 2) - 1) for hit, v in zip(hits, speeds, strict=True)]
    return float(max(misses)) if len(hits) == 900 else math.inf


def jobs() -> list[Job]:
    gravity = {**UNITLESS, "forces": [{"type": "gravity"}]}
    planet = [{"fixed": True}, {"position": [1.5, 0], "velocity": [0, math.sqrt(1 / 3)]}]
    magnet = {**UNITLESS, "forces": [{"type": "uniform-field", "B": [0, 0, 1]}]}
    charges = [{"charge": 1, "velocity": [1, 0], "count": 1000}]
    reflectron = {
        **UNITLESS,
        "forces": [{"type": "field-region", "E": [-4, 0, 0], "position": [2, 0, 0], "size": [2, 9, 9]}],
        "processes": [{"type": "detector", "position": [-0.1, 0, 0], "absorb": True}],
        "particles": [{"charge": 1, "velocity": [1 + k / 900, 0]} for k in range(900)],
    }
    stars = [{"generator": "plummer", "count": 400, "mass": 1 / 400, "scale": 0.59}]
    more_stars = [{**stars[0], "count": 4000, "mass": 1 / 4000}]
    liquid = {
        **UNITLESS,
        "world": {"boundary": "periodic", "size": [11] * 3},
        "forces": [{"type": "pair-formula", "potential": "4*(r^-12 - r^-6)", "cutoff": 2.5}],
        "particles": [{"generator": "lattice", "count": 1000, "spacing": 1.1, "speed_spread": 1}],
    }
    return [
        Job(
            "100 Kepler orbits, e = 0.5",
            {**gravity, "particles": planet},
            200 * math.pi,
            miss((1.5, 0, 0), 1),
        ),
        Job(
            "1,000 charges, 20 turns in B", {**magnet, "particles": charges}, 40 * math.pi, miss((0, 0, 0), 0)
        ),
        Job("900 ions through a reflectron", reflectron, 3, flight_time),
        Job("400 unsoftened stars", {**gravity, "particles": stars}, 4, drift),
        Job(
            "4,000 softened stars",
            {**gravity, "softening": {"length": 0.02}, "particles": more_stars},
            2,
            drift,
        ),
        Job("400 stars, dt far shorter than needed", {**gravity, "particles": stars}, 0.5, drift, dt=1e-4),
        # The adaptive method would stop at each pair's cutoff, and take hours.
        Job("1,000 Lennard-Jones atoms", liquid, 2, drift, METHODS[:-1]),
    ]


def in_given_fields(programs: Programs) -> Iterator[Job]:
    """The first particle leads a cloud of others like it, and is compared with a far finer run of its own."""
    lens = {"type": "formula", "potential": "q * exp(-x^2) * (1 + (1 - 2*x^2) * (y^2 + z^2) / 2) / 4"}
    trap = {"type": "formula", "potential": "q * 0.3 * cos(2*t) * (x^2 + y^2 - 2*z^2) / 2"}
    mirror = {"type": "formula", "Bx": "-x*z", "By": "-y*z", "Bz": "10 + z^2"}
    weight = {"type": "formula", "potential": "9.81 * m * y"}
    air = {"type": "formula"} | {f"f{a}": f"-0.01 * v{a} * sqrt(vx^2 + vy^2 + vz^2)" for a in "xyz"}
    ring = [{"type": "uniform-field", "B": [0, 0, 1]}, {"type": "radiation"}]
    radiating = {"constants": {"k": 1e-4, "c": 1}}
    scenes: list[tuple[str, Json, float, list[float], list[float]]] = [
        ("at terminal speed", {"forces": [weight, {"type": "drag", "rate": 2}]}, 60, [0, 0, 0], [3, 0, 0]),
        ("thrown through air", {"forces": [weight, air]}, 5, [0, 0, 0], [30, 30, 0]),
        ("through a lens", {"forces": [lens]}, 40, [-20, 0.1, 0], [1, 0, 0]),
        ("in a Paul trap", {"forces": [trap]}, 100, [1, 0, 0.5], [0, 0.1, 0]),
        ("in a magnetic mirror", {"forces": [mirror]}, 30, [0.1, 0, 0], [0, 1, 0.5]),
        ("radiating in a ring", {**radiating, "forces": ring}, 300, [0, 0, 0], [0.9, 0, 0]),
    ]
    for name, scene, until, position, velocity in scenes:
        first = {"mass": 1, "charge": 1, "position": position, "velocity": velocity}
        alone = {**scene, "world": {"dimensions": 3}, "particles": [first]}
        finest = {"type": "adaptive", "dt": until / 1000}
        programs.run({**alone, "integrator": finest}, "--until", until, "-o", programs.path("end.csv"))
        target = place(programs, 0)
        error = miss(target, 0, max(1, math.hypot(*target)))
        for count in (1, 1000, 10_000):
            cloud = {**first, "generator": "gas", "count": count - 1, "size": [0.2] * 3, "radius": 0}
            others = [{**cloud, "speed_spread": 0.01}] if count > 1 else []
            yield Job(f"{count:,} {name}", {**alone, "particles": [first, *others]}, until, error)


def attempt(programs: Programs, job: Job, integrator: Json) -> tuple[float, float]:
    """The time and the error."""
    outputs = ("-o", programs.path("end.csv"), "--events", programs.path("events.jsonl"))
    try:
        summary = programs.run({**job.scene, "integrator": integrator}, "--until", job.until, *outputs)
    except RuntimeError:
        return 0, math.inf
    return float(summary["seconds"]), job.error(programs, summary)


def cheapest(programs: Programs, job: Job, method: str, error: float, most_seconds: float) -> float:
    """Halves the step until the error is met. Infinite if that would take too long."""
    dt, seconds = job.dt or job.until / 8, 0.0
    while seconds < most_seconds:
        seconds, found = attempt(programs, job, {"type": method, "dt": dt})
        if found <= error:
            return seconds
        dt /= 2
    return math.inf


def report(programs: Programs) -> None:
    heading(
        "Whole jobs", "job", "auto", "error", "best by hand", "its time", "auto ÷ best (target 2 or less)"
    )
    for job in chain(jobs(), in_given_fields(programs)):
        seconds, error = min(attempt(programs, job, {"type": "auto", "dt": job.dt}) for _ in range(3))
        times = {m: cheapest(programs, job, m, max(error, LEAST_ERROR), 2 * seconds) for m in job.methods}
        best = min(times, key=times.__getitem__)
        ours = (job.name, duration(seconds), f"{error:.0e}")
        if math.isinf(times[best]):
            row(*ours, "none within twice the time", "", "below 0.5")
        else:
            row(*ours, f"`{best}`", duration(times[best]), f"{seconds / times[best]:.2g}")
