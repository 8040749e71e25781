"""The cases that try the limits of docs/limits.md."""
from dataclasses import dataclass

import limit_inputs as inputs
from limit_inputs import GIB, MIB, TRIANGLE, Maker, file, lines, nested, several


@dataclass(frozen=True)
class Case:
    name: str
    message: str  # The words that name the limit.
    arguments: str  # Those of `export`, without the output.
    make: Maker = several()
    suffix: str = ".obj"
    only_warns: bool = False  # What passes the limit is left out, and the export succeeds.


TRIANGLES = "triangles would pass the limit of 50000000"
DEGREE = "from 1 to 64"
OFF_GRID = "more than 1048576 voxels from the origin"
ADAPTIVE = "--set tessellation=adaptive"

SCENES = [
    Case("scene: objects", "at most 100000 objects", "in.fwp",
         inputs.project([{"kind": "curve"}] * 100_001)),
    Case("scene: objects from free-form OBJ", "limit of 100000 objects", "in.obj",
         lines("in.obj", TRIANGLE + "cstype bezier\ndeg 1\n", 100_001,
               lambda _: "curv 0 1 1 2\nparm u 0 1\nend")),
    Case("scene: chain of parents", "chain of more than 256", "in.fwp",
         inputs.chain_of_parents(258)),
    Case("scene: chain of inputs", "chain of more than 256",
         "--add mesh" + " --add simplify" * 257),
    Case("scene: last frame", "0 to 1000000", "in.fwp",
         inputs.project([], last_frame=1_000_001)),
    Case("scene: keyframe", "within 0 to 1000000",
         """--add mesh --set 'keyframes={"size": [{"frame": 1000001, "value": 1}]}'"""),
    Case("scene: frames to export", "from 0 to 10000000", "--add mesh --frames 0:10000001",
         suffix=".usda"),
    Case("scene: coordinate", "beyond the limit of", "in.obj",
         file("in.obj", TRIANGLE + "v 2e12 0 0\nf 1 2 4\n")),
    Case("scene: range of a parameter", "from 1 to 4096",
         "--add mesh --add fracture --set pieces=4097"),
    Case("triangles: patches", TRIANGLES, "in.bpt --set level=512", inputs.flat_patches(100)),
    Case("triangles: voxels", TRIANGLES, "in.fwp", inputs.filled_chunks(side=26, spacing=2)),
    Case("triangles: instances", TRIANGLES,
         "--add mesh:sphere --add crawl:swarm --set emit_rate=1000 --time 1"),
    Case("triangles: BSP", TRIANGLES, "in.bsp", inputs.bsp(triangles=10_000, faces=5_001)),
    Case("triangles: vertices of glTF", TRIANGLES, "in.gltf",
         inputs.gltf(vertices=999_999, nodes=51, normals=999_999)),
    Case("triangles: false count in glTF", TRIANGLES, "in.gltf", inputs.gltf(vertices=199_999_999)),
    Case("materials: OBJ", "more than 65535 materials", "in.obj",
         inputs.obj_with_materials(pieces=1, each=65_536)),
    Case("materials: pieces that are joined", "more than 65535 materials", "in.obj --add cracks",
         inputs.obj_with_materials(pieces=2, each=32_768)),
]

FILES = [
    Case("file: size", "limit of 4 GiB", "in.obj", file("in.obj", TRIANGLE, 4 * GIB + 1)),
    Case("file: nesting in a project", "nested more than 64 deep", "in.fwp",
         file("in.fwp", '{"objects": ' + nested(100_000) + "}")),
    Case("file: nesting in glTF", "nested more than 64 deep", "in.gltf",
         file("in.gltf", '{"asset": {"version": "2.0"}, "extras": ' + nested(100_000) + "}")),
    Case("file: nesting in a value", "nested more than 64 deep",
         "--add curve --set points=@points.json", file("points.json", nested(100_000))),
    Case("file: packed array", "limit of 2 GiB", "in.fwp",
         inputs.one_object("voxels", volume={"chunks": inputs.packed(1 << 28, bytes(16))})),
    Case("file: count in a patch list", "from 1 to 2147483647", "in.bpt",
         file("in.bpt", "2147483648\n1 1\n0 0 0\n1 0 0\n0 1 0\n1 1 0\n")),
    Case("file: glTF accessor", "count of 200000001 is too large", "in.gltf",
         inputs.gltf(vertices=3, normals=200_000_001)),
    Case("file: writing .vox", "2 GiB of a .vox file", "in.fwp",
         inputs.filled_chunks(side=51, spacing=1), suffix=".vox"),
    # The texture is read and copied before it is counted.
    Case("file: writing .glb", "limit of 3 GiB", "--add mesh --set texture=wall.png",
         file("wall.png", inputs.PNG_SIGNATURE, 3 * GIB + 1), suffix=".glb"),
    Case("image: heights", "at most 8192 pixels a side",
         "--add patches --set displacement=image --set displacement_image=heights.png",
         file("heights.png", inputs.png_header(8193))),
    Case("image: mask", "at most 8192 pixels a side",
         "--add mesh --add fracture --set mask=image --set mask_image=heights.png",
         file("heights.png", inputs.png_header(8193))),
    Case("image: TGA", "limit of 8192 pixels a side",
         "--add patches --set displacement=image --set displacement_image=heights.tga",
         file("heights.tga", inputs.tga_header(8193))),
    Case("image: converting for .glb", "at most 16384 pixels a side",
         "--add mesh --set texture=wall.bmp", file("wall.bmp", inputs.bmp_header(16_385)),
         suffix=".glb", only_warns=True),
]

