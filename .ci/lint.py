"""Checks the format, the layers, the translatable text and the scripts, then runs clang-tidy.

A file that clang-tidy passed is not checked again until it, a header of ours that it includes,
its compiler flags, the configuration or clang-tidy itself has changed.
"""
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "formwright" / "lint"
SHELL_SCRIPTS = ["dev", ".ci/run", "translations/extract"]

# What may not be included under a folder, and the one folder inside it that is excepted.
LAYERS = [
    ("geometry/", r"Q[A-Zt]|model/|widgets/|app/", None),
    ("model/", r"QtWidgets|QWidget|Qt3D|widgets/|app/", None),
    ("widgets/", r"app/", None),
    ("widgets/", r"Qt3D", "widgets/viewport/"),
    ("app/", r"Qt3D", None),
    ("app/cli/", r"QtWidgets|QWidget|widgets/", None),
]


def run(*command: str) -> tuple[bool, str]:
    done = subprocess.run(command, cwd=ROOT, text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, check=False)
    return done.returncode == 0, done.stdout


def passes(*command: str) -> bool:
    passed, output = run(*command)
    if not passed:
        print(output, flush=True)
    return passed


def sources(*suffixes: str) -> list[str]:
    folders = [".ci", "app", "geometry", "model", "tests", "widgets"]
    return sorted(str(path.relative_to(ROOT)) for folder in folders
                  for path in (ROOT / folder).rglob("*") if path.suffix in suffixes)


@functools.cache
def includes(path: str) -> list[str]:
    return re.findall(r'^#include [<"](.+)[>"]', (ROOT / path).read_text(), re.MULTILINE)


@functools.cache
def files_read_by(path: str) -> frozenset[str]:
    ours = (files_read_by(name) for name in includes(path) if (ROOT / name).is_file())
    return frozenset([path]).union(*ours)


def keeps_layers() -> bool:
    crossings = [f"{path}: may not include {name}"
                 for path in sources(".cpp", ".h") for folder, banned, exception in LAYERS
                 if path.startswith(folder) and not (exception and path.startswith(exception))
                 for name in includes(path) if re.match(banned, name)]
    print("\n".join(crossings), end="\n" if crossings else "")
    return not crossings


def text_is_extractable() -> bool:
    """lupdate only warns of text that it cannot place, so any output is a failure."""
    with tempfile.TemporaryDirectory() as folder:
        passed, output = run("translations/extract", f"{folder}/formwright_de.ts")
    print(output, end="")
    return passed and not output


def tidy_flags() -> dict[str, list[str]]:
    """Each source's flags, without GCC's precompiled header, which clang cannot read."""
    flags = {}
    for entry in json.loads((ROOT / "build/compile_commands.json").read_text()):
        command = re.sub(r" -include \S+| -o \S+| -c \S+| -Werror", "", entry["command"])
        words = shlex.split(command)[1:]
        flags[os.path.relpath(entry["file"], ROOT)] = words
    return flags


def tidy(path: str, flags: list[str], setup: str) -> bool:
    digest = hashlib.sha256((setup + " ".join(flags).replace(str(ROOT), "")).encode())
    for name in sorted(files_read_by(path)):
        digest.update(name.encode() + (ROOT / name).read_bytes())
    stamp = CACHE / digest.hexdigest()
    if not stamp.exists() and passes("clang-tidy-22", "--quiet", path, "--", *flags):
        stamp.touch()
    return stamp.exists()


def tidy_all() -> bool:
    CACHE.mkdir(parents=True, exist_ok=True)
    setup = run("clang-tidy-22", "--version")[1] + (ROOT / ".clang-tidy").read_text()
    flags = tidy_flags()
    unbuilt = [path for path in sources(".cpp") if path not in flags]
    for path in unbuilt:
        print(f"{path}: no target builds it, so it cannot be checked")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda path: tidy(path, flags[path], setup),
                                [path for path in sources(".cpp") if path in flags]))
    return all(results) and not unbuilt


def main() -> int:
    code = sources(".cpp", ".h")
    if sys.argv[1:] == ["--fix-format"]:
        return 0 if passes("clang-format-22", "-i", *code) else 1
    checks = {
        "clang-format": lambda: passes("clang-format-22", "--dry-run", "--Werror", *code),
        "layers": keeps_layers,
        "translatable text": text_is_extractable,
        "shellcheck": lambda: passes("shellcheck", *SHELL_SCRIPTS),
        "flake8": lambda: passes("flake8", "--max-line-length=100", *sources(".py")),
        "mypy": lambda: passes("mypy", "--strict", *sources(".py")),
        "clang-tidy": tidy_all,
    }
    failed = False
    for name, check in checks.items():
        passed = check()
        failed |= not passed
        print(f"lint: {name} {'passed' if passed else 'FAILED'}", flush=True)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
