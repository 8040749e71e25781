"""Runs clang-tidy on every source that it has not passed yet.

A file is not checked again until it, a header of ours that it includes, its compiler flags, the
configuration or clang-tidy itself has changed. Most of a file's time goes to Qt's and Eigen's
headers, so files with the same flags are checked together, as one translation unit.
"""
import hashlib
import json
import os
import re
import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from project import ROOT, files_read_by, run, sources

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "formwright" / "lint"
BATCH_SIZE = 16


@dataclass
class Batch:
    flags: list[str]
    stamps: dict[str, Path] = field(default_factory=dict)  # By source.
    names: set[str] = field(default_factory=set)

    def only(self, paths: list[str]) -> "Batch":
        return Batch(self.flags, {path: self.stamps[path] for path in paths})


def tidy_flags() -> dict[str, list[str]]:
    """Each source's flags, without GCC's precompiled header, which clang cannot read."""
    flags = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        command = re.sub(r" -include \S+| -o \S+| -c \S+| -Werror", "", entry["command"])
        words = shlex.split(command)[1:]
        if "<CGAL/" in Path(entry["file"]).read_text():
            # CGAL 5.5 has faults in members that nothing calls, which Clang 22 would report.
            words += ["-fdelayed-template-parsing", "-Wno-delayed-template-parsing-in-cxx20"]
        flags[os.path.relpath(entry["file"], ROOT)] = words
    return flags


def stamp_of(path: str, flags: list[str], setup: str) -> Path:
    digest = hashlib.sha256((setup + " ".join(flags)).replace(str(ROOT), "").encode())
    for name in sorted(files_read_by(path)):
        digest.update(name.encode() + (ROOT / name).read_bytes())
    return CACHE / digest.hexdigest()


def declared_names(path: str) -> set[str]:
    """Roughly, what the file declares outside any class or function."""
    pattern = r"^(?:struct|class|enum class|enum) (\w+)|^\w[^(=\n]* [*&]?(\w+)(?:\(| =|\{)"
    return {"".join(match) for match in re.findall(pattern, (ROOT / path).read_text(), re.M)}


def batches_to_check(flags: dict[str, list[str]], setup: str) -> list[Batch]:
    batches: list[Batch] = []
    for path in sources(".cpp"):
        if path not in flags or (stamp := stamp_of(path, flags[path], setup)).exists():
            continue
        names = declared_names(path)
        batch = next((each for each in batches if each.flags == flags[path]
                      and len(each.stamps) < BATCH_SIZE and not each.names & names), None)
        if batch is None:
            batches.append(batch := Batch(flags[path]))
        batch.stamps[path] = stamp
        batch.names |= names
    return sorted(batches, key=lambda each: -len(each.stamps))


def check(batch: Batch) -> bool:
    paths = list(batch.stamps)
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{ROOT / path}"\n' for path in paths)
        unit.flush()
        passed, output = run("clang-tidy-22", "--quiet", "--config-file=.clang-tidy",
                             unit.name, "--", "-include", "cmake/boost_enums.h", *batch.flags)
    if "[clang-diagnostic-error]" in output and len(paths) > 1:
        # Private names of two files clash, so those files are parted.
        clashing = [path for path in paths if re.search(re.escape(path) + r":[\d:]+ error", output)]
        apart = clashing if 0 < len(clashing) < len(paths) else paths[::2]
        rest = [path for path in paths if path not in apart]
        return all([check(batch.only(apart)), check(batch.only(rest))])
    if passed:
        for stamp in batch.stamps.values():
            stamp.touch()
    else:
        print(output, flush=True)
    return passed


def tidy_all() -> bool:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = run("clang-tidy-22", "--version")[1] + (ROOT / ".clang-tidy").read_text()
    flags = tidy_flags()
    unbuilt = [path for path in sources(".cpp") if path not in flags]
    for path in unbuilt:
        print(f"{path}: no target builds it, so it cannot be checked")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(check, batches_to_check(flags, setup)))
    return all(results) and not unbuilt
