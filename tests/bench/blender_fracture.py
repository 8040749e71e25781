"""Times Blender's Cell Fracture for fracture_bench.cpp.

    blender -b --factory-startup --python blender_fracture.py -- IN.ply PIECES RUNS

Prints "seconds S" for each run. Starting Blender and importing IN.ply are not timed.
"""

import sys
import time

import addon_utils  # type: ignore
import bpy  # type: ignore


def time_fracture(source: str, pieces: int) -> float:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    addon_utils.enable("object_fracture_cell")
    bpy.ops.import_mesh.ply(filepath=source)
    start = time.perf_counter()
    bpy.ops.object.add_fracture_cell_objects(
        source={"VERT_OWN"}, source_limit=pieces, source_noise=0.5, use_debug_redraw=False
    )
    seconds = time.perf_counter() - start
    if len(bpy.data.objects) < pieces // 2:
        sys.exit("it made too few pieces")
    return seconds


def main(arguments: list[str]) -> None:
    source, pieces, runs = arguments
    for _ in range(int(runs)):
        print(f"seconds {time_fracture(source, int(pieces))}", flush=True)


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:])