CURVES_AND_PATCHES = [
    Case("degree: curve", DEGREE, "--add curve --set degree=65"),
    Case("degree: patch list", DEGREE, "in.bpt", file("in.bpt", "1\n65 65\n0 0 0\n")),
    Case("degree: free-form OBJ", DEGREE, "in.obj",
         file("in.obj", TRIANGLE + "f 1 2 3\ncstype bezier\ndeg 65\ncurv 0 1 1 2\nend\n")),
    Case("curve: segments", "limit of 2000000 segments",
         "--add curve:catmull-rom --set points=@points.json --set level=4096",
         file("points.json", str([[x, x % 2, 0] for x in range(500)]))),
    Case("adaptive: one patch", "limit of 8000000 triangles, or of 4096 along a side",
         f"in.bpt {ADAPTIVE} --set tolerance=1e-5", inputs.rippled_patch(degree=64)),
    Case("adaptive: displaced triangles", "displaced triangles would pass the limit of 1000000",
         f"--add patches:torus {ADAPTIVE} --set tolerance=1e-5 --set displacement=noise"),
    Case("adaptive: added points", "limit of 100000 added points",
         f"in.bpt {ADAPTIVE} --set tolerance=0.005 --set displacement=image"
         " --set displacement_image=heights.pgm",
         several(inputs.flat_patches(1), file("heights.pgm", inputs.noise_image(1024)))),
    Case("conversion: patches", "limit of 250000 patches",
         "--add patches:cubic-quilt --scale 1000 --tolerance 1e-9", suffix=".map"),
]

VOXELS = [
    Case("voxels: memory", "the limit is 2 GiB",
         "--add mesh --add voxelize --set voxel_size=0.0001"),
    Case("voxels: reach", OFF_GRID, "--add voxels --set 'volume=[[1048577, 0, 0, 1]]'"),
    Case("voxels: palette", "at most 255 materials", "in.fwp",
         inputs.one_object("voxels", palette={"materials": ["#808080"] * 256})),
    Case("voxelize: reach", OFF_GRID, "--add mesh --add voxelize --set voxel_size=1e-7"),
    Case("voxelize: holes and cracks", "the limit is 400000",
         "in.obj --add voxelize --set voxel_size=0.1", inputs.open_trough(length=25_000)),
    Case("voxelize: passes through chunks", "more than 10000000 times",
         "in.obj --add voxelize --set voxel_size=0.0001 --set tube_radius=0.0001",
         lines("in.obj", TRIANGLE, 20_000, lambda _: "l 1 2")),
    Case("vox: nesting", "nest more than 256 deep", "in.vox",
         inputs.vox_groups(depth=256, width=1)),
    Case("vox: nodes", "more than 2000000 nodes", "in.vox", inputs.vox_groups(depth=64, width=2)),
    Case("vox: voxels placed", "the limit is 536870912", "in.vox",
         inputs.vox_groups(depth=18, width=2, side=16)),
    Case("vox: chunks placed", "the limit is 1048576", "in.vox",
         inputs.vox_groups(depth=9, width=2, side=16, spacing=16)),
    Case("vox: reach", OFF_GRID, "in.vox", inputs.vox_moved(2_000_000)),
]

