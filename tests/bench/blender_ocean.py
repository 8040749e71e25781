"""Times Blender's Ocean modifier for nature_bench.cpp.

    blender -b --factory-startup --python blender_ocean.py -- CELLS RUNS

Prints "seconds S" for each new frame of one tile, with its normals. The first frame, which also
makes the spectrum, is not timed.
"""
import math
import sys
import time

import bpy  # type: ignore


def main(arguments: list[str]) -> None:
    cells, runs = (int(argument) for argument in arguments)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.mesh.primitive_plane_add()
    body = bpy.context.object
    ocean = body.modifiers.new("ocean", "OCEAN")
    ocean.resolution = ocean.viewport_resolution = math.isqrt(cells)
    ocean.use_normals = True
    graph = bpy.context.evaluated_depsgraph_get()
    for frame in range(runs):
        ocean.time = 2 + frame / 24
        start = time.perf_counter()
        graph.update()
        seconds = time.perf_counter() - start
        if len(body.evaluated_get(graph).data.polygons) != cells * cells:
            sys.exit("it has another number of cells")
        print(f"seconds {seconds}", flush=True)


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:])
