#!/usr/bin/env python3
"""Writes the licences of everything that is in the program: `.ci/licences.py TARGET FOLDER`.

It fails if it has no text for a crate's licence.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def output(*command: str) -> str:
    return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def linked_crates(target: str) -> list[dict[str, Any]]:
    """Returns the metadata of each crate whose code can be in the program, other than our own."""
    tree = "cargo tree --locked --edges normal,no-proc-macro --prefix none --format {p} --target"
    linked = {tuple(line.split()[:2]) for line in output(*tree.split(), target).splitlines()}
    metadata = "cargo metadata --locked --format-version 1 --filter-platform"
    crates = json.loads(output(*metadata.split(), target))["packages"]
    return [it for it in crates if it["source"] and (it["name"], "v" + it["version"]) in linked]


def texts(crate: dict[str, Any]) -> list[str]:
    """Returns a crate's own licence files, or the standard text of its licence if it comes with none."""
    source = Path(crate["manifest_path"]).parent
    files = (it for it in sorted(source.rglob("*")) if it.is_file() and it.suffix != ".rs")
    found = [read(file) for file in files if LICENCE_FILE.match(file.name)]
    if found:
        return found
    choices = re.split(" OR |/", crate["license"])
    if "Apache-2.0" in choices:
        return [read(ROOT / "LICENSE-APACHE")]
    if "MIT" in choices:
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return [re.sub("Copyright .*", lambda _: f"Copyright (c) {holders}", read(ROOT / "LICENSE-MIT"), count=1)]
    sys.exit(f"{crate['name']} comes with no text for {crate['license']}")


def write(target: str, folder: Path) -> None:
    """Writes our own licences, the standard library's, and each text of the crates' once."""
    folder.mkdir(parents=True, exist_ok=True)
    for own in ROOT.glob("LICENSE-*"):
        shutil.copy(own, folder)
    sysroot = Path(output("rustc", "--print", "sysroot").strip())
    shutil.copy(sysroot / "share/doc/rust/COPYRIGHT-library.html", folder / "RUST.html")

    users: dict[str, list[str]] = {}
    for crate in linked_crates(target):
        for text in dict.fromkeys(text.strip() for text in texts(crate)):
            users.setdefault(text, []).append(f"{crate['name']} {crate['version']} ({crate['license']})")
    parts = ["The program contains these crates, whose source is on crates.io. Each list is followed by its terms."]
    parts += ["\n".join(["=" * 80, *crates, "", text]) for text, crates in users.items()]
    (folder / "CRATES.txt").write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    write(sys.argv[1], Path(sys.argv[2]))
