"""The tree beside exafmm-t and REBOUND, the mesh beside OpenMM, and how all of them grow with N."""

import os
import re
import subprocess
from collections import defaultdict
from functools import partial
from pathlib import Path

import h5py
import numpy as np
import openmm
import rebound
from exact_step import Array
from matplotlib.figure import Figure
from programs import Json, Programs, best_of, duration, heading, ratio, row, timed

SAMPLE = 300
Result = tuple[float, float]

# For the plot: by method, the N, the time and the error.
CURVES: defaultdict[str, list[tuple[int, float, float]]] = defaultdict(list)


def plummer(count: int) -> Array:
    """As exafmm-t draws it: out to a hundred scale lengths."""
    random = np.random.default_rng(count)
    radius = 1 / np.sqrt(random.uniform(0, 0.99985, (count, 1)) ** (-2 / 3) - 1)
    direction = random.normal(size=(count, 3))
    return np.asarray(radius * direction / np.linalg.norm(direction, axis=1, keepdims=True))


def shaped(shape: str, count: int) -> Array:
    random = np.random.default_rng(count)
    if shape == "cube":
        return random.uniform(-0.5, 0.5, (count, 3))
    if shape == "sphere":
        direction = random.normal(size=(count, 3))
        return np.asarray(direction / np.linalg.norm(direction, axis=1, keepdims=True))
    return plummer(count)


def scene_of(programs: Programs, position: Array, charge: Array, **settings: object) -> Json:
    table = np.column_stack([position, charge])
    np.save(programs.path("bodies.npy"), table)
    np.savetxt(programs.path("bodies.csv"), table, delimiter=",", header="x,y,z,charge", comments="")
    return {
        "constants": {"k": 1},
        "relativity": False,
        "integrator": {"type": "leapfrog", "dt": 1e-12},
        "forces": [{"type": "coulomb"}],
        "particles": "bodies.csv",
        **settings,
    }


def exact_forces(position: Array, charge: Array) -> Array:
    forces = np.zeros((min(SAMPLE, len(position)), 3))
    for index in range(len(forces)):
        apart = position[index] - position
        squared = np.einsum("ij,ij->i", apart, apart)
        squared[index] = np.inf
        forces[index] = charge[index] * (charge / (squared * np.sqrt(squared))) @ apart
    return forces


def error_of(forces: Array, exact: Array) -> float:
    errors = np.linalg.norm(forces[: len(exact)] - exact, axis=1) / np.linalg.norm(exact, axis=1)
    return float(np.sqrt(np.mean(errors**2)))


def our_forces(programs: Programs, scene: Json) -> Array:
    """From the momentum that one short step gives."""
    programs.run(scene, "--steps", 1, "-o", programs.path("end.h5"))
    with h5py.File(programs.path("end.h5")) as file:
        return np.asarray(file["particles/momentum"][:] / scene["integrator"]["dt"])


def our_step(programs: Programs, scene: Json, count: int) -> float:
    steps = max(1, 300_000 // count)
    return programs.seconds(scene, "--steps", steps) / steps


def ours(programs: Programs, scene: Json, exact: Array, count: int, **solver: object) -> Result:
    scene = {**scene, "solver": solver}
    return min(our_step(programs, scene, count) for _ in range(3)), error_of(
        our_forces(programs, scene), exact
    )


def exafmm(programs: Programs, exact: Array, order: int) -> Result:
    """On the particles of the last scene, at its best leaf size."""
    script = Path(__file__).parent / "exafmm_step.py"
    command = [os.environ["EXAFMM_PYTHON"], str(script), "bodies.npy", str(order), "forces.npy"]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, capture_output=True, check=True, cwd=programs.path(""), env=environment)
    return float(done.stdout.split()[-1]), error_of(np.load(programs.path("forces.npy")), exact)


def in_rebound(position: Array, exact: Array) -> Result:
    simulation = rebound.Simulation()
    simulation.root_size = 256
    simulation.gravity = "tree"
    simulation.opening_angle2 = 0.25
    simulation.integrator = "leapfrog"
    simulation.dt = 1e-12
    for x, y, z in position:
        simulation.add(m=1, x=x, y=y, z=z)
    simulation.steps(1)
    # The tree reorders the particles.
    state = {(p.x, p.y, p.z): (p.ax, p.ay, p.az) for p in simulation.particles}
    places = np.array(list(state))
    pulls = np.array(list(state.values()))
    rows = [np.argmin(np.abs(places - x).sum(axis=1)) for x in position[: len(exact)]]
    return timed(partial(simulation.steps, 1)), error_of(-pulls[rows], exact)


def cells(result: Result) -> str:
    return f"{duration(result[0])} · {result[1]:.0e}"


