"""Checks that no folder includes one above it, that ui has no cycle, and that no folder is crowded."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
MOST_FILES = 40

KIT = {"core/base", "core/numerics", "core/model", "core/api"}
RUN = KIT | {"core/analysis", "core/engine", "core/io", "core/run"}
# What each part may include besides itself. The longest prefix of a file's path counts.
ALLOWED = {
    "core/base": set(),
    "core/numerics": {"core/base"},
    "core/model": {"core/base", "core/numerics"},
    "core/api": KIT,
    "core/analysis": KIT,
    "core/engine": KIT | {"core/analysis"},
    "core/io": KIT,
    "core/run": RUN,
    "core/document": RUN,
    "plugins": KIT,
    "plugins/fields": KIT | {"core/io"},
    "plugins/formats": KIT | {"core/io"},
    "ui": RUN | {"core/document"},
    "app": RUN,
    "app/window": RUN | {"core/document", "ui", "app"},
}


def part_of(path: str) -> str:
    return max((part for part in ALLOWED if path.startswith(part + "/")), key=len, default=path)


def faults() -> Iterator[str]:
    tops = ("app", "core", "plugins", "ui")
    sources = sorted(
        path for top in tops for path in (ROOT / top).rglob("*") if path.suffix in (".h", ".cpp")
    )
    ui_needs: defaultdict[str, set[str]] = defaultdict(set)
    for source in sources:
        name = source.relative_to(ROOT).as_posix()
        part = part_of(name)
        for included in re.findall(
            rf'^#include "((?:{"|".join(tops)})/.+)"', source.read_text(), re.MULTILINE
        ):
            if part_of(included) not in ALLOWED[part] | {part}:
                yield f"{name} may not include {included}"
            if part == part_of(included) == "ui" and Path(name).parent != Path(included).parent:
                ui_needs[Path(name).parent.name].add(Path(included).parent.name)

    yield from (f"ui/{folder} includes ui/window" for folder, needs in ui_needs.items() if "window" in needs)
    try:
        TopologicalSorter(ui_needs).prepare()
    except CycleError as cycle:
        yield f"ui has a cycle: {' <- '.join(cycle.args[1])}"
    for folder, count in Counter(source.parent for source in sources).items():
        if count > MOST_FILES:
            yield f"{folder.relative_to(ROOT)} holds {count} files; split it"


if __name__ == "__main__":
    found = list(faults())
    print(*found, f"layers: {len(found)} faults", sep="\n")
    sys.exit(1 if found else 0)
