"""Writes catalogue.json, beside this script, from the Particle Data Group's database (CC BY 4.0).

    pip install pdg==2026.0
    python resources/particles/make_catalogue.py

Every figure comes from that database except those that it lacks: the masses of the deuteron and the alpha
particle (CODATA 2022), and the Higgs boson's width and branching fractions (Standard Model predictions of the
LHC Higgs working group).
"""

import json
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from database import HBAR, Database
from measured import Channel, listed_channels, total
from modelled import modelled_channels
from species import BY_NAME, NUMBERS, SPECIES, Species, conjugate, resolve


class Figures(NamedTuple):
    mass: float  # MeV
    charge: int
    spin: float
    lifetime: float | None  # s; None if stable


NUCLEI = {"deuteron": Figures(1875.61294500, 1, 1, None), "alpha": Figures(3727.3794118, 2, 0, None)}
HIGGS_WIDTH = 4.10  # MeV; the measured width is uncertain by half
STABLE = {"e-", "p"}
# The rho has several averages, and the summary tables quote those from e+ e- collisions and tau decays.
RHO_SUFFIX = {"rho0": "0", "rho+": "5"}
KNOWN_BY_WIDTH = {"W+", "Z", "eta", "rho0", "rho+", "omega", "phi", "J/psi"}
KNOWN_BY_WIDTH |= {"Delta++", "Delta+", "Delta0", "Delta-"}
KEEP_FLAVOUR = KNOWN_BY_WIDTH - {"W+"} | {"H", "pi0", "Sigma0"}
OFF_SHELL = {"W+", "Z"}

MOST_PRODUCTS = 8
# The Omega- needs nearly all of this: its published fractions sum to 1.011.
LARGEST_RESCALE = 0.012


def read_figures(database: Database, species: Species) -> Figures:
    name, node = species.look.name, species.node
    if name in NUCLEI:
        return NUCLEI[name]
    charge, spin = database.charge_and_spin(species.code)
    if not node:
        return Figures(0, charge, spin, None)
    suffix = RHO_SUFFIX.get(name, "")
    mass = database.quantity(f"{BY_NAME['K0'].node if name in ('K_S', 'K_L') else node}M{suffix}")
    if name in STABLE:
        return Figures(mass, charge, spin, None)
    if name == "K0":
        return Figures(mass, charge, spin, 0)
    if name == "H" or name in KNOWN_BY_WIDTH:
        width = HIGGS_WIDTH if name == "H" else database.quantity(f"{node}W{suffix}")
        return Figures(mass, charge, spin, float(f"{HBAR / width:.5g}"))
    return Figures(mass, charge, spin, database.quantity(f"{node}T"))


def read_channels(database: Database, parent: str) -> list[Channel]:
    channels = listed_channels(database, parent)
    if not channels:
        return []
    channels += modelled_channels(database, parent, channels)
    scale = total(channels)
    assert abs(scale - 1) < LARGEST_RESCALE, f"the channels of {parent} sum to {scale}"
    channels = [Channel(float(f"{fraction / scale:.7g}"), products) for fraction, products in channels]
    return sorted(channels, key=lambda channel: -channel.fraction)


def check_channel(parent: str, products: tuple[str, ...], figures: dict[str, Figures]) -> None:
    where = f"{parent} -> {' '.join(products)}"
    modelled = products[-1] == "pions"
    named = [resolve(name) for name in (products[:-1] if modelled else products)]
    assert len(named) <= MOST_PRODUCTS, f"{where} has too many products"

    for number in NUMBERS if parent in KEEP_FLAVOUR else NUMBERS[:4]:
        after = sum(sign * species.numbers.get(number, 0) for species, sign in named)
        assert after == BY_NAME[parent].numbers.get(number, 0), f"{where} changes {number}"

    charge = figures[parent].charge - sum(sign * figures[species.look.name].charge for species, sign in named)
    assert modelled or charge == 0, f"{where} changes the charge"

    masses = [figures[species.look.name].mass for species, _ in named]
    if parent == "H" and all(species.look.name in OFF_SHELL for species, _ in named) and named:
        masses = masses[:1]
    if modelled:
        masses += [figures["pi+"].mass] * max(abs(charge), 2 - len(named))
    assert sum(masses) < figures[parent].mass or parent == "K0", f"{where} does not fit"


def check_species(species: Species, channels: list[Channel], figures: dict[str, Figures]) -> None:
    name = species.look.name
    assert bool(channels) == (figures[name].lifetime is not None), f"{name} needs a lifetime and channels"
    assert not channels or abs(total(channels) - 1) < 1e-6, f"the channels of {name} do not sum to 1"
    fractions = {tuple(sorted(products)): fraction for fraction, products in channels}
    assert len(fractions) == len(channels), f"{name} lists a channel twice"
    for fraction, products in channels:
        assert fraction > 0, f"{name} has an empty channel"
        check_channel(name, products, figures)
        if not species.anti:
            mirrored = fractions.get(tuple(sorted(map(conjugate, products))))
            assert mirrored == fraction, f"{name} -> {' '.join(products)} differs from its conjugate"


def check_looks() -> None:
    looks = [look for species in SPECIES for look in (species.look, species.anti) if look]
    for column in zip(*looks, strict=True):
        repeated = sorted({value for value in column if column.count(value) > 1})
        assert not repeated, f"used twice: {repeated}"


def plain(number: float) -> str:
    return f"{Decimal(f'{number:.12g}'):f}"


def entry(species: Species, figures: Figures, channels: list[Channel]) -> dict[str, object]:
    result: dict[str, object] = {"pdg": species.code}
    for prefix, look in (("", species.look), ("anti_", species.anti)):
        if look:
            result |= {
                f"{prefix}name": look.name,
                f"{prefix}symbol": look.symbol,
                f"{prefix}label": look.label,
            }
    result |= {
        "mass": f"{plain(figures.mass)} MeV/c^2",
        "charge": f"{figures.charge} e",
        "spin": figures.spin,
    }
    if figures.lifetime is not None:
        result["lifetime"] = figures.lifetime
    result |= {number: species.numbers[number] for number in NUMBERS if species.numbers.get(number)}
    if species.look.name.startswith("nu_"):
        result["intangible"] = True
    result["color"] = species.look.color
    if species.anti:
        result["anti_color"] = species.anti.color
    if channels:
        result["decays"] = [" ".join((plain(fraction), *products)) for fraction, products in channels]
    return result


def source(database: Database) -> str:
    return (
        f"Particle Data Group, Review of Particle Physics, {database.info('edition')} edition "
        f"({database.info('citation').rpartition('), ')[2]}), licensed under {database.info('license')}. "
        "Changes: decay modes were selected, split by charge, flavour or isospin, and rescaled by at most "
        f"{LARGEST_RESCALE:.1%} to sum to 1; J/psi modes measured with a K_S beside a charged kaon are given "
        "with a K0 at twice the fraction. Channels that end in 'pions' are modelled, not measured. "
        "Exceptions: the deuteron and alpha masses are from CODATA 2022; the Higgs boson's width and "
        "branching fractions are Standard Model predictions of the LHC Higgs working group."
    )


def main() -> None:
    database = Database()
    check_looks()
    figures = {name: read_figures(database, species) for name, species in BY_NAME.items()}
    entries = []
    for name, species in BY_NAME.items():
        channels = read_channels(database, name)
        check_species(species, channels, figures)
        entries.append(entry(species, figures[name], channels))
    text = json.dumps({"source": source(database), "species": entries}, ensure_ascii=False, indent=1)
    Path(__file__).with_name("catalogue.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