def tree(programs: Programs) -> None:
    heading(
        "One tree step: time · error (set EXAFMM_PYTHON to a Python that has exafmm to compare)",
        *("shape", "signs", "N", "tolerance", "ours", "peer", "its step", "peer ÷ ours"),
    )
    cases = [("plummer", False, count) for count in (10_000, 30_000, 100_000, 300_000, 1_000_000)]
    cases += [
        ("plummer", True, 100_000),
        ("cube", False, 200_000),
        ("cube", True, 200_000),
        ("sphere", False, 200_000),
    ]
    for shape, mixed, count in cases:
        position = shaped(shape, count)
        charge = np.where(np.arange(count) % 2 == 1, -1.0 if mixed else 1.0, 1.0)
        scene, exact = scene_of(programs, position, charge), exact_forces(position, charge)
        headline = shape == "plummer" and not mixed and count in (100_000, 1_000_000)
        orders = {}
        if "EXAFMM_PYTHON" in os.environ:
            orders = {order: exafmm(programs, exact, order) for order in (4, 5, 6, 7)}
        for tolerance, target in ((1e-3, 2), (1e-4, 2 if mixed else 1.5)):
            us = ours(programs, scene, exact, count, type="tree", tolerance=tolerance)
            peers: list[tuple[str, Result, float | None]] = []
            # Its quickest order that meets the tolerance.
            if good := [(result, order) for order, result in orders.items() if result[1] <= tolerance]:
                result, order = min(good)
                peers.append((f"exafmm-t, order {order}", result, target if headline or mixed else None))
            if shape == "plummer" and not mixed and count <= 100_000 and tolerance == 1e-3:
                peers.append(("REBOUND, θ = 0.5", in_rebound(position, exact), 30 if headline else None))
            case = (shape, "both" if mixed else "one", f"{count:,}", f"{tolerance:.0e}", cells(us))
            if shape == "plummer" and not mixed:
                for name, result, _ in [(f"Corpuscle, tolerance {tolerance:.0e}", us, None), *peers]:
                    curve = re.sub(r"order \d", f"tolerance {tolerance:.0e}", name)
                    CURVES[curve].append((count, *result))
            for name, them, goal in peers:
                row(*case, name, cells(them), ratio(them[0] / us[0], goal))
            if not peers:
                row(*case, "", "", "")


def in_openmm(position: Array, charge: Array, side: float, cutoff: float) -> openmm.Context:
    system, force = openmm.System(), openmm.NonbondedForce()
    system.setDefaultPeriodicBoxVectors(*(side * np.eye(3)))
    force.setNonbondedMethod(openmm.NonbondedForce.PME)
    force.setCutoffDistance(cutoff)
    force.setEwaldErrorTolerance(1e-4)
    force.setUseDispersionCorrection(False)
    for strength in charge:
        system.addParticle(1)
        force.addParticle(strength, 1, 0)
    system.addForce(force)
    platform = openmm.Platform.getPlatformByName("CPU")
    context = openmm.Context(system, openmm.VerletIntegrator(1e-12), platform, {"Threads": "2"})
    context.setPositions(position)
    context.getIntegrator().step(1)
    return context


def ewald(programs: Programs) -> None:
    heading(
        f"One step over all images, at tolerance 1e-4: time · error (OpenMM {openmm.__version__})",
        *("N", "ours", "OpenMM's PME, at its best cutoff", "OpenMM ÷ ours"),
    )
    for count in (10_000, 100_000, 1_000_000):
        side = count ** (1 / 3) / 4
        position, charge = side * shaped("cube", count), np.resize([1.0, -1.0], count)
        scene = scene_of(programs, position, charge, world={"boundary": "periodic", "size": [side] * 3})
        exact = our_forces(programs, {**scene, "solver": {"tolerance": 1e-6}})
        us = ours(programs, scene, exact, count, tolerance=1e-4)
        results = []
        for cutoff in (0.9, 1.2, 1.5):
            context = in_openmm(position, charge, side, cutoff)
            (seconds,) = best_of(partial(timed, partial(context.getIntegrator().step, 1)))
            # In kJ/mol, with nanometres and elementary charges.
            forces = np.asarray(context.getState(getForces=True).getForces(asNumpy=True)) / 138.935457644
            results.append((seconds, error_of(forces, exact)))
        them = min(results)
        CURVES["Corpuscle, all images"].append((count, *us))
        CURVES["OpenMM, PME"].append((count, *them))
        row(f"{count:,}", cells(us), cells(them), ratio(them[0] / us[0], 2 if count == 100_000 else None))


def report(programs: Programs) -> None:
    """With PLOT_FILE set, draws both tables there too."""
    tree(programs)
    ewald(programs)
    if "PLOT_FILE" not in os.environ:
        return
    figure = Figure(figsize=(10, 4.4), layout="constrained")
    sphere, box = figure.subplots(1, 2, sharey=True)
    for name, points in CURVES.items():
        counts, seconds, errors = zip(*points, strict=True)
        (box if name in ("Corpuscle, all images", "OpenMM, PME") else sphere).loglog(
            counts,
            seconds,
            "o-" if name.startswith("Corpuscle") else "s--",
            label=f"{name}; error up to {max(errors):.0e}",
        )
    for axes, title in ((sphere, "A Plummer sphere"), (box, "A periodic plasma, tolerance 1e-04")):
        axes.set(title=title, xlabel="particles", ylabel="seconds a step")
        axes.grid(alpha=0.3)
        axes.legend(fontsize=8, loc="lower right")
    figure.savefig(os.environ["PLOT_FILE"], dpi=90)
