"""Decays beside Pythia 8, the price of the decay process, and a busy collider scene in the window."""

import json
import os
import subprocess
from functools import partial
from pathlib import Path

from programs import Json, Programs, best_of, duration, heading, ratio, row

KAONS = 1_000_000


def in_pythia(per_record: int) -> float:
    script = Path(__file__).with_name("pythia_kaons.py")
    command = [os.environ["PYTHIA_PYTHON"], str(script), str(KAONS), str(per_record)]
    return float(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()[-1])


def kaons(programs: Programs) -> None:
    scene = {
        "integrator": {"dt": 1e-4},
        "processes": [{"type": "decay"}],
        "particles": [{"species": "K+", "count": KAONS}],
    }
    contenders = [partial(programs.seconds, scene, "--steps", 1, "--threads", threads) for threads in (1, 2)]
    if "PYTHIA_PYTHON" not in os.environ:
        heading(
            "A million K⁺ (set PYTHIA_PYTHON to a Python with pythia8 to compare)", "1 thread", "2 threads"
        )
        row(*map(duration, best_of(*contenders)))
        return
    one, two, keeping, dropping = best_of(*contenders, partial(in_pythia, KAONS), partial(in_pythia, 100))
    heading(
        "A million K⁺, down to stable particles",
        "Pythia 8",
        "its time",
        "÷ ours, 1 thread",
        "÷ ours, 2 threads",
    )
    row(
        "keeps the products, as we do", duration(keeping), ratio(keeping / one, None), ratio(keeping / two, 1)
    )
    row(
        "drops them after every 100",
        duration(dropping),
        ratio(dropping / one, None),
        ratio(dropping / two, None),
    )
    row("(ours)", "", duration(one), duration(two))


def idle_decay(programs: Programs) -> None:
    heading("A step of stable protons", "N", "forces", "without decay", "with decay", "price")
    for count, forces, steps in (
        (10, [], 2_000_000),
        (1000, [], 100_000),
        (1000, ["coulomb"], 1000),
        (100_000, [], 500),
    ):
        scene: Json = {
            "forces": [{"type": force} for force in forces],
            "particles": [{"generator": "gas", "species": "p", "count": count, "speed_spread": 1}],
        }
        without, decaying = best_of(
            partial(programs.seconds, scene, "--steps", steps),
            partial(programs.seconds, {**scene, "processes": [{"type": "decay"}]}, "--steps", steps),
        )
        price = f"{decaying / without - 1:+.0%} (target under 10%)"
        row(
            f"{count:,}",
            ", ".join(forces) or "none",
            duration(without / steps),
            duration(decaying / steps),
            price,
        )


def busy_window(programs: Programs) -> None:
    mixture = (
        ("p", 300),
        ("n", 200),
        ("alpha", 60),
        ("anti-p", 40),
        ("e-", 140),
        ("mu-", 100),
        ("pi+", 100),
        ("K+", 60),
    )
    particles = [
        {
            "generator": "gas",
            "species": species,
            "count": count,
            "signs": "alternating" if species[-1] in "+-" else "same",
            "size": [3.8, 3.8, 3.8],
            "radius": 0.02,
            "energy": "30 MeV",
        }
        for species, count in mixture
    ]
    options = ("--set", "particles=" + json.dumps(particles), "--size", "1366x768", "--frames", 400)
    hole = ("--set", 'forces.5={"type":"black-hole","mass":2e25}', "--set", "integrator.type=rk4")
    heading(
        "1,000 mixed particles at 1366×768",
        "scene",
        "particles at the end",
        "steps a frame",
        "frames a second",
        "longest stall",
    )
    for name, more in (("playground", ()), ("the same, with a black hole and RK4", hole)):
        summary = programs.window("preset:playground", *options, *more)
        steps = f"{summary['steps'] / summary['frames']:.1f}"
        row(
            name,
            f"{summary['particles']:,}",
            steps,
            f"{summary['fps']} (target 40)",
            f"{summary['longest_stall_ms']} ms",
        )
