"""Saving and opening beside h5py, the price of recording, and the wait for a scrub."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import h5py
from programs import REPEATS, Json, Programs, best_of, duration, heading, row, timed


def cluster(count: int) -> Json:
    return {
        "constants": {"G": 1},
        "relativity": False,
        "softening": {"length": 0.01},
        "integrator": {"type": "leapfrog", "dt": 1e-3},
        "solver": {"type": "direct"},
        "forces": [{"type": "gravity"}],
        "particles": [{"generator": "plummer", "count": count}],
    }


def read_arrays(path: Path) -> dict[str, Any]:
    with h5py.File(path) as file:
        return {name: dataset[()] for name, dataset in file["particles"].items()}


def write_arrays(path: Path, arrays: dict[str, Any]) -> None:
    """As safely as we do: beside the target, synced, and then renamed."""
    beside = path.with_suffix(".new")
    with h5py.File(beside, "w") as file:
        for name, array in arrays.items():
            file[f"particles/{name}"] = array
    with beside.open("rb") as written:
        os.fsync(written.fileno())
    beside.replace(path)


def files(programs: Programs) -> None:
    heading(f"Scene files (h5py {h5py.__version__})", "N", "", "ours", "h5py", "ours ÷ h5py")
    ours, theirs = programs.path("ours.h5"), programs.path("theirs.h5")
    for count in (100_000, 1_000_000):
        rounds = []
        for _ in range(REPEATS):
            times = programs.stopwatch(cluster(count), "--files", ours)
            saving = timed(partial(write_arrays, theirs, read_arrays(ours)))
            rounds.append((times["save"], saving, times["open"], timed(partial(read_arrays, theirs))))
        best = [min(times) for times in zip(*rounds, strict=True)]
        target = " (target 1.5× or less)" if count == 1_000_000 else ""
        for work, (us, them) in (("save", best[:2]), ("open", best[2:])):
            row(f"{count:,}", work, duration(us), duration(them), f"{us / them:.1f}×{target}")


def recording(programs: Programs) -> None:
    heading("Recording every tenth step", "N", "without", "with", "price")
    for count, steps in ((1000, 5000), (10_000, 200)):
        run = partial(programs.run, cluster(count), "--steps", steps)
        without, recorded = best_of(
            partial(timed, run),
            partial(timed, partial(run, "--record", programs.path("run.h5md"), "--every", 10)),
        )
        target = " (target under 5%)" if count == 10_000 else ""
        row(f"{count:,}", duration(without), duration(recorded), f"{recorded / without - 1:+.1%}{target}")


def scrub(programs: Programs) -> None:
    heading("101 scrubs in a ten-minute run of 1,000 particles", "steps", "memory", "median", "worst")
    result = programs.stopwatch("preset:cluster", "--scrub", 600)
    worst = f"{duration(result['worst'])} (target 200 ms)"
    row(f"{result['steps']:,}", f"{result['bytes'] / 1e6:.0f} MB", duration(result["median"]), worst)
