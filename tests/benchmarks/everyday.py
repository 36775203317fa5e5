"""Everyday scenes with default settings, at three sizes, and every preset."""

from collections.abc import Iterator

from programs import Json, Programs, duration, heading, row

COUNTS = (10, 1000, 100_000)
ARGON = {"mass": "39.95 u", "temperature": 120}
SUN = {"mass": "1 Msun"}
JUPITER = {"mass": 1.898e27, "position": [7.785e11, 0, 0], "velocity": [0, 13060, 0]}


def scene_of(forces: list[Json], *particles: Json, processes: tuple[Json, ...] = (), **keys: object) -> Json:
    return {
        "integrator": {"type": "auto"},
        "forces": forces,
        "processes": processes,
        "particles": particles,
        **keys,
    }


def scenes(count: int) -> Iterator[tuple[str, Json, object]]:
    """Each with the time that it runs for. Crowds have the same density at every size."""

    def cube(spacing: float) -> list[float]:
        return [spacing * count ** (1 / 3)] * 3

    def gas(size: list[float], **keys: object) -> Json:
        return {"generator": "gas", "count": count, "size": size, **keys}

    def box(boundary: str, size: list[float]) -> Json:
        return {"boundary": boundary, "size": size}

    bounces: Json = {"type": "collisions"}
    gravity, coulomb = [{"type": "gravity"}], [{"type": "coulomb"}]
    weight = {"type": "formula", "potential": "9.81*m*z"}

    spheres = gas(cube(1), radius=0.2, speed_spread=1)
    yield "hard spheres", scene_of([], spheres, processes=(bounces,), world=box("reflect", cube(1))), 5

    grains = gas(cube(0.01), radius=0.002, mass=1e-4, speed_spread=0.1)
    inelastic = ({**bounces, "restitution": 0.9},)
    yield (
        "falling grains",
        scene_of([weight], grains, processes=inelastic, world=box("reflect", cube(0.01))),
        0.1,
    )

    law = {"type": "pair-formula", "potential": "6.6e-21*((3.4e-10/r)^12 - (3.4e-10/r)^6)", "cutoff": 8.5e-10}
    side = [3.7e-10 * -(-(count ** (1 / 3) - 1e-9) // 1)] * 3
    atoms = {"generator": "lattice", "count": count, "spacing": 3.7e-10, **ARGON}
    bath = ({"type": "thermostat", "temperature": 120, "rate": 1e12},)
    yield "argon in a bath", scene_of([law], atoms, processes=bath, world=box("periodic", side)), "1 ps"

    stars = {"generator": "plummer", "count": count, "mass": "1 Msun", "scale": 3e15 * count ** (1 / 3)}
    yield "a star cluster", scene_of(gravity, stars), "1e5 yr"

    belt = {"generator": "disc", "count": count, "diameter": 1e12, "hole": 0.6, "tracer": True}
    yield "an asteroid belt", scene_of(gravity, SUN, JUPITER, belt), "30 yr"

    ions = gas(cube(1e-6), species="p", signs="alternating", temperature=1e3)
    periodic = box("periodic", cube(1e-6))
    yield "a plasma", scene_of(coulomb, ions, world=periodic, softening={"length": 2e-7}), "1 ns"

    bunch = gas(cube(1e-6), species="e-", velocity=[1e8, 0, 0])
    yield "an electron bunch", scene_of(coulomb, bunch), "1 ps"

    beam = {"generator": "beam", "count": count, "species": "p", "width": 0.02, "velocity": [1e7, 0, 0]}
    inside = "(abs(x - 1) < 0.1)"
    lens = {"type": "formula", "By": f"2*z*{inside}", "Bz": f"2*y*{inside}"}
    screen = ({"type": "detector", "position": [2, 0, 0], "absorb": True},)
    yield "a quadrupole and a screen", scene_of([lens], beam, processes=screen), "250 ns"

    muons = gas([0.1] * 3, species="mu-", energy="50 MeV")
    ring = [{"type": "uniform-field", "B": [0, 0, 0.01]}]
    yield "muons that decay in B", scene_of(ring, muons, processes=({"type": "decay"},)), "1 us"

    drops = gas([1] * 3, mass=4e-6, mass_spread=0.2, speed_spread=3)
    air = {"type": "formula", **{f"f{axis}": f"-9e-7*v{axis}*sqrt(vx^2 + vy^2 + vz^2)" for axis in "xyz"}}
    yield "a spray in air", scene_of([weight, air], drops, world=box("absorb", [20] * 3)), 3


def frames(programs: Programs, scene: Json | str, particles: int) -> str:
    summary = programs.window(scene, "--size", "1366x768", "--frames", 10 if particles > 10_000 else 120)
    return f"{summary['fps']:.2g} · {summary['longest_stall_ms']} ms"


def report(programs: Programs) -> None:
    title = "The run on the command line · frames a second in the window · its longest stall"
    heading(title, "scene", *map("{:,}".format, COUNTS))
    for sizes in zip(*map(scenes, COUNTS), strict=True):
        cells = (
            f"{duration(programs.seconds(scene, '--until', time))} · {frames(programs, scene, count)}"
            for count, (_, scene, time) in zip(COUNTS, sizes, strict=True)
        )
        row(sizes[0][0], *cells)


def presets(programs: Programs) -> None:
    heading("Every preset", "preset", "particles", "100 steps", "frames a second · longest stall")
    for name in programs.presets():
        address = f"preset:{name}"
        summary = programs.run(address, "--steps", 100)
        count = summary["particles"]
        row(name, f"{count:,}", duration(summary["seconds"]), frames(programs, address, count))
