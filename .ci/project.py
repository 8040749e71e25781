"""The project's sources, and running tools on them."""
import functools
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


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
    folders = [".ci", "app", "geometry", "model", "tests", "translations", "widgets"]
    return sorted(str(path.relative_to(ROOT)) for folder in folders
                  for path in (ROOT / folder).rglob("*") if path.suffix in suffixes)


@functools.cache
def includes(path: str) -> list[str]:
    return re.findall(r'^#include [<"](.+)[>"]', (ROOT / path).read_text(), re.MULTILINE)


@functools.cache
def files_read_by(path: str) -> frozenset[str]:
    ours = (files_read_by(name) for name in includes(path) if (ROOT / name).is_file())
    return frozenset([path]).union(*ours)
