"""Times Corpuscle beside its peers in one run, and prints the ratios as Markdown tables.

Usage: bench.py BIN [NAME...]
"""

import sys
from pathlib import Path

import automatic
import cluster
import clusters
import collider
import electrodes
import everyday
import exact_step
import given_fields
import growth
import lab
import liquids
import magnets
import planets
import scale
import tables
import time_and_data
from programs import Programs

BENCHMARKS = {
    "auto": automatic.report,
    "everyday": everyday.report,
    "presets": everyday.presets,
    "given": given_fields.report,
    "electrodes": electrodes.report,
    "diode": electrodes.diode,
    "magnets": magnets.report,
    "exact": exact_step.report,
    "solvers": scale.report,
    "growth": growth.command_line,
    "crowd": growth.window,
    "pair-formula": growth.pair_formula,
    "melt": liquids.report,
    "kepler": lab.kepler,
    "clusters": clusters.report,
    "planets": planets.report,
    "frame": lab.lab_frame,
    "window": lab.window,
    "kaons": collider.kaons,
    "idle-decay": collider.idle_decay,
    "collider": collider.busy_window,
    "files": time_and_data.files,
    "tables": tables.report,
    "recording": time_and_data.recording,
    "scrub": time_and_data.scrub,
    "gpu": cluster.gpu,
    "ranks": cluster.ranks,
    "sweep": cluster.sweep,
}

if __name__ == "__main__":
    names = sys.argv[2:] or list(BENCHMARKS)
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"unknown benchmark {', '.join(unknown)}; there are {', '.join(BENCHMARKS)}")
    for name in names:
        BENCHMARKS[name](Programs(Path(sys.argv[1])))
