"""Fuzzes each parser for a while, and prints a table. Fails if any input is a fault.

What a target has learnt stays in BUILD/fuzz/corpus, and faults land in BUILD/fuzz/faults. To
repeat one: FORMWRIGHT_FUZZ=TARGET BUILD/bin/formwright-fuzz FILE
"""
import argparse
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

LIMITS = ["-timeout=60", "-rss_limit_mb=6000", "-malloc_limit_mb=2100", "-max_len=65536"]

# Numbers at the edges of their types, which changing single bytes of a text seldom makes.
EDGES = ["-1", "0", "64", "256", "65536", "2147483647", "-2147483648", "4294967295",
         "9223372036854775807", "1e12", "1e38", "1e308", "1e-45", "1e-320", "nan", "inf", "null"]


def last_number(pattern: str, log: str) -> int:
    return int((re.findall(pattern, log) or ["0"])[-1])


def processor_seconds(pid: int) -> float:
    after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    user, system = after_name[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def stop_after(process: subprocess.Popen[bytes], seconds: int) -> float:
    """Counts processor time, so that a busy machine does not cut the search short."""
    busy = 0.0
    while process.poll() is None:
        busy = processor_seconds(process.pid)
        if busy >= seconds:
            process.send_signal(signal.SIGUSR1)
        time.sleep(1)
    return busy


def fuzz(build: Path, target: str, seconds: int) -> bool:
    folder = build / "fuzz"
    log = folder / f"{target}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [str(build / "bin/formwright-fuzz"), str(folder / "corpus" / target), *LIMITS,
             f"-artifact_prefix={folder}/faults/{target}-", f"-dict={folder}/edges.dict",
             "-print_final_stats=1"],
            env={**os.environ, "FORMWRIGHT_FUZZ": target, "UBSAN_OPTIONS": "print_stacktrace=1"},
            stdout=output, stderr=output)
    busy = stop_after(process, seconds)
    status = process.returncode
    text = log.read_text(errors="replace")
    inputs = last_number(r"number_of_executed_units: (\d+)", text)
    edges = last_number(r" cov: (\d+)", text)
    verdict = "none" if status == 0 else f"see {log}"
    print(f"{target:14}{busy:8.0f}{inputs:12,}{edges:8,}  {verdict}", flush=True)
    return status == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("targets", nargs="*", help="all of them if none is named")
    parser.add_argument("--seconds", type=int, default=600, help="of processor time, for each")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    options = parser.parse_intermixed_args()

    corpus = options.build / "fuzz/corpus"
    (options.build / "fuzz/faults").mkdir(parents=True, exist_ok=True)
    (options.build / "fuzz/edges.dict").write_text("".join(f'"{word}"\n' for word in EDGES))
    subprocess.run([options.build / "bin/formwright-fuzz", "seeds", corpus], check=True)
    known = sorted(path.name for path in corpus.iterdir())
    if unknown := set(options.targets) - set(known):
        parser.error(f"there is no target {unknown.pop()}; there are {', '.join(known)}")
    print(f"{'Target':14}{'CPU s':>8}{'Inputs':>12}{'Edges':>8}  Fault", flush=True)
    with ThreadPoolExecutor(options.jobs) as pool:
        passes = list(pool.map(lambda target: fuzz(options.build, target, options.seconds),
                               options.targets or known))
    return 0 if all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
