"""Measures the editor's start-up and its work when idle, under an X server of its own.

    xvfb-run -a python3 window.py FORMWRIGHT EXAMPLE.fwp
"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

IDLE_SECONDS = 10


def processor_seconds(process: subprocess.Popen[bytes]) -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def start_up(program: str, folder: str) -> float:
    """To a picture of the start page and out again, which is more than starting takes."""
    start = time.perf_counter()
    subprocess.run([program, "--screenshot", f"{folder}/start.png"], check=True)
    return time.perf_counter() - start


def idle_work(program: str, example: str) -> float:
    with subprocess.Popen([program, example]) as process:
        time.sleep(5)
        before = processor_seconds(process)
        time.sleep(IDLE_SECONDS)
        spent = processor_seconds(process) - before
        process.kill()
    return spent


def main(program: str, example: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"):
            os.environ[name] = folder
        seconds = statistics.median(start_up(program, folder) for _ in range(5))
        print(f"{'Start up':24}{1000 * seconds:9.2f} ms   target under 1000 ms:",
              "met" if seconds < 1 else "MISSED")
        work = idle_work(program, example)
        print(f"{'Idle':24}{1000 * work:9.2f} ms of work in {IDLE_SECONDS} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
