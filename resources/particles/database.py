"""Reads figures from the SQLite file that the Particle Data Group ships in its `pdg` package."""

import importlib.resources
import math
import re
import sqlite3

HBAR = 6.582119569e-22  # MeV s
# Energies become MeV and times stay in seconds.
UNITS = {"keV": 1e-3, "MeV": 1.0, "GeV": 1e3, "s": 1.0}


def _from_text(text: str) -> float:
    """The value of an entry given only as "~100E-2", "114 TO 117 TO 120" or "(0.55 -- 0.65) E-2"."""
    digits, _, exponent = text.partition("E")
    numbers = [float(number) for number in re.findall(r"[\d.]+", digits)]
    middle = numbers[1] if len(numbers) == 3 else sum(numbers) / len(numbers)
    return middle * 10.0 ** int(exponent or 0)


class Database:
    """Values of the summary tables. A limit is never returned as a value."""

    def __init__(self) -> None:
        # The package's own interface has no mass or width for the Delta, so the tables are read directly.
        path = importlib.resources.files("pdg") / "pdg.sqlite"
        self._connection = sqlite3.connect(f"file:{path}?mode=ro", uri=True)

    def info(self, name: str) -> str:
        return str(
            self._connection.execute("SELECT value FROM pdginfo WHERE name = ?", (name,)).fetchone()[0]
        )

    def charge_and_spin(self, code: int) -> tuple[int, float]:
        charge, spin = self._connection.execute(
            "SELECT charge, quantum_j FROM pdgparticle WHERE mcid = ?", (code,)
        ).fetchone()
        numerator, _, denominator = spin.partition("/")
        return round(charge), int(numerator) / int(denominator or 1)

    def quantity(self, identifier: str) -> float:
        """A mass, width or mean life, cut at the second digit of its uncertainty."""
        value, error, unit = self._summary(identifier)
        value, error = value * UNITS[unit], error * UNITS[unit]
        return round(value, 1 - math.floor(math.log10(error))) if error else value

    def fraction(self, node: str, mode: str) -> float:
        """The branching fraction of the mode that the listing `node` spells as `mode`."""
        rows = self._connection.execute(
            "SELECT pdgid, description FROM pdgid WHERE pdgid LIKE ? AND data_type LIKE 'BF%'", (f"{node}.%",)
        )
        found = [key for key, text in rows if text.partition("-->")[2].split() == mode.split()]
        assert len(found) == 1, f"{node} has {len(found)} modes spelt '{mode}'"
        return self._summary(found[0])[0]

    def _summary(self, identifier: str) -> tuple[float, float, str]:
        row = self._connection.execute(
            "SELECT value, value_text, error_positive, unit_text, limit_type FROM pdgdata"
            " WHERE pdgid = ? AND in_summary_table ORDER BY sort",
            (identifier,),
        ).fetchone()
        assert row, f"{identifier} is not in the summary tables"
        value, text, error, unit, limit = row
        assert limit not in ("U", "L"), f"{identifier} is only a limit"
        return _from_text(text) if value is None else value, error or 0.0, unit
