"""The species of the catalogue: what they are called, how they look and which numbers they carry."""

from dataclasses import dataclass
from typing import NamedTuple

BAR = "\N{COMBINING MACRON}"
# DejaVu Sans draws a macron into the top of a Greek capital, where it vanishes. This bar stands clear, and
# reaches over the charge that follows.
WIDE_BAR = "\N{COMBINING DOUBLE MACRON}"
NUMBERS = ("baryon", "electron_number", "muon_number", "tau_number", "strangeness", "charm", "bottom")


class Look(NamedTuple):
    name: str
    symbol: str
    label: str
    color: str


@dataclass(frozen=True)
class Species:
    code: int
    node: str  # its listing in the database; empty where no figure is read from there
    look: Look
    anti: Look | None
    numbers: dict[str, int]


def _neutral(code: int, node: str, name: str, symbol: str, label: str, color: str) -> Species:
    return Species(code, node, Look(name, symbol, label, color), None, {})


def _lepton(code: int, node: str, stem: str, letter: str, labels: str, colors: str, number: str) -> Species:
    (label, anti_label), (color, anti_color) = labels.split(), colors.split()
    look = Look(f"{stem}-", f"{letter}⁻", label, color)
    return Species(code, node, look, Look(f"{stem}+", f"{letter}⁺", anti_label, anti_color), {number: 1})


def _neutrino(code: int, stem: str, index: str, flavour: str, colors: str) -> Species:
    color, anti_color = colors.split()
    look = Look(f"nu_{stem}", f"ν{index}", f"{flavour} neutrino", color)
    anti = Look(f"anti-nu_{stem}", f"ν{BAR}{index}", f"{flavour} antineutrino", anti_color)
    return Species(code, "", look, anti, {f"{flavour}_number": 1})


def _charged(code: int, node: str, stem: str, letter: str, noun: str, colors: str, **numbers: int) -> Species:
    color, anti_color = colors.split()
    look = Look(f"{stem}+", f"{letter}⁺", f"positive {noun}", color)
    return Species(code, node, look, Look(f"{stem}-", f"{letter}⁻", f"negative {noun}", anti_color), numbers)


def _barred(code: int, node: str, name: str, symbol: str, label: str, colors: str, **numbers: int) -> Species:
    color, anti_color = colors.split()
    bar = WIDE_BAR if symbol[0] in "ΛΣΞΩΔ" else BAR
    anti_symbol = symbol[0] + bar + symbol[1:].translate(str.maketrans("⁺⁻", "⁻⁺"))
    words = [{"positive": "negative", "negative": "positive"}.get(word, word) for word in label.split()]
    noun = next(
        i for i, word in enumerate(words) if word not in ("doubly", "positive", "negative", "neutral")
    )
    words[noun] = ("anti-" if words[noun].isupper() else "anti") + words[noun]
    anti = Look(f"anti-{name}", anti_symbol, " ".join(words), anti_color)
    return Species(code, node, Look(name, symbol, label, color), anti, numbers)


def _baryon(code: int, node: str, name: str, symbol: str, label: str, colors: str) -> Species:
    # The first three digits of a baryon's code are its quarks, and 3 is the strange one.
    return _barred(code, node, name, symbol, label, colors, baryon=1, strangeness=-str(code)[:3].count("3"))


