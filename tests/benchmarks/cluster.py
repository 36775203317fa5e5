"""Past one processor: the GPU beside Taichi, and a run or a sweep on several ranks."""

import json
import os
import subprocess
from functools import partial
from itertools import islice
from pathlib import Path

from growth import scenes
from programs import Json, Programs, best_of, duration, heading, ratio, row, timed


def in_taichi(python: str, count: int) -> float:
    script = Path(__file__).parent / "gpu" / "taichi_pairs.py"
    done = subprocess.run([python, script, str(count)], capture_output=True, text=True, check=True)
    return float(json.loads(done.stdout.splitlines()[-1])["seconds"])


def gpu(programs: Programs) -> None:
    heading(
        "All pairs on OpenCL (set TAICHI_PYTHON to a Python that has taichi to compare)",
        *("device", "N", "time", "GFLOP/s", "error", "Taichi ÷ ours"),
    )
    for count in (10_000, 100_000):
        ours = programs.on_device(count)
        python = os.environ.get("TAICHI_PYTHON")
        target = 2 if ours["is_gpu"] else None
        peer = ratio(in_taichi(python, count) / ours["seconds"], target) if python else ""
        figures = duration(ours["seconds"]), f"{ours['gflops']:.0f}", f"{ours['error']:.0e}"
        row(ours["device"], f"{count:,}", *figures, peer)


def ranks(programs: Programs) -> None:
    heading(
        "A step of 10⁶ particles, with one thread a rank", "scene", "1 rank", "2 ranks", "gain", "not shared"
    )

    def step(count: int, scene: Json) -> float:
        return float(programs.on_ranks(count, scene, "--steps", 8)["seconds"]) / 8

    for name, scene in islice(scenes(1_000_000), 3):
        one, two = best_of(*(partial(step, count, scene) for count in (1, 2)), repeats=2)
        # By Amdahl's law.
        row(name, duration(one), duration(two), ratio(one / two, 1.7), f"{2 * two / one - 1:.0%}")


def sweep(programs: Programs) -> None:
    heading("A sweep, start-up included", "runs", "1 thread", "2 threads", "2 ranks")
    mpirun = ("mpirun", "--allow-run-as-root", "-np", "2")
    cases = (
        ("40 of preset:cluster", ("preset:cluster", "--steps", 4000, "--seeds", 40)),
        ("2,000 of preset:rutherford", ("preset:rutherford", "--until", "200 zs", "--seeds", 2000)),
    )
    for name, options in cases:
        ways = (((), ("--threads", 1)), ((), ("--threads", 2)), (mpirun, ()))
        one, two, ranks = best_of(
            *(partial(timed, partial(programs.sweep, launcher, *options, *more)) for launcher, more in ways),
            repeats=2,
        )
        row(name, duration(one), ratio(one / two, None), ratio(one / ranks, 1.8))
