"""Shares out what the listed channels leave over, among channels that end in "pions".

The named products carry the flavour of the dominant quark transition, and the engine adds the pions. Heavier
hadrons that the catalogue lacks (D*, D_s, K*, charmed baryons) are stood in for by its D mesons and kaons.
"""

from collections.abc import Callable

from database import Database
from measured import Channel, channel, total
from species import BY_NAME, conjugate, resolve

Shares = dict[str, float]
Fraction = Callable[[str], float]

# Isospin makes the charged and the neutral meson equally likely.
KAONS = {"K+": 0.5, "K0": 0.5}
B_MESONS = {"B+": 0.5, "B0": 0.5}
NUCLEONS = {"p": 0.5, "n": 0.5}

# From the same predictions as the Higgs boson's listed channels. What remains is g g and a trace of s sbar.
HIGGS_TO_BOTTOM = 0.5809
HIGGS_TO_CHARM = 0.02884


def _anti(shares: Shares) -> Shares:
    return {conjugate(name): share for name, share in shares.items()}


def _spread(fraction: float, *factors: Shares) -> list[Channel]:
    """One channel for each way to pick a product from every factor, with the fraction split by weight."""
    picks = {"": fraction}
    for factor in factors:
        weight = sum(factor.values())
        picks = {f"{a} {b}": x * y / weight for a, x in picks.items() for b, y in factor.items()}
    return [channel(share, f"{products} pions") for products, share in picks.items() if share > 0]


def _pair(fraction: float, shares: Shares) -> list[Channel]:
    return _spread(fraction, shares, _anti(shares))


def _count(channels: list[Channel], *names: str) -> float:
    """The mean number of the named products per decay."""
    return sum(fraction * products.count(name) for fraction, products in channels for name in names)


def _carrying(channels: list[Channel], test: Callable[[str], bool]) -> float:
    return total([listed for listed in channels if any(map(test, listed.products))])


def _d_mesons(database: Database) -> Shares:
    """Charm favours the D0, since most D* decay to it. Z decays give the ratio."""
    node = BY_NAME["Z"].node
    return {"D0": database.fraction(node, "(D0/Dbar0) X"), "D+": database.fraction(node, "D()+- X")}


def _tau(fraction: Fraction, listed: list[Channel]) -> list[Channel]:
    net_strangeness = _count(listed, "K-", "anti-K0") - _count(listed, "K+", "K0")
    return _spread(fraction("X- (S=-1) nu_tau") - net_strangeness, _anti(KAONS), {"nu_tau": 1})


def _w(fraction: Fraction, d_mesons: Shares) -> list[Channel]:
    strange = fraction("c sbar")
    return _spread(strange, d_mesons, KAONS) + _spread(fraction("c X") - strange, d_mesons)


def _z(fraction: Fraction, d_mesons: Shares) -> list[Channel]:
    bottom = fraction("b bbar")
    strange = (3 * fraction("(d dbar + s sbar + b bbar)/3") - bottom) / 2
    return _pair(bottom, B_MESONS) + _pair(fraction("c cbar"), d_mesons) + _pair(strange, KAONS)


def _j_psi(fraction: Fraction, listed: list[Channel]) -> list[Channel]:
    radiative = _spread(fraction("gamma g g") - _carrying(listed, lambda name: name == "gamma"), {"gamma": 1})
    # No inclusive kaon or baryon rates are listed, so the rest has them as often as the known hadronic modes.
    hadronic = [known for known in listed if not {"gamma", "e-", "mu-"} & set(known.products)]
    scale = (1 - total(listed + radiative)) / total(hadronic)
    kaons = _carrying(hadronic, lambda name: "K" in name)
    baryons = _carrying(hadronic, lambda name: "baryon" in resolve(name)[0].numbers)
    return radiative + _pair(scale * kaons, KAONS) + _pair(scale * baryons, NUCLEONS)


def _missing_kaons(fraction: Fraction, known: list[Channel]) -> Shares:
    """How far a D meson's channels fall short of its inclusive kaon rates, taking K_L to equal K_S."""
    neutral = fraction("K0S anything") - _count(known, "anti-K0") / 2
    return {
        "K-": max(0, fraction("K- anything") - _count(known, "K-")),
        "K_S": max(0, neutral - _count(known, "K_S")),
        "K_L": max(0, neutral - _count(known, "K_L")),
    }


def _d(fraction: Fraction, listed: list[Channel], electrons: str) -> list[Channel]:
    kaons = _missing_kaons(fraction, listed)
    strange = {"K-": kaons["K-"], "anti-K0": kaons["K_S"] + kaons["K_L"]}
    channels = []
    for lepton, inclusive in (("e", electrons), ("mu", "mu+ anything")):
        # The D0's exclusive electron modes already exceed their inclusive rate, and then nothing is added.
        missing = fraction(inclusive) - _count(listed, f"{lepton}+")
        channels += _spread(missing, strange, {f"{lepton}+ nu_{lepton}": 1})
    # Far more modes are measured with a K_S than with a K_L, so most of the rest has a K_L.
    known = listed + channels
    kaons = _missing_kaons(fraction, known)
    return channels + _spread(min(1 - total(known), sum(kaons.values())), kaons)


def _b(fraction: Fraction, listed: list[Channel], d_mesons: Shares, taus: float) -> list[Channel]:
    anticharm = {"anti-D0": fraction("Dbar0 X"), "D-": fraction("D- X")}
    light = fraction("lepton+ nu_lepton X")
    channels = []
    for lepton, inclusive in (("e", light), ("mu", light), ("tau", taus)):
        missing = inclusive - _count(listed, f"{lepton}+")
        channels += _spread(missing, anticharm, {f"{lepton}+ nu_{lepton}": 1})
    # A charm quark beside the usual antiquark marks the transition bbar -> cbar c sbar.
    channels += _spread(fraction("c X") - _count(listed, "D0", "D+", "J/psi"), anticharm, d_mesons, KAONS)
    return channels + _spread(1 - total(listed + channels), anticharm)


def modelled_channels(database: Database, parent: str, listed: list[Channel]) -> list[Channel]:
    """The channels that bring the listed ones to 1. Empty if the species' listed channels are complete."""

    def fraction(mode: str) -> float:
        return database.fraction(BY_NAME[parent].node, mode)

    d_mesons = _d_mesons(database)
    match parent:
        case "tau-":
            channels = _tau(fraction, listed)
        case "W+":
            channels = _w(fraction, d_mesons)
        case "Z":
            channels = _z(fraction, d_mesons)
        case "H":
            channels = _pair(HIGGS_TO_BOTTOM, B_MESONS) + _pair(HIGGS_TO_CHARM, d_mesons)
        case "J/psi":
            channels = _j_psi(fraction, listed)
        case "D0":
            channels = _d(fraction, listed, "e+ anything")
        case "D+":
            channels = _d(fraction, listed, "e+ semileptonic")
        case "B+" | "B0":
            # Only the B+ has an inclusive tau rate, and the spectator quark hardly changes it.
            taus = database.fraction(BY_NAME["B+"].node, "tau+ nu_tau X")
            channels = _b(fraction, listed, d_mesons, taus)
        case _:
            return []
    # Whatever is still left went to light quarks or gluons.
    light = 1 - total(listed + channels)
    assert light > -1e-12, f"the channels of {parent} exceed 1 by {-light}"
    if light > 1e-12:
        channels.append(channel(light, "nu_tau pions" if parent == "tau-" else "pions"))
    return channels
