"""Checks that Blender reads what the five tutorials export, with its size and its materials.

    blender -b --factory-startup --python-exit-code 1 --python blender_tutorials.py -- FOLDER
"""
import importlib
import sys
from pathlib import Path
from typing import Any

import bpy  # type: ignore
from mathutils import Vector  # type: ignore


def read(path: Path) -> list[Any]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    readers = {".obj": bpy.ops.wm.obj_import, ".glb": bpy.ops.import_scene.gltf,
               ".ply": bpy.ops.import_mesh.ply}
    readers[path.suffix](filepath=str(path))
    bpy.context.view_layer.update()
    return [each for each in bpy.data.objects if each.type == "MESH"]


def extent(objects: list[Any], axis: int) -> float:
    places = [(each.matrix_world @ Vector(corner))[axis] for each in objects
              for corner in each.bound_box]
    return float(max(places) - min(places))


def has_material(word: str) -> bool:
    return any(word in material.name for material in bpy.data.materials)


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)


def main(folder: Path) -> None:
    # Blender 3.4's glTF importer is older than Debian's NumPy.
    setattr(importlib.import_module("numpy"), "bool", bool)
    shards = read(folder / "broken-vase.obj")
    require(len(shards) == 30 and has_material("inside"), f"the vase has {len(shards)} shards")
    require(2 < extent(shards, 2) < 2.6, "the vase does not stand upright")
    arches = read(folder / "gateway.glb")
    require(abs(extent(arches, 1) - 5) < 0.01, "the gateway is not 5 m deep")
    require(len(bpy.data.images) > 0, "the gateway has no texture")
    read(folder / "ruin.glb")
    require(all(map(has_material, ("stone", "brick", "vine"))), "the ruin lacks a material")
    points = sum(len(each.data.vertices) for each in read(folder / "beetles.ply"))
    require(points == 100_000, f"there are {points} beetles")
    town = read(folder / "harbour.glb")
    require(abs(extent(town, 0) - 1000) < 30, "the town is not a kilometre wide")
    require(has_material("water") and has_material("asphalt"), "the town lacks a material")
    print("Blender read the exports of all five tutorials")


if __name__ == "__main__":
    main(Path(sys.argv[sys.argv.index("--") + 1]))
