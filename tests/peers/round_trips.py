"""Lets ASE and MDAnalysis read and rewrite our files, and reads theirs. Run it with `./dev peers`."""

import csv
import json
import os
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

import ase
import ase.build
import ase.io
import ase.units
import MDAnalysis
import numpy as np
from numpy.typing import ArrayLike, NDArray

Json = dict[str, Any]
Numbers = NDArray[np.float64]

CLI = Path(sys.argv[1]).resolve()
U, E, ANGSTROM = 1.66053906892e-27, 1.602176634e-19, 1e-10
ASE_SPEED = ANGSTROM * ase.units.fs / 1e-15
MDANALYSIS_SPEED = ANGSTROM / 1e-12
# MDAnalysis computes in single precision.
SINGLE = 1e-6

IONS: Json = {
    "time": 2e-13,
    "world": {"boundary": "periodic", "size": [2e-9, 3e-9, 4e-9]},
    "integrator": {"type": "leapfrog", "dt": 1e-13},
    "particles": [
        {"name": "Na", "mass": "23 u", "charge": E, "position": [9e-10, 0, 1e-10], "velocity": [500, 20, 0]},
        {"name": "Cl", "mass": "35 u", "charge": -E, "position": [0, -4e-10, 0], "velocity": [0, 0, -300]},
    ],
}
# Each scene, and the share of its positions and velocities that ASE's eight decimals may cost.
SCALES: list[tuple[Json, float]] = [
    (IONS, 1e-7),
    ({"particles": [{"species": "e-", "position": [5e-11, 0], "velocity": [0, 1234.5678]}]}, 1e-6),
    ({"particles": [{"mass": 0.02, "charge": 5e-6, "position": [1, 2], "velocity": [0, 1e-3]}]}, 1e-14),
    ({"time": 3e7, "particles": [{"mass": 6e24, "position": [1.5e11, 0], "velocity": [0, 29785]}]}, 1e-14),
]


class Import:
    """What Corpuscle makes of a file, in SI."""

    def __init__(self, path: str, *options: object) -> None:
        self.remarks = run(path, "--steps", 0, "-o", "read.csv", "-o", "read.json", *options)
        with open("read.csv", encoding="utf-8") as file:
            rows = [{key.split(" ")[0]: cell for key, cell in row.items()} for row in csv.DictReader(file)]

        def columns(*names: str) -> Numbers:
            return np.array([[float(row[name]) for name in names] for row in rows])

        self.position, self.velocity = columns("x", "y", "z"), columns("vx", "vy", "vz")
        self.mass, self.charge = columns("mass")[:, 0], columns("charge")[:, 0]
        scene = json.loads(Path("read.json").read_text(encoding="utf-8"))
        self.time: float = scene["time"]
        self.boundary: str = scene["world"]["boundary"]
        self.size = np.array(scene["world"]["size"])