CRACKS_AND_CRAWLS = [
    Case("cracks: length of an edge", "over 50 times the object's size",
         "--add mesh --add cracks --set 'nodes=[[0, 0, 0.02, 0.02], [1000, 0, 0, 0]]'"
         " --set 'edges=[[0, 1]]'"),
    Case("crawl: starts", "from 1 to 4000000", "--add mesh --add crawl --set count=4000001"),
    Case("crawl: points of curves", "limit of 120000000 points",
         "--add mesh --add crawl --set count=4000000 --set detail=128"),
    Case("crawl: crawlers", "limit of 10000000;",
         "--add mesh --add crawl:swarm --set emit_rate=1000000 --time 1"),
    Case("crawl: added faces", "more than 8000000 faces", "in.obj --add crawl --set detail=1024",
         inputs.stacked_triangles(50)),
    Case("crawl: distance from the origin", "too small for its distance", "in.obj --add crawl",
         file("in.obj", "v 3000 0 0\nv 3001 0 0\nv 3000 1 0\nf 1 2 3\n")),
]

MAPS = [
    Case("map: in a pk3", "limit of 256 MiB", "in.pk3",
         inputs.archive_of_zeros("in.pk3", "maps/hall.bsp", 257)),
    Case("map: vertices", "limit of 8000000 vertices", "in.bsp",
         inputs.bsp(vertices=10_000, faces=801)),
    Case("map: shaders", "more than 65535 shaders", "in.bsp", inputs.bsp(shaders=65_536)),
    Case("map: side of a patch", "from 3 to 9999", "in.map",
         inputs.map_source(["wall"], side=10_001)),
    Case("map: one texture", "limit of 64 MiB", "in.map",
         inputs.map_with_textures(1, 64 * MIB + 1), only_warns=True),
    Case("map: one script in a pk3", "limit of 64 MiB", "in.map",
         several(inputs.map_source(["wall"]),
                 inputs.archive_of_zeros("pak0.pk3", "scripts/wall.shader", 65)), only_warns=True),
    Case("map: all textures", "limit of 1024 MiB", "in.map",
         inputs.map_with_textures(40, 64 * MIB), suffix=".bpt", only_warns=True),
]


def system(name: str, message: str, text: str, iterations: int = 0) -> Case:
    return Case(name, message, "in.lsys", file("in.lsys", f"iterations: {iterations}\n{text}"))


def tenfold(word: str) -> str:
    """Makes the word ten times more often in each generation."""
    return f"axiom: A\nA -> {'A' * 10}\ninterpretation:\nA -> {word}"


GROWING = [
    system("script: size", "the limit is 1048576", "axiom: " + "F" * MIB),
    system("script: nesting", "nested more than 64 deep", "axiom: F" + "(" * 100_000),
    system("script: calls", "more than 200 deep", "const f(n) = f(n)\naxiom: F(f(1))"),
    system("script: steps", "more than 2000000000 steps",
           "const f(n) = n ? f(n - 1) + f(n - 1) : 1\naxiom: F(f(99))"),
    system("script: text", "4194304 bytes of text", 'const f(s) = f(s + s)\naxiom: F(f("a"))'),
    system("script: parameters", "more than 16 parameters", "axiom: F(" + "1," * 16 + "1)"),
    system("lsystem: rules", "more than 10000 rules", "axiom: F\n" + "F -> F : 1\n" * 10_001),
    system("lsystem: symbols", "more than 256 different", "axiom: " + "".join(
        f"{letter}({'1,' * count}1)" for letter in "ABCDEFGHIJKLMNOPQRST" for count in range(16))),
    system("lsystem: context", "more than 32 modules", "axiom: F\nF > " + "+" * 33 + " -> F"),
    system("lsystem: modules", "the limit is 50000000", "axiom: F\nF -> FF", 40),
    system("lsystem: modules under conditions", "the limit is 50000000",
           "axiom: A(1)\nF < A(x) -> F\nA(x) : x -> A(x)A(x)", 40),
    system("lsystem: arguments", "arguments, and the limit is 50000000",
           tenfold("B(1,2,3,4,5,6)"), 7),
    system("lsystem: trials", "more than 1000000000 times",
           "axiom: A(0)\nA(n) : n < 22 -> A(n+1)A(n+1)\nB < A(n) -> B", 1000),
    system("lsystem: segments", "the limit is 10000000;", tenfold("FF"), 7),
    system("lsystem: objects", "the limit is 2000000;", tenfold("~"), 7),
    system("lsystem: corners", "the limit is 10000000;", tenfold("{" + "f" * 12 + "}"), 6),
    system("lsystem: corners of one polygon", "the limit is 20000;", "axiom: {f}\nf -> ff", 15),
    system("lsystem: branches", "more than 65535 deep", tenfold("["), 5),
    system("lsystem: colours", "the limit is 256",
           "axiom: A(100000)\nA(n) -> '(\"#\" + n)A(n + 1)", 300),
    system("lsystem: reach", "beyond 1000000000", "axiom: F(2e9)"),
    system("lsystem: tubes", TRIANGLES, 'colours: "#ffffff"\n' + tenfold("F+F-F&F^"), 6),
    Case("fractal: copies", "the limit is 2000000;", "--add fractal:menger-sponge --set depth=5"),
    Case("fractal: maps", "from 1 to 256 maps",
         "--add fractal --set maps=[" + ",".join(["[1,0,0,0,0,1,0,0,0,0,1,0]"] * 257) + "]"),
]


