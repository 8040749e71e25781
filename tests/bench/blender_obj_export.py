"""Times Blender's C++ OBJ exporter for obj_bench.cpp.

    blender -b --factory-startup --python blender_obj_export.py -- IN.obj OUT.obj RUNS

Prints "seconds S" for each run. Starting Blender and importing IN.obj are not timed.
"""

import sys
import time
from pathlib import Path

import bpy  # type: ignore


def time_export(target: Path) -> float:
    target.unlink(missing_ok=True)
    start = time.perf_counter()
    bpy.ops.wm.obj_export(
        filepath=str(target), export_uv=True, export_normals=True, export_materials=False
    )
    return time.perf_counter() - start


def main(arguments: list[str]) -> None:
    source, target, runs = arguments
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.wm.obj_import(filepath=source)
    for _ in range(int(runs)):
        print(f"seconds {time_export(Path(target))}", flush=True)


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:])