def run(*arguments: object) -> str:
    done = subprocess.run([CLI, "run", *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stderr


def saved(scene: Json) -> str:
    Path("scene.json").write_text(json.dumps(scene), encoding="utf-8")
    return "scene.json"


def close(actual: ArrayLike, expected: ArrayLike, share: float) -> None:
    """Within a share of the largest expected value."""
    wanted = np.asarray(expected, dtype=float)
    np.testing.assert_allclose(np.asarray(actual), wanted, rtol=0, atol=share * np.abs(wanted).max())


def same_in_box(actual: Numbers, expected: Numbers, size: Numbers, share: float) -> None:
    """Equal but for whole lengths of the box."""
    cells = (actual - expected) / size
    np.testing.assert_allclose(cells, np.round(cells), rtol=0, atol=share)


def write_h5md(atoms: MDAnalysis.AtomGroup, path: str, **options: str) -> None:
    writer = MDAnalysis.Writer(path, n_atoms=len(atoms), **options)
    for _ in atoms.universe.trajectory:
        writer.write(atoms)
    # The writer's own close() leaves the file open.
    writer.h5md_file.close()


def ase_reads_and_rewrites_our_xyz() -> None:
    for scene, share in SCALES:
        ours = Import(saved(scene), "-o", "ours.xyz")
        atoms: Any = ase.io.read("ours.xyz")
        close(atoms.positions * ANGSTROM, ours.position, 1e-14)
        # ASE has older values of the constants, and knows no relativity.
        close(atoms.get_velocities() * ASE_SPEED, ours.velocity, 1e-7)
        close(atoms.get_masses() * U, ours.mass, 1e-14)
        close(atoms.get_initial_charges() * E, ours.charge, 1e-14)
        assert atoms.pbc.all() == (ours.boundary == "periodic")

        ase.io.write("rewritten.xyz", atoms)
        back = Import("rewritten.xyz")
        close(back.position, ours.position, share)
        close(back.velocity, ours.velocity, share)
        close(back.mass, ours.mass, 1e-14)
        close(back.charge, ours.charge, 1e-14)
        assert back.time == ours.time
        assert back.boundary == ours.boundary
        if ours.boundary != "open":
            close(back.size, ours.size, 1e-14)


def what_ase_changes_is_kept() -> None:
    run(saved(IONS), "--steps", 3, "--record", "ours.xyz")
    frames: Any = ase.io.read("ours.xyz", ":")
    assert [atoms.get_chemical_symbols() for atoms in frames] == 4 * [["Na", "Cl"]]
    frames[-1].set_velocities(np.array([[0, 0, 0], [700, 0, 0]]) / ASE_SPEED)
    frames[-1].set_initial_charges([2, 0])
    ase.io.write("changed.xyz", frames)
    back = Import("changed.xyz", "--index", -1)
    close(back.velocity, [[0, 0, 0], [700, 0, 0]], 1e-7)
    close(back.charge, [2 * E, 0], 1e-14)
    close(back.time, 5e-13, 1e-14)

    ase.io.write("repeated.xyz", frames[0].repeat((2, 1, 1)))
    repeated = Import("repeated.xyz")
    close(repeated.mass / U, [23, 35, 23, 35], 1e-14)
    assert "numbered anew" in repeated.remarks


def we_read_what_ase_builds() -> None:
    salt: Any = ase.build.bulk("NaCl", "rocksalt", a=5.64, cubic=True).repeat((2, 1, 1))
    salt.set_initial_charges(8 * [1, -1])
    velocity = np.random.default_rng(1).normal(0, 300, (16, 3))
    salt.set_velocities(velocity / ASE_SPEED)
    ase.io.write("salt.xyz", salt)
    read = Import("salt.xyz")
    assert read.boundary == "periodic"
    close(read.size, salt.cell.lengths() * ANGSTROM, 1e-14)
    close(read.position, salt.positions * ANGSTROM - read.size / 2, 1e-8)
    close(read.velocity, velocity, 1e-6)
    close(read.mass, salt.get_masses() * U, 1e-6)
    close(read.charge, salt.get_initial_charges() * E, 1e-14)

    for other in ase.build.bulk("Si"), ase.build.fcc100("Cu", (2, 2, 2), vacuum=5):
        ase.io.write("other.xyz", other)
        assert Import("other.xyz", "-o", "kept.xyz").boundary == "unsupported"
        kept: Any = ase.io.read("kept.xyz")
        close(kept.cell.array, other.cell.array, 1e-14)
        close(kept.positions, other.positions, 1e-8)
        assert list(kept.pbc) == list(other.pbc)


def mdanalysis_reads_and_rewrites_our_recording() -> None:
    run(saved(IONS), "--steps", 4, "--record", "ours.h5md")
    universe: Any = MDAnalysis.Universe("ours.h5md")
    assert len(universe.trajectory) == 5
    write_h5md(universe.atoms, "rewritten.h5md")
    for frame in universe.trajectory:
        ours, back = (Import(name, "--index", frame.frame) for name in ("ours.h5md", "rewritten.h5md"))
        same_in_box(frame.positions.astype(float) * ANGSTROM, ours.position, ours.size, SINGLE)
        close(frame.velocities * MDANALYSIS_SPEED, ours.velocity, SINGLE)
        close(frame.dimensions[:3] * ANGSTROM, ours.size, SINGLE)
        close(frame.time * 1e-12, ours.time, SINGLE)
        close(frame.data["mass"], ours.mass, 1e-14)

        assert back.boundary == "periodic"
        close(back.size, ours.size, SINGLE)
        same_in_box(back.position, ours.position, ours.size, SINGLE)
        close(back.velocity, ours.velocity, SINGLE)
        close(back.time, ours.time, SINGLE)
        close(back.mass, ours.mass, 1e-14)
        assert "took the masses" in back.remarks
        assert "without its charges" in back.remarks

    for atoms in universe.atoms[::-1], universe.atoms[1:]:
        write_h5md(atoms, "selection.h5md")
        assert "left out /observables/mass" in Import("selection.h5md").remarks


def mdanalysis_reads_and_rewrites_our_xyz() -> None:
    ours = Import(saved(IONS), "-o", "ours.xyz")
    universe: Any = MDAnalysis.Universe("ours.xyz")
    assert list(universe.atoms.names) == ["Na", "Cl"]
    close(universe.atoms.positions * ANGSTROM, ours.position, SINGLE)
    universe.atoms.write("rewritten.xyz")
    back = Import("rewritten.xyz")
    close(back.position, ours.position, SINGLE)
    close(back.mass, universe.atoms.masses * U, 1e-3)


def we_read_what_mdanalysis_builds() -> None:
    universe: Any = MDAnalysis.Universe.empty(4, trajectory=True, velocities=True)
    universe.add_TopologyAttr("names", ["N", "CA", "OG", "HG1"])
    random = np.random.default_rng(2)
    universe.atoms.positions = random.uniform(0, 20, (4, 3))
    universe.atoms.velocities = random.normal(0, 5, (4, 3))
    universe.atoms.write("protein.xyz")
    close(Import("protein.xyz").mass / U, [14.007, 12.011, 15.999, 1.008], 1e-6)

    position = universe.atoms.positions.astype(float) * ANGSTROM
    for length, time, speed in ("Angstrom", "AKMA", "Angstrom/AKMA"), ("nm", "fs", "nm/ps"):
        for gamma, boundary, shift in (90, "periodic", 1e-9), (100, "unsupported", 0):
            universe.dimensions = [20, 20, 20, 90, 90, gamma]
            universe.trajectory.ts.data["time_offset"] = 3
            units = {"lengthunit": length, "timeunit": time, "velocityunit": speed}
            write_h5md(universe.atoms, "theirs.h5md", compression="gzip", **units)
            read = Import("theirs.h5md")
            assert read.boundary == boundary
            close(read.position, position - shift, SINGLE)
            close(read.velocity, universe.atoms.velocities * MDANALYSIS_SPEED, SINGLE)
            close(read.time, 3e-12, SINGLE)


def main() -> None:
    # Both warn of what they leave out, such as a topology.
    warnings.filterwarnings("ignore", category=UserWarning)
    print(f"ASE {ase.__version__}, MDAnalysis {MDAnalysis.__version__}")
    for check in (
        ase_reads_and_rewrites_our_xyz,
        what_ase_changes_is_kept,
        we_read_what_ase_builds,
        mdanalysis_reads_and_rewrites_our_recording,
        mdanalysis_reads_and_rewrites_our_xyz,
        we_read_what_mdanalysis_builds,
    ):
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            check()
            os.chdir(CLI.parent)
        print("ok", check.__name__.replace("_", " "))


if __name__ == "__main__":
    main()
