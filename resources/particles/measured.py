"""Turns the chosen modes of the database into channels between the catalogue's species."""

import re
from typing import NamedTuple

from database import Database
from modes import MODES
from species import BY_NAME, conjugate, resolve


class Channel(NamedTuple):
    fraction: float
    products: tuple[str, ...]


def channel(fraction: float, products: str) -> Channel:
    return Channel(fraction, tuple(products.split()))


def total(channels: list[Channel]) -> float:
    return sum(fraction for fraction, _ in channels)


# The database names an antibaryon by its own charge, the catalogue by the charge of its baryon.
SPELLINGS = {
    "K0S": "K_S",
    "K0L": "K_L",
    "Kbar0": "anti-K0",
    "Dbar0": "anti-D0",
    "J/psi(1S)": "J/psi",
    "pbar": "anti-p",
    "nbar": "anti-n",
    "Lambdabar": "anti-Lambda",
    "Sigmabar-": "anti-Sigma+",
    "Sigmabar0": "anti-Sigma0",
    "Xibar0": "anti-Xi0",
    "Xibar+": "anti-Xi-",
    "nubar_e": "anti-nu_e",
    "nubar_mu": "anti-nu_mu",
}

# Standard Model predictions of the LHC Higgs working group for a mass of 125.09 GeV (CERN Yellow Report 4).
# The database has only rates relative to these, or fractions too rough to sum to 1.
HIGGS = {
    "W+ W-": 0.2152,
    "tau+ tau-": 0.06256,
    "Z Z": 0.02641,
    "gamma gamma": 2.270e-3,
    "Z gamma": 1.541e-3,
    "mu+ mu-": 2.171e-4,
}

# Squared Clebsch-Gordan coefficients for isospin 3/2 -> 1/2 + 1.
DELTA_SHARES = {
    "Delta++": {"p pi+": 1.0},
    "Delta+": {"p pi0": 2 / 3, "n pi+": 1 / 3},
    "Delta0": {"n pi0": 2 / 3, "p pi-": 1 / 3},
    "Delta-": {"n pi-": 1.0},
}


def _products(mode: str) -> tuple[str, ...]:
    """The catalogue's names for one final state, with multiples such as "2(pi+ pi-) 3pi0" written out."""
    mode = re.sub(r"\((ex\..*|DE|gamma)\)|^rho pi \+", "", mode)
    mode = re.sub(r"(\d)\((.*?)\)", lambda match: f"{match[2]} " * int(match[1]), mode)
    mode = re.sub(r"(?<!\S)(\d) ?(\S+)", lambda match: f"{match[2]} " * int(match[1]), mode)
    names = [SPELLINGS.get(word, word) for word in mode.split()]
    # Sums over both charges, and the W's modes, leave it to the charged lepton to say which neutrino it is.
    if not any(name.startswith("anti-nu") for name in names) and names[-1] in ("nu", "nu_e", "nu_mu"):
        lepton = next(name for name in names if name[:-1] in ("e", "mu", "tau"))
        names[-1] = f"{'anti-' if lepton[-1] == '-' else ''}nu_{lepton[:-1]}"
    return tuple(names)


def _expand(database: Database, parent: str, mode: str) -> list[Channel]:
    species = BY_NAME[parent]
    mode, with_conjugate, _ = mode.partition(" & c.c.")
    fraction = database.fraction(species.node, mode)
    if "lepton" in mode:  # the fraction of each of the two, not of their sum
        return [Channel(fraction, _products(mode.replace("lepton", lepton))) for lepton in ("e", "mu")]
    upper = _products(re.sub(r"([+-])[+-]", r"\1", mode))
    if with_conjugate:
        return [Channel(fraction, upper), Channel(fraction, tuple(map(conjugate, upper)))]
    if "+-" not in mode or species.anti:  # for the rho+, the lower signs belong to the antiparticle
        return [Channel(fraction, upper)]
    return [
        Channel(fraction / 2, upper),
        Channel(fraction / 2, _products(re.sub(r"[+-]([+-])", r"\1", mode))),
    ]


def _with_definite_strangeness(listed: Channel) -> Channel:
    """A strong decay makes a K0 beside a K-, and only the half that turns into a K_S is measured."""
    strangeness = sum(
        sign * kind.numbers.get("strangeness", 0) for kind, sign in map(resolve, listed.products)
    )
    if strangeness == 0:
        return listed
    kaon = "K0" if strangeness < 0 else "anti-K0"
    return Channel(2 * listed.fraction, tuple(kaon if name == "K_S" else name for name in listed.products))


def _delta(database: Database, parent: str) -> list[Channel]:
    node = BY_NAME[parent].node
    strong = database.fraction(node, "N pi")
    channels = [channel(strong * share, products) for products, share in DELTA_SHARES[parent].items()]
    if parent == "Delta+":
        channels += [channel(database.fraction(node, "N gamma"), "p gamma")]
        channels += [channel(database.fraction(node, "p e+ e-"), "p e+ e-")]
    if parent == "Delta0":
        channels += [channel(database.fraction(node, "N gamma"), "n gamma")]
    return channels


def listed_channels(database: Database, parent: str) -> list[Channel]:
    """The exclusive channels of a species, with their fractions as published. Empty if it is stable."""
    if parent == "K0":
        return [channel(0.5, "K_S"), channel(0.5, "K_L")]
    if parent == "H":
        return [channel(fraction, products) for products, fraction in HIGGS.items()]
    if parent in DELTA_SHARES:
        return _delta(database, parent)
    if parent not in MODES:
        return []
    modes = [" ".join(mode.split()) for mode in re.split(r",\s", MODES[parent])]
    channels = [listed for mode in modes for listed in _expand(database, parent, mode)]
    if parent == "Z":
        invisible = database.fraction(BY_NAME[parent].node, "invisible")
        channels += [channel(invisible / 3, f"nu_{kind} anti-nu_{kind}") for kind in ("e", "mu", "tau")]
    if parent == "J/psi":
        channels = [_with_definite_strangeness(listed) for listed in channels]
    return channels
