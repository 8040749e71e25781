"""Checks that Blender reads a swarm from glTF and from PLY, and finds it on its body in both.

    blender -b --factory-startup --python-exit-code 1 --python blender_reads.py -- FORMWRIGHT_CLI
"""
import importlib
import subprocess
import sys
import tempfile
from pathlib import Path

import bpy  # type: ignore
from mathutils import Vector  # type: ignore

COUNT = 500


def export(program: str, path: Path) -> str:
    """A swarm on a ball of radius 1, whose middle is two metres up."""
    subprocess.run([program, "export", "--add", "mesh:sphere", "--set", "position=[0,2,0]",
                    "--add", "crawl:swarm", "--set", f"count={COUNT}", "--time", "1",
                    "--only", "crawl", "-o", str(path)], check=True)
    return str(path)


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


def main(program: str) -> None:
    # Blender 3.4's glTF importer is older than Debian's NumPy.
    setattr(importlib.import_module("numpy"), "bool", bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    with tempfile.TemporaryDirectory() as folder:
        bpy.ops.import_scene.gltf(filepath=export(program, Path(folder) / "swarm.glb"))
        beetles = [each for each in bpy.data.objects if each.type == "MESH"]
        bpy.ops.import_mesh.ply(filepath=export(program, Path(folder) / "swarm.ply"))
    points = bpy.context.selected_objects[0].data.vertices
    require(len(beetles) == len(points) == COUNT, f"{len(beetles)} nodes, {len(points)} points")
    require(len({each.data for each in beetles}) <= 6, "the beetles do not share their meshes")
    require("beetle-shell" in bpy.data.materials, "the material is missing")
    for beetle in beetles:
        # Blender turns glTF to have Z up, and leaves PLY as it is.
        x, y, z = points[int(beetle.name.split("-")[1])].co
        place = beetle.matrix_world.translation
        require((place - Vector((x, -z, y))).length < 1e-5, f"{beetle.name} is not at its point")
        outward = place - Vector((0, 0, 2))
        up = beetle.matrix_world.to_quaternion() @ Vector((0, 0, 1))
        require(abs(up.dot(outward) - 1) < 0.01, f"{beetle.name} does not stand on the ball")
    print(f"Blender read {COUNT} beetles from glTF and from PLY")


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1])
