"""Times Blender's Shortest Edge Paths and Edge Paths to Curves for crawl_bench.cpp.

    blender -b --factory-startup --python blender_paths.py -- IN.ply RUNS

Every vertex is a start. Prints "seconds S" for each run. Importing IN.ply is not timed.
"""
import sys
import time
from typing import Any

import bpy  # type: ignore

GOAL = (0.3, 0.8, 0.4)


def paths_tree(goal: int) -> Any:
    tree = bpy.data.node_groups.new("paths", "GeometryNodeTree")
    tree.inputs.new("NodeSocketGeometry", "Geometry")
    tree.outputs.new("NodeSocketGeometry", "Geometry")
    add, link = tree.nodes.new, tree.links.new
    is_goal = add("FunctionNodeCompare")
    is_goal.operation = "EQUAL"
    is_goal.inputs[1].default_value = goal
    link(add("GeometryNodeInputIndex").outputs[0], is_goal.inputs[0])
    ends = add("GeometryNodeInputMeshEdgeVertices")
    length = add("ShaderNodeVectorMath")
    length.operation = "DISTANCE"
    link(ends.outputs["Position 1"], length.inputs[0])
    link(ends.outputs["Position 2"], length.inputs[1])
    shortest = add("GeometryNodeInputShortestEdgePaths")
    link(is_goal.outputs[0], shortest.inputs["End Vertex"])
    link(length.outputs["Value"], shortest.inputs["Edge Cost"])
    curves = add("GeometryNodeEdgePathsToCurves")
    link(add("NodeGroupInput").outputs[0], curves.inputs["Mesh"])
    link(shortest.outputs["Next Vertex Index"], curves.inputs["Next Vertex Index"])

    # One point for each curve shows that they were made, and costs next to nothing.
    count = add("GeometryNodeAttributeDomainSize")
    count.component = "CURVE"
    link(curves.outputs[0], count.inputs[0])
    line = add("GeometryNodeMeshLine")
    link(count.outputs["Spline Count"], line.inputs["Count"])
    link(line.outputs[0], add("NodeGroupOutput").inputs[0])
    return tree


def time_paths(source: str) -> float:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_mesh.ply(filepath=source)
    body = bpy.context.selected_objects[0]
    vertices = body.data.vertices
    goal = max(vertices, key=lambda vertex: float(vertex.co.dot(GOAL))).index
    tree = paths_tree(goal)
    graph = bpy.context.evaluated_depsgraph_get()
    body.modifiers.new("paths", "NODES").node_group = tree
    start = time.perf_counter()
    graph.update()
    seconds = time.perf_counter() - start
    if len(body.evaluated_get(graph).data.vertices) != len(vertices) - 1:
        sys.exit("it did not make a curve from every other vertex")
    return seconds


def main(arguments: list[str]) -> None:
    source, runs = arguments
    for _ in range(int(runs)):
        print(f"seconds {time_paths(source)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[sys.argv.index("--") + 1:])
