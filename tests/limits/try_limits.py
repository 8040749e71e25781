"""Asks the command line for more than each limit of docs/limits.md, with memory and time capped.

    try_limits.py CLI [WORD...]

With words, only the cases whose names hold one of them are tried.
"""
import os
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from limit_cases import CASES, Case

MOST_SECONDS = 60
MOST_BYTES = 2 << 30
EARLIER_OUTPUT = b"what the output held before\n"

# Each thread's stack counts against the cap, so their number must not depend on the machine.
THREADS = 2


@dataclass(frozen=True)
class Outcome:
    status: int
    errors: str
    seconds: float
    mebibytes: float


def run_capped(command: list[str], folder: Path) -> Outcome:
    def set_caps() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        signal.alarm(MOST_SECONDS)  # It outlives exec, and ends the program.

    start = time.monotonic()
    with subprocess.Popen(command, cwd=folder, env={**os.environ, "LC_ALL": "C.UTF-8"},
                          stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE, preexec_fn=set_caps) as process:
        assert process.stderr is not None
        errors = process.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return Outcome(process.returncode, errors, time.monotonic() - start, usage.ru_maxrss / 1024)


def fault_of(case: Case, outcome: Outcome, output: Path) -> str | None:
    if outcome.status == -signal.SIGALRM:
        return f"it took over {MOST_SECONDS} s"
    if outcome.status < 0:
        return f"it was ended by {signal.Signals(-outcome.status).name}"
    if outcome.status not in ((0,) if case.only_warns else (1, 2)):
        return f"its exit status is {outcome.status}"
    if case.message not in outcome.errors:
        return f"it does not say “{case.message}”"
    if case.only_warns:
        return None
    if list(output.parent.iterdir()) != [output] or output.read_bytes() != EARLIER_OUTPUT:
        return "it changed the output or its folder"
    return None


def try_case(program: Path, case: Case) -> tuple[Outcome, str | None]:
    with tempfile.TemporaryDirectory(prefix="formwright-limits-") as scratch:
        # The game's files are also looked for in the folder above a map.
        folder = Path(scratch, "input")
        output = Path(scratch, "output", "result" + case.suffix)
        folder.mkdir()
        output.parent.mkdir()
        output.write_bytes(EARLIER_OUTPUT)
        case.make(folder)
        command = [str(program), "export", *shlex.split(case.arguments),
                   "--threads", str(THREADS), "-o", str(output)]
        outcome = run_capped(command, folder)
        return outcome, fault_of(case, outcome, output)


def main(program: Path, words: list[str]) -> int:
    cases = [case for case in CASES if not words or any(word in case.name for word in words)]
    if not cases:
        print("No case has such a word in its name.", file=sys.stderr)
        return 2
    failures = 0
    for case in cases:
        outcome, fault = try_case(program, case)
        print(f"{case.name:<44}{outcome.seconds:6.1f} s{outcome.mebibytes:7.0f} MiB  "
              + (f"FAILED: {fault}" if fault else "ok"), flush=True)
        if fault:
            failures += 1
            print(f"    export {case.arguments}\n    {outcome.errors.strip()[-500:]}", flush=True)
    print(f"{len(cases) - failures} of {len(cases)} cases hold.")
    return 1 if failures else 0


if __name__ == "__main__":
    if len(sys.argv) < 2:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
