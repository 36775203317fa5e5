"""Prints the seconds that Pythia 8 takes to decay kaons at rest, down to stable particles.

Usage: pythia_kaons.py COUNT PER_RECORD, with a Python that has Pythia. Only its own decay routine is timed.
"""

import sys
import time
from pathlib import Path

import pythia8

KAON = 321


def seconds_for(count: int, per_record: int) -> float:
    pythia = pythia8.Pythia(str(Path(sys.prefix) / "share/Pythia8/xmldoc"), False)
    for setting in (
        "Print:quiet = on",
        "ProcessLevel:all = off",
        *(f"{code}:mayDecay = on" for code in (KAON, 211, 13)),
    ):
        pythia.readString(setting)
    if not pythia.init():
        sys.exit("Pythia did not start")
    mass, seconds = pythia.particleData.m0(KAON), 0.0
    for _ in range(count // per_record):
        pythia.event.reset()
        for _ in range(per_record):
            pythia.event.append(KAON, 1, 0, 0, 0.0, 0.0, 0.0, mass, mass)
        start = time.perf_counter()
        pythia.moreDecays()
        seconds += time.perf_counter() - start
    return seconds


if __name__ == "__main__":
    print(seconds_for(int(sys.argv[1]), int(sys.argv[2])))
