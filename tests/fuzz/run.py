"""Fuzzes each parser for a while, and prints a table. Fails if any input is a fault.

What a target has learnt stays in BUILD/fuzz/corpus, and faults land in BUILD/fuzz/faults. To
repeat one: FORMWRIGHT_FUZZ=TARGET BUILD/bin/formwright-fuzz FILE
"""
import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LIMITS = ["-timeout=60", "-rss_limit_mb=6000", "-malloc_limit_mb=2100", "-max_len=65536"]


def last_number(pattern: str, log: str) -> int:
    return int((re.findall(pattern, log) or ["0"])[-1])


def fuzz(build: Path, target: str, seconds: int) -> bool:
    folder = build / "fuzz"
    log = folder / f"{target}.log"
    with log.open("w") as output:
        status = subprocess.call(
            [str(build / "bin/formwright-fuzz"), str(folder / "corpus" / target), *LIMITS,
             f"-max_total_time={seconds}", f"-artifact_prefix={folder}/faults/{target}-",
             "-print_final_stats=1"],
            env={**os.environ, "FORMWRIGHT_FUZZ": target, "UBSAN_OPTIONS": "print_stacktrace=1"},
            stdout=output, stderr=output)
    text = log.read_text(errors="replace")
    inputs = last_number(r"number_of_executed_units: (\d+)", text)
    edges = last_number(r" cov: (\d+)", text)
    verdict = "none" if status == 0 else f"see {log}"
    print(f"{target:14}{inputs:12,}{edges:8,}  {verdict}", flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="*", help="all of them if none is named")
    parser.add_argument("--seconds", type=int, default=600, help="for each target")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    options = parser.parse_intermixed_args()

    corpus = options.build / "fuzz/corpus"
    (options.build / "fuzz/faults").mkdir(parents=True, exist_ok=True)
    subprocess.run([options.build / "bin/formwright-fuzz", "seeds", corpus], check=True)
    known = sorted(path.name for path in corpus.iterdir())
    if unknown := set(options.targets) - set(known):
        parser.error(f"there is no target {unknown.pop()}; there are {', '.join(known)}")
    print(f"{'Target':14}{'Inputs':>12}{'Edges':>8}  Fault", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        passes = list(pool.map(lambda target: fuzz(options.build, target, options.seconds),
                               options.targets or known))
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
