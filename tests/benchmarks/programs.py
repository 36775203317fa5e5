"""Runs Corpuscle's programs as a user's script would, and formats results."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]
REPEATS = 5


class Programs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._scratch = tempfile.TemporaryDirectory()

    def path(self, name: str) -> Path:
        return Path(self._scratch.name) / name

    def run(self, scene: Json | str, *options: object) -> Json:
        return self._call("corpuscle-cli", "run", self._address(scene), *options)

    def on_ranks(self, ranks: int, scene: Json, *options: object) -> Json:
        """One thread each."""
        launcher = ("mpirun", "--allow-run-as-root", "-np", str(ranks))
        address = self._address(scene)
        return self._call("corpuscle-cli", "run", address, "--threads", 1, *options, launcher=launcher)

    def seconds(self, scene: Json | str, *options: object) -> float:
        return float(self.run(scene, *options)["seconds"])

    def window(self, scene: Json | str, *options: object) -> Json:
        return self._call("corpuscle", self._address(scene), *options)

    def stopwatch(self, scene: Json | str, *options: object) -> Json:
        return self._call("corpuscle-stopwatch", self._address(scene), *options)

    def tour(self, scene: Json) -> Json:
        return self._call("corpuscle-crowd", self._address(scene))

    def on_device(self, count: int) -> Json:
        return self._call("corpuscle-gpu-bench", count)

    def sweep(self, launcher: tuple[str, ...], *options: object) -> None:
        command = (
            *launcher,
            self._folder / "corpuscle-cli",
            "sweep",
            *options,
            "--table",
            self.path("t.csv"),
        )
        subprocess.run(list(map(str, command)), capture_output=True, check=True)

    def peak_bytes(self, scene: Json, *options: object) -> int:
        command = [str(self._folder / "corpuscle-cli"), "run", self._address(scene), *map(str, options)]
        done = subprocess.run(["time", "-f", "%M", *command], capture_output=True, text=True, check=True)
        return 1024 * int(done.stderr.split()[-1])

    def presets(self) -> list[str]:
        command = [str(self._folder / "corpuscle-cli"), "list", "presets"]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        return [line.split()[0] for line in done.stdout.splitlines()]

    def example(self, name: str) -> Path:
        return self._folder.parent / "examples" / f"{name}.so"

    def _address(self, scene: Json | str) -> str:
        if isinstance(scene, str):
            return scene
        # Most benchmarks time a step, which is a fixed amount of work only for a method that is named.
        integrator = {"type": "leapfrog", **scene.get("integrator", {})}
        self.path("scene.json").write_text(json.dumps({**scene, "integrator": integrator}))
        return str(self.path("scene.json"))

    def _call(self, program: str, *arguments: object, launcher: tuple[str, ...] = ()) -> Json:
        # The user's remembered layout must not change the timings.
        environment = {
            **os.environ,
            "XDG_CONFIG_HOME": self._scratch.name,
            "XDG_DATA_HOME": self._scratch.name,
        }
        command = [*launcher, str(self._folder / program), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        summary: Json = json.loads(done.stdout)
        return summary


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(*contenders: Callable[[], float], repeats: int = REPEATS) -> list[float]:
    """The least time of each. They take turns, so that a busy spell of the machine hits all alike."""
    rounds = [[contender() for contender in contenders] for _ in range(repeats)]
    return [min(times) for times in zip(*rounds, strict=True)]


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def ratio(value: float, target: float | None) -> str:
    if target is None:
        return f"{value:.1f}×"
    return f"{value:.1f}× ({'target' if value >= target else 'SHORT of'} {target:g}×)"


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
