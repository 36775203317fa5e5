"""A star cluster as a whole job, beside a sixth-order Hermite code with block steps."""

import os
import re
import subprocess
import time

import numpy as np
from numpy.typing import NDArray
from programs import Json, Programs, duration, heading, ratio, row

Array = NDArray[np.float64]
COUNT, SPAN, ERROR = 1024, 10, 1e-6
SEEDS = (1, 2, 3)


def plummer(seed: int) -> tuple[Array, Array]:
    """In Hénon's units, drawn as Aarseth, Hénon and Wielen do (A&A 37, 183, 1974)."""
    random = np.random.default_rng(seed)

    def directions() -> Array:
        vectors = random.normal(size=(COUNT, 3))
        return np.asarray(vectors / np.linalg.norm(vectors, axis=1)[:, None])

    radius = (random.uniform(0, 0.999, COUNT) ** (-2 / 3) - 1) ** -0.5
    share = np.sqrt(random.beta(1.5, 4.5, COUNT))
    scale = 3 * np.pi / 16
    position = directions() * radius[:, None] * scale
    velocity = directions() * (share * np.sqrt(2 / scale) * (1 + radius**2) ** -0.25)[:, None]
    return position - position.mean(axis=0), velocity - velocity.mean(axis=0)


def scene_of(position: Array, velocity: Array) -> Json:
    stars = zip(position.tolist(), velocity.tolist(), strict=True)
    return {
        "relativity": False,
        "constants": {"G": 1},
        "integrator": {"type": "auto"},
        "forces": [{"type": "gravity"}],
        "particles": [{"mass": 1 / COUNT, "position": x, "velocity": v} for x, v in stars],
    }


def in_peer(programs: Programs, position: Array, velocity: Array, eta: float) -> tuple[float, float]:
    """Its time and the error of its energy."""
    stars = np.column_stack([np.full(COUNT, 1 / COUNT), position, velocity, np.zeros(COUNT)])
    lines = [f"{index} {' '.join(map(float.hex, star))}" for index, star in enumerate(stars.tolist())]
    programs.path("stars.dat").write_text("\n".join([f"0 {COUNT} 0", *lines, ""]))
    # It cannot do without a softening.
    settings = (
        f"order 6\neta {eta}\neta_s 0.1\nsnapin stars.dat\ntend {SPAN}\ndtmaxinv 16\neps 1e-9\n"
        f"log_interval 1\nsnap_interval {2 * SPAN}\ndump_interval {2 * SPAN}\n"
    )
    start = time.perf_counter()
    done = subprocess.run(
        [os.environ["HERMITE_6TH"]],
        input=settings,
        capture_output=True,
        text=True,
        check=True,
        cwd=programs.path(""),
        env={**os.environ, "OMP_NUM_THREADS": "1"},
    )
    errors = re.findall(r"de\(local/global\) : \S+ (\S+)", done.stdout + done.stderr)
    return time.perf_counter() - start, abs(float(errors[-1]))


def report(programs: Programs) -> None:
    heading(
        f"{COUNT:,} unsoftened stars for {SPAN} N-body times on one thread: time · error of the energy "
        "(set HERMITE_6TH to nitadori/Hermite's avx2-6th to compare)",
        *("seed", "ours", "peer", "peer ÷ ours"),
    )
    for seed in SEEDS:
        position, velocity = plummer(seed)
        ours = programs.run(scene_of(position, velocity), "--until", SPAN, "--threads", 1)
        # The drift is a share of T + |U|, which is three times the total energy.
        cells = [f"{duration(ours['seconds'])} · {3 * abs(ours['energy']['relative_drift']):.0e}", "", ""]
        # The peer gets the longest steps that meet the error.
        for eta in (0.8, 0.6, 0.4, 0.2) if "HERMITE_6TH" in os.environ else ():
            seconds, error = in_peer(programs, position, velocity, eta)
            cells[1:] = f"{duration(seconds)} · {error:.0e}, η = {eta}", ratio(seconds / ours["seconds"], 2)
            if error <= ERROR:
                break
        row(seed, *cells)
