"""Reading a table of a million particles, beside pandas."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas
from programs import Programs, best_of, duration, heading, ratio, row, timed

ROWS = 1_000_000
COLUMNS = ["x", "y", "z", "vx", "vy", "vz", "mass", "charge"]
FORMS = [("17 digits", "%.17g"), ("6 digits", "%.6g")]


def write_table(path: Path, number_format: str) -> None:
    values = np.random.default_rng(1).normal(size=(ROWS, len(COLUMNS)))
    values[:, COLUMNS.index("mass")] = 1 + np.abs(values[:, COLUMNS.index("mass")])
    np.savetxt(path, values, fmt=number_format, delimiter=",", header=",".join(COLUMNS), comments="")


def check_agreement(programs: Programs, path: Path) -> None:
    """At these speeds the kinetic energy is ½mv², and it takes four columns of every row."""
    table = pandas.read_csv(path)
    theirs = float((table["mass"] * (table["vx"] ** 2 + table["vy"] ** 2 + table["vz"] ** 2)).sum()) / 2
    ours = programs.run(str(path), "--steps", 0)["energy"]["kinetic"]
    if abs(ours / theirs - 1) > 1e-10:
        raise RuntimeError(f"Corpuscle and pandas disagree on {path.name}")


def report(programs: Programs) -> None:
    """Neither includes starting up. Ours includes making momenta of velocities and checking each particle."""
    heading(
        f"A table of {ROWS:,} rows and {len(COLUMNS)} columns (pandas {pandas.__version__})",
        *("numbers", "size", "ours", "pandas.read_csv", "pandas ÷ ours"),
    )
    path = programs.path("table.csv")
    for name, number_format in FORMS:
        write_table(path, number_format)
        check_agreement(programs, path)
        ours, theirs = best_of(
            lambda: float(programs.stopwatch(str(path))["load"]),
            partial(timed, partial(pandas.read_csv, path)),
        )
        size = f"{path.stat().st_size / 1e6:.0f} MB"
        row(name, size, duration(ours), duration(theirs), ratio(theirs / ours, 1))