# Leptons are blue to violet, mesons green, baryons red to orange and their antiparticles pink, heavy bosons
# gold. The common species also differ in lightness, which is what colour-blind eyes can still tell apart.
SPECIES = (
    _lepton(11, "S003", "e", "e", "electron positron", "#3284c5 #44baf2", "electron_number"),
    _lepton(13, "S004", "mu", "μ", "muon antimuon", "#9832fd #9b81ff", "muon_number"),
    _lepton(15, "S035", "tau", "τ", "tau antitau", "#5a78c8 #8fb4e0", "tau_number"),
    _neutrino(12, "e", "ₑ", "electron", "#7f9a88 #93a898"),
    _neutrino(14, "mu", "μ", "muon", "#76948c #8aa5a0"),
    _neutrino(16, "tau", "τ", "tau", "#88977a #9ba68e"),
    _neutral(22, "", "gamma", "γ", "photon", "#e8d670"),
    _neutral(21, "", "g", "g", "gluon", "#b5a67a"),
    _charged(24, "S043", "W", "W", "W boson", "#d9ac1e #ad8a1c"),
    _neutral(23, "S044", "Z", "Z", "Z boson", "#c7bb3a"),
    _neutral(25, "S126", "H", "H", "Higgs boson", "#f2c200"),
    _charged(211, "S008", "pi", "π", "pion", "#9fc015 #14b08c"),
    _neutral(111, "S009", "pi0", "π⁰", "neutral pion", "#5cd65c"),
    _charged(321, "S010", "K", "K", "kaon", "#258036 #8cdabd", strangeness=1),
    _barred(311, "S011", "K0", "K⁰", "neutral kaon", "#86b85c #5f9e5a", strangeness=1),
    _neutral(310, "S012", "K_S", "K⁰ₛ", "short-lived kaon", "#a3c94f"),
    _neutral(130, "S013", "K_L", "K⁰ₗ", "long-lived kaon", "#6c9a38"),
    _neutral(221, "S014", "eta", "η", "eta meson", "#62c49a"),
    _neutral(113, "M009", "rho0", "ρ⁰", "neutral rho meson", "#57b876"),
    _charged(213, "M009", "rho", "ρ", "rho meson", "#6fd07f #3a9e6e"),
    _neutral(223, "M001", "omega", "ω", "omega meson", "#45b8a0"),
    _neutral(333, "M004", "phi", "φ", "phi meson", "#97bf6e"),
    _neutral(443, "M070", "J/psi", "J/ψ", "J/psi meson", "#12cfa0"),
    _barred(421, "S032", "D0", "D⁰", "neutral D meson", "#3cc2ac #2a968a", charm=1),
    _charged(411, "S031", "D", "D", "D meson", "#58d4bb #1c8a78", charm=1),
    _charged(521, "S041", "B", "B", "B meson", "#7ccf2a #4c9420", bottom=1),
    _barred(511, "S042", "B0", "B⁰", "neutral B meson", "#62bd3c #3f8f35", bottom=1),
    _baryon(2212, "S016", "p", "p", "proton", "#e5181b #af508c"),
    _baryon(2112, "S017", "n", "n", "neutron", "#c08d4e #fd7bbd"),
    _baryon(3122, "S018", "Lambda", "Λ⁰", "lambda", "#e8743b #d9709f"),
    _baryon(3222, "S019", "Sigma+", "Σ⁺", "positive sigma", "#f2705e #ee7fc0"),
    _baryon(3212, "S021", "Sigma0", "Σ⁰", "neutral sigma", "#e08a70 #d98fb8"),
    _baryon(3112, "S020", "Sigma-", "Σ⁻", "negative sigma", "#cc5a48 #c45c9c"),
    _baryon(3322, "S023", "Xi0", "Ξ⁰", "neutral xi", "#d98c4f #cf86c4"),
    _baryon(3312, "S022", "Xi-", "Ξ⁻", "negative xi", "#c46e2b #b862b0"),
    _baryon(3334, "S024", "Omega-", "Ω⁻", "negative omega baryon", "#ff8214 #e060d8"),
    _baryon(2224, "B033", "Delta++", "Δ⁺⁺", "doubly positive delta", "#ff5c5c #ff66a3"),
    _baryon(2214, "B033", "Delta+", "Δ⁺", "positive delta", "#f27d7d #f283ad"),
    _baryon(2114, "B033", "Delta0", "Δ⁰", "neutral delta", "#d98f87 #d993ab"),
    _baryon(1114, "B033", "Delta-", "Δ⁻", "negative delta", "#c26262 #bf6488"),
    _barred(1000010020, "", "deuteron", "d", "deuteron", "#d9643a #d1568a", baryon=2),
    _barred(1000020040, "", "alpha", "α", "alpha particle", "#ffa978 #f59ad9", baryon=4),
)

BY_NAME = {species.look.name: species for species in SPECIES}
_OPPOSITE = {species.look.name: (species.anti or species.look).name for species in SPECIES}
_OPPOSITE |= {anti: name for name, anti in _OPPOSITE.items()}


def conjugate(name: str) -> str:
    return name if name == "pions" else _OPPOSITE[name]


def resolve(name: str) -> tuple[Species, int]:
    """The listed species behind a name, and -1 if the name is that of its antiparticle."""
    return (BY_NAME[name], 1) if name in BY_NAME else (BY_NAME[conjugate(name)], -1)
