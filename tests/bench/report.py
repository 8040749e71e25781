"""Runs the benchmark program, and prints each median beside its peer and its target."""
import json
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Row:
    work: str
    ours: str
    peer: str | None = None
    times_faster: float | None = None
    under_ms: float | None = None
    under_mib: float | None = None


ROWS = [
    Row("Positions and normals", "PatchSamples/ours", "PatchSamples/de-casteljau", times_faster=8),
    Row("Positions and normals", "PatchSamples/ours", "PatchSamples/opensubdiv"),
    Row("Drag, 1,024 patches", "Drag/1024", under_ms=2),
    Row("Drag, 10,240 patches", "Drag/10240", "Drag/1024", times_faster=1, under_ms=2),
    Row("Adaptive teapot", "Adaptive/teapot", under_ms=5),
    Row("Open a map", "MapOpen/2000", under_ms=500),
    Row("Drag in a map", "MapDrag/2000", under_ms=4),
    Row("Keep quadratic seams", "SeamDrag/quadratic"),
    Row("Keep cubic seams", "SeamDrag/cubic"),
    Row("Keep a map's seams", "SeamDrag/map"),
    Row("Read OBJ", "ObjRead/ours", "ObjRead/tinyobjloader", times_faster=3),
    Row("Write OBJ", "ObjWrite/ours", "ObjWrite/blender", times_faster=5),
    Row("Contour a sphere", "ContourSphere/ours", "ContourSphere/openvdb", times_faster=2),
    Row("Contour a gyroid", "ContourGyroid/ours", "ContourGyroid/openvdb", times_faster=2),
    Row("Relax a sphere", "RelaxSphere/ours", "ContourSphere/openvdb", times_faster=1),
    Row("Relax a gyroid", "RelaxGyroid/ours", "ContourGyroid/openvdb", times_faster=1),
    Row("Voxelize", "Voxelize/ours", "Voxelize/openvdb", times_faster=2),
    *(row for skin in ("Blocks", "Relaxed", "Contoured") for row in (
        Row(f"Dab, {skin.lower()}, 128", f"Dab{skin}/128", under_ms=8),
        Row(f"Dab, {skin.lower()}, 1024", f"Dab{skin}/1024", f"Dab{skin}/128", times_faster=1,
            under_ms=8, under_mib=1e9 / 2**20))),
    Row("128 flat pieces", "FractureFlat/ours", "FractureFlat/blender", times_faster=50),
    Row("128 rough pieces", "FractureRough/ours", "FractureFlat/blender", times_faster=15),
    # With ten times the work, about linear is at most twelve times the time.
    Row("1,280 rough pieces", "FractureRough/pieces", "FractureRough/ours", times_faster=1 / 12),
    Row("200,000 triangles", "FractureRough/triangles", "FractureRough/ours", times_faster=1 / 12),
    Row("Drag a crack's node", "CrackDrag/node", under_ms=30),
    Row("Drag a broken vase", "CrackDrag/vase", under_ms=100),
    Row("100,000 plain paths", "CrawlPlain/ours", "CrawlPlain/blender", times_faster=2),
    Row("A million plain paths", "CrawlPlain/million", "CrawlPlain/ours", times_faster=1 / 12),
    Row("100,000 rich paths", "CrawlRich/ours", under_ms=2000, under_mib=1e9 / 2**20),
    Row("Drag a goal", "CrawlDrag/goal", under_ms=50),
    Row("Place 100,000 crawlers", "CrawlFrame/plain", under_ms=8),
    Row("The same, stacked", "CrawlFrame/stacked"),
    # The targets are 200 and 40 million modules a second.
    Row("Plain rewriting", "RewritePlain/ours", "RewritePlain/naive", under_ms=6_464_679 / 200e3),
    Row("Parametric rewriting", "RewriteParametric/ours", "RewriteParametric/naive",
        under_ms=4_718_584 / 40e3),
    Row("A tree as tubes", "Tree/tubes", under_ms=50),
    Row("13,000 buildings", "City/detailed", under_ms=3000, under_mib=2e9 / 2**20),
    Row("Their streets, as a grid", "CityStreets/raster", under_ms=200),
    Row("Their streets, branching", "CityStreets/branching", under_ms=200),
    Row("Edit the towers' rule", "City/edit", "City/detailed"),
    Row("130,000 plain masses", "City/large", "City/plain", times_faster=1 / 12),
    Row("A frame of sea", "Sea/ours", "Sea/blender", times_faster=15),
    Row("With foam and horizon", "Sea/playing", "Sea/blender"),
    Row("By the lattice", "Sea/lattice"),
    Row("Step 100,000 particles", "Particles/step", under_ms=8),
    Row("A planet", "Planet/plain", under_ms=300),
    Row("An eroded planet", "Planet/eroded"),
    Row("1,000 edits", "Edits/1000", under_mib=16),
]

# A fractal's job grows by fours, so it is 16 times as large.
SCALES = {"Scale-fractal": 16}


def measure(program: str, arguments: list[str]) -> dict[str, float]:
    """The median milliseconds of each benchmark, over five runs in a shuffled order.

    One that counts its memory has that under its name and " MiB".
    """
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "results.json"
        subprocess.run([program, "--benchmark_repetitions=5",
                        "--benchmark_enable_random_interleaving",
                        "--benchmark_display_aggregates_only",
                        f"--benchmark_out={output}", *arguments], check=True)
        runs = json.loads(output.read_text())["benchmarks"]
    times: dict[str, list[float]] = {}
    for run in runs:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        if run["run_type"] == "iteration":
            name = "/".join(run["name"].split("/")[:2])
            times.setdefault(name, []).append(run["real_time"])
            if "MiB" in run:
                times.setdefault(f"{name} MiB", []).append(run["MiB"])
    return {name: statistics.median(values) for name, values in times.items()}


def describe(row: Row, times: dict[str, float]) -> str:
    ours = times[row.ours]
    text = f"{row.work:24}{ours:9.2f} ms"
    if row.under_ms:
        text += f"   target under {row.under_ms:g} ms: {'met' if ours < row.under_ms else 'MISSED'}"
    if row.under_mib:
        memory = times[f"{row.ours} MiB"]
        verdict = "met" if memory < row.under_mib else "MISSED"
        text += f"   {memory:.0f} MiB, target under {row.under_mib:.0f}: {verdict}"
    if row.peer in times:
        ratio = times[row.peer] / ours
        text += f"   {row.peer.split('/')[1]} {times[row.peer]:.2f} ms, {ratio:.2f} times ours"
        if row.times_faster:
            verdict = "met" if ratio >= row.times_faster else "MISSED"
            text += f"   target {row.times_faster:g}: {verdict}"
    return text


def main() -> None:
    times = measure(sys.argv[1], sys.argv[2:])
    print()
    for row in ROWS:
        if row.ours in times:
            print(describe(row, times))
    for kind in sorted({name.split("/")[0] for name in times if name.startswith("Scale-")}):
        usual, large, scale = times[f"{kind}/1"], times[f"{kind}/10"], SCALES.get(kind, 10)
        verdict = "met" if large <= 1.3 * scale * usual else "MISSED"
        print(f"{kind:24}{usual:9.2f} ms   {scale} times the job {large:.2f} ms, "
              f"{large / usual:.1f} times as long   target about linear: {verdict}")


if __name__ == "__main__":
    main()