def rules(name: str, message: str, text: str) -> Case:
    return Case(name, message, "in.cga", file("in.cga", text))


URBAN = [
    rules("building: depth", "nested more than 1000 deep", "A --> A A"),
    rules("building: blocks", "nested more than 64 deep", "A --> " + "[" * 100_000),
    rules("building: pieces", "the limit is 1000000", "A --> split(x) { 1e-6: B }*"),
    rules("building: shapes", "more than 3000000 shapes",
          "A --> split(x) { 0.001: split(z) { 0.001: B }* }*"),
    rules("building: corners made", "more than 20000000 corners",
          "A --> primitiveSphere(256, 256) split(y) { 0.001: B }*"),
    rules("building: corners of a face", "the limit for this is 256",
          "A --> primitiveDisk(256) split(x) { '0.99999: roofHip(9) }"),
    rules("building: triangles", TRIANGLES, "A --> split(x) { 0.01: primitiveSphere(256, 256) }*"),
    rules("building: materials", "more than 65535 materials",
          "A --> split(x) { 0.0002: color(rand(), rand(), rand()) }*"),
    rules("building: imports", "more than 256 imports",
          "".join(f'import a{n} : "builtin:parts"\n' for n in range(300)) + "A --> B"),
    Case("building: lot", "from 3 to 256 corners",
         "--add building --set lot=[" + ",".join(["[0,0]"] * 257) + "]"),
    Case("city: streets", "more than 400000 stretches",
         "--add city --set size=20000 --set block_size=40 --set pattern=branching"),
    Case("city: lots", "more than 1000000 lots", "--add city --set size=20000 --set lot_area=100"),
    Case("city: shapes", "keep more than 6000000 shapes",
         "--add city --set 'rules=A --> split(x) { 0.1: split(z) { 0.1: B }* }*'"),
    Case("city: shapes made", "make more than 300000000",
         "--add city --set 'rules=A --> extrude(30) comp(f) { side: split(y) { 0.2: B }* }"
         " B --> split(x) { 0.02: NIL }*'"),
]


def motion(name: str, message: str, text: str) -> Case:
    return Case(f"motion: {name}", message, "in.mml", file("in.mml", f"primitives p\n{text}"))


def numbered(pattern: str, count: int) -> str:
    return "\n".join(pattern.format(n=n, next=n + 1) for n in range(count))


NATURE = [
    Case("sea: cells", "from 4 to 2048", "--add ocean --set resolution=2049"),
    Case("planet: cells", "at most 1024", "--add terrain:planet --set resolution=1025"),
    Case("terrain: distance", "centred", "--add terrain --set tile_x=4000"),
    Case("scatter: copies", "limit is 2000000",
         "--add terrain --add scatter --set amount=density --set density=9"),
    motion("types", "more than 64 types", numbered("t{n}", 64)),
    motion("attributes", "more than 64 attributes", "{" + numbered("a{n}: number", 65) + "}"),
    motion("rules", "more than 200 rules", "generate " + numbered("at {n} make p", 201)),
    motion("verbs", "more than 1000 verbs", "motion " + numbered("p: drag", 1001)),
    motion("instructions", "more than 100000 steps", "const f40(x) = x motion p: { size = f0(1) }"
           + numbered("const f{n}(x) = f{next}(x) + f{next}(x)", 40)),
    motion("definitions", "more than 200 deep", "const f(x) = f(x) motion p: { size = f(1) }"),
    motion("primitives", "more than 2000000", "generate at start make p p at birth make 2 p"),
    motion("generations", "more than 1000 generations",
           "generate at start make p p at birth make p"),
    Case("motion: steps", "limit is 1000000", "--add motion --time 30000"),
]

CASES = (SCENES + FILES + CURVES_AND_PATCHES + VOXELS + CRACKS_AND_CRAWLS + GROWING + URBAN + NATURE
         + MAPS)
