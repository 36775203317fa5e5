"""Test charges in given fields, beside a loop that is written for just that field and compiled by numba."""

from collections.abc import Callable
from functools import partial

import numba
import numpy as np
from numpy.typing import NDArray
from programs import Json, Programs, best_of, heading, ratio, row, timed

Array = NDArray[np.float64]
COUNT, STEPS, DT = 100_000, 1000, 0.01
# So many stay in the first cache through all steps.
BLOCK = 256


def boris_in_mirror(blocks: Array) -> None:
    for block in range(len(blocks)):
        s = blocks[block]
        for _ in range(STEPS):
            for i in range(BLOCK):
                u, v, w = s[3, i], s[4, i], s[5, i]
                x, y, z = s[0, i] + u * DT / 2, s[1, i] + v * DT / 2, s[2, i] + w * DT / 2
                a, b, c = -x * z * DT / 2, -y * z * DT / 2, (10 + z * z) * DT / 2
                p, q, r = u + v * c - w * b, v + w * a - u * c, w + u * b - v * a
                share = 2 / (1 + a * a + b * b + c * c)
                u, v, w = (
                    u + share * (q * c - r * b),
                    v + share * (r * a - p * c),
                    w + share * (p * b - q * a),
                )
                s[0, i], s[1, i], s[2, i] = x + u * DT / 2, y + v * DT / 2, z + w * DT / 2
                s[3, i], s[4, i], s[5, i] = u, v, w


def leapfrog_in_trap(blocks: Array) -> None:
    kicks = 0.3 * DT * np.cos(2 * DT * (np.arange(STEPS) + 0.5))
    for block in range(len(blocks)):
        s = blocks[block]
        for kick in kicks:
            for i in range(BLOCK):
                x, y, z = s[0, i] + s[3, i] * DT / 2, s[1, i] + s[4, i] * DT / 2, s[2, i] + s[5, i] * DT / 2
                u, v, w = s[3, i] - kick * x, s[4, i] - kick * y, s[5, i] + 2 * kick * z
                s[0, i], s[1, i], s[2, i] = x + u * DT / 2, y + v * DT / 2, z + w * DT / 2
                s[3, i], s[4, i], s[5, i] = u, v, w


def scene_of(force: Json, relativity: bool) -> Json:
    cloud = {"generator": "gas", "count": COUNT, "size": [1] * 3, "radius": 0, "speed_spread": 0.3}
    return {
        "relativity": relativity,
        "world": {"dimensions": 3},
        "integrator": {"dt": DT},
        "forces": [{"type": "formula", **force}],
        "particles": [{**cloud, "charge": 1, "mass": 1}],
    }


def report(programs: Programs) -> None:
    heading(
        "Millions of particle steps a second, on one thread",
        *("field", "ours", "with relativity", "numba", "ours ÷ numba", "`auto`, over the same time"),
    )
    cases: list[tuple[str, Json, Callable[[Array], None], float]] = [
        ("magnetic mirror", {"Bx": "-x*z", "By": "-y*z", "Bz": "10 + z^2"}, boris_in_mirror, 0.5),
        ("Paul trap", {"potential": "q * 0.3 * cos(2*t) * (x^2 + y^2 - 2*z^2) / 2"}, leapfrog_in_trap, 0.25),
    ]
    blocks = np.random.default_rng(1).normal(0, 0.3, (-(-COUNT // BLOCK), 6, BLOCK))
    for name, force, loop, target in cases:
        compiled = numba.njit(fastmath=True, error_model="numpy")(loop)
        compiled(blocks[:1].copy())
        options = ("--steps", STEPS, "--threads", 1)
        times = best_of(
            partial(programs.seconds, scene_of(force, False), *options),
            partial(programs.seconds, scene_of(force, True), *options),
            partial(timed, partial(compiled, blocks.copy())),
            partial(programs.seconds, scene_of(force, True), *options, "--set", "integrator.type=auto"),
            repeats=3,
        )
        ours, relativistic, theirs, automatic = (f"{COUNT * STEPS / time / 1e6:,.0f}" for time in times)
        row(name, ours, relativistic, theirs, ratio(times[2] / times[0], target), automatic)
