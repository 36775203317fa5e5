"""Checks that every text of the sources, the presets and the catalogue is translated, with its placeholders.

Usage: translations.py BUILD [--update]. With --update, new texts are first added, for Qt Linguist.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent


def data_texts() -> Iterator[str]:
    for path in sorted((ROOT / "resources/presets").glob("*.json")):
        preset = json.loads(path.read_text())
        yield from (preset[key] for key in ("title", "notes") if preset.get(key))
        yield from (group["title"] for group in preset.get("groups", []))
    for path in (ROOT / "resources/particles").glob("*.json"):
        for species in json.loads(path.read_text())["species"]:
            yield from (species[key] for key in ("label", "anti_label") if species.get(key))


def update(lupdate: str, path: Path, scratch: Path) -> None:
    # lupdate reads no JSON.
    marked = (
        f'QT_TRANSLATE_NOOP("data", {json.dumps(text, ensure_ascii=False)});\n' for text in data_texts()
    )
    (scratch / "data.cpp").write_text("".join(marked))
    sources = ["app", "core", "plugins", "ui", str(scratch / "data.cpp")]
    options = [
        "-I",
        ".",
        "-locations",
        "none",
        "-no-obsolete",
        "-silent",
        "-disable-heuristic",
        "similartext",
    ]
    if path.stem.endswith("_en"):
        options.append("-pluralonly")
    subprocess.run([lupdate, *options, *sources, "-ts", path], cwd=ROOT, check=True, capture_output=True)


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[1-9n]", text))


def faults(path: Path) -> Iterator[str]:
    for context in ElementTree.parse(path).iter("context"):
        name = context.findtext("name", "")
        if name not in ("data", "Text") and not name.startswith("corpuscle::"):
            yield f"lupdate did not find the class {name}, so its texts would stay untranslated"
        for message in context.iter("message"):
            source, translation = message.findtext("source", ""), message.findall("translation")[0]
            texts = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            if translation.get("type") == "unfinished" or not all(texts):
                yield f"not translated: {source!r}"
            elif any(placeholders(text) != placeholders(source) for text in texts):
                yield f"other placeholders: {source!r}"


def main() -> int:
    lupdate = (Path(sys.argv[1]) / "lupdate.txt").read_text()
    found = []
    with tempfile.TemporaryDirectory() as scratch:
        for original in sorted((ROOT / "translations").glob("*.ts")):
            path = original if "--update" in sys.argv else Path(shutil.copy(original, scratch))
            update(lupdate, path, Path(scratch))
            found += [f"{original.name}: {fault}" for fault in faults(path)]
    print(*found[:40], f"translations: {len(found)} faults", sep="\n")
    return 1 if found and "--update" not in sys.argv else 0


if __name__ == "__main__":
    sys.exit(main())
