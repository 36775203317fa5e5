"""Runs clang-tidy on every source file of a build, on all cores.

Usage: tidy.py BUILD CACHE. A file is skipped if it has passed with the very same inputs before.

Nearly all of clang-tidy's time goes into the headers of Qt and the standard library, so several files are
checked as one. If that fails, each of them is checked alone.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
GROUP_SIZE = 10
# Every test declares the first, and every plugin the second.
RENAMED = ("main", "offer")
# A name that a line declares outside any class or function.
DECLARED = re.compile(r"^\w[\w:<>,&* ]*? (\w+)(?:[({;]| [={:]| final)|, (\w+) = ", re.MULTILINE)


@dataclass
class Source:
    path: Path
    flags: list[str]
    stamp: Path


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@cache
def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def included_files(build: Path) -> dict[Path, list[Path]]:
    """What the compiler read for each source file, from Ninja's records."""
    records = (
        block.splitlines()[1:] for block in output_of("ninja", "-C", build, "-t", "deps").split("\n\n")
    )
    lists = ([Path(os.path.normpath(build / line.strip())) for line in lines] for lines in records if lines)
    return {files[0]: files for files in lists}


def grouped(sources: list[Source]) -> list[list[Source]]:
    """Those of one group are compiled alike, and declare different names."""
    groups: list[tuple[object, set[str], list[Source]]] = []
    for source in sources:
        text = source.path.read_text()
        names = {first or later for first, later in DECLARED.findall(text)} - {"corpuscle", *RENAMED}
        # Highway's kernels include their own file, and some checks spare only a main() of that name.
        alone = re.search(r"foreach_target|int main\(|LLVMFuzzer", text)
        kind = source.path if alone else [flag for flag in source.flags if "_autogen" not in flag]
        for other_kind, taken, members in groups:
            if other_kind == kind and len(members) < GROUP_SIZE and taken.isdisjoint(names):
                taken |= names
                members.append(source)
                break
        else:
            groups.append((kind, names, [source]))
    return [members for _, _, members in groups]


def tidy(path: Path, flags: list[str]) -> subprocess.CompletedProcess[str]:
    command = [TIDY, f"--config-file={ROOT / '.clang-tidy'}", "--quiet", str(path), "--", *flags]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def pass_together(group: list[Source]) -> bool:
    generated = [flag for each in group[1:] for flag in each.flags if "_autogen" in flag]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as joined:
        for index, source in enumerate(group):
            joined.writelines(f"#undef {name}\n#define {name} {name}{index}\n" for name in RENAMED)
            # Pasted and not included, since some checks look only at the main file.
            joined.write(source.path.read_text())
        joined.flush()
        # One file's names would shadow another's. The build has made this check.
        return tidy(Path(joined.name), [*group[0].flags, *generated, "-Wno-shadow"]).returncode == 0


def check(group: list[Source]) -> None:
    together = len(group) > 1 and pass_together(group)
    for source in group:
        if together or (done := tidy(source.path, source.flags)).returncode == 0:
            source.stamp.touch()
        else:
            print(done.stdout or done.stderr, flush=True)


def main() -> int:
    build, passed = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    passed.mkdir(parents=True, exist_ok=True)
    includes = included_files(build)
    setup = output_of(TIDY, "--version") + digest(ROOT / ".clang-tidy")
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): entry["command"] for entry in entries}

    def source_at(path: Path) -> Source:
        flags = commands[path].replace(str(ROOT), "").replace(" -Werror", "")
        inputs = setup + flags + "".join(map(digest, includes[path]))
        words = shlex.split(commands[path])
        return Source(
            path, words[1 : words.index("-o")], passed / hashlib.sha256(inputs.encode()).hexdigest()
        )

    sources = [source_at(path) for path in commands if build not in path.parents]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(check, grouped([source for source in sources if not source.stamp.exists()])))
    clean = sum(source.stamp.exists() for source in sources)
    print(f"clang-tidy: {clean} of {len(sources)} files are clean")
    return 0 if clean == len(sources) else 1


if __name__ == "__main__":
    sys.exit(main())
