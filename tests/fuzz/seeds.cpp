#include "tests/fuzz/seeds.h"

#include "app/cli/scene_edits.h"
#include "model/data/crack_data.h"
#include "model/io/export.h"
#include "model/io/pattern_file.h"
#include "model/io/project.h"
#include "model/scene/keyframes.h"
#include "tests/support/bsp_builder.h"
#include "tests/support/moving_samples.h"
#include "tests/support/scratch.h"

namespace formwright {
namespace {

/// From what follows --add, or --set if it has an equals sign.
Scene sceneOf(std::initializer_list<std::string> words) {
    std::vector<Edit> edits;
    for (const std::string& word : words) {
        const bool sets = word.find('=') != std::string::npos;
        edits.push_back({sets ? Edit::Action::Set : Edit::Action::Add, word});
    }
    return applyEdits({}, edits).scene;
}

std::string exported(const Scene& scene, const QString& name, const ExportOptions& options = {}) {
    const Scratch scratch;
    Cache cache;
    Context context;
    exportScene(scene, scratch.path(name), options, cache, context);
    return scratch.read(name);
}

Scene imported(const QString& name, std::string_view bytes) {
    const Scratch scratch;
    Context context;
    return loadFile(scratch.write(name, bytes), {}, context).scene;
}

Scene fewVoxels() {
    return sceneOf({"voxels", "volume=[[0,0,0,1],[1,0,0,2],[1,1,0,1],[20,3,-1,7]]"});
}

std::string asUtf16(std::string_view text) {
    std::string wide = "\xff\xfe";
    for (const char letter : text) {
        wide += {letter, '\0'};
    }
    return wide;
}

constexpr const char* polygons = R"(mtllib a.mtl
o first # a note
v 0 0 0 1 0 0
v 1 0 0 0 1 0
v 1 1 0 0 0 1
v 0.5 0.2 0 1 1 1
v 0 1 -1e-1 1 1 1
vt 0 0
vt 1 1
vn 0 0 1
g a b
s 1
usemtl red
f 1/1/1 2/2/1 3/1/1 4/2/1 \
 5/1/1
o second
f -1//1 -2//1 -3//1
l 1 2 3
p 1
)";

constexpr const char* trimmedSurface = R"(v 0 0 0
v 1 0 0 2
v 0 1 0
v 1 1 1
vp 0 0
vp 1 1
vt 0 0
cstype cardinal
deg 3
curv 0 1 1 2 3 4
parm u 0 1
end
cstype rat bspline
deg 1 1
surf 0 0.5 0.25 1 1/1 2/1 3/1 4/1
parm u 0 0 1 1
parm v 0 0 1 1
trim 0 1 1
end
)";

}  // namespace

Seeds projectSeeds() {
    Scene keyed = sceneOf({"patches:quadratic", "level=2"});
    keyed = withKeyframes(keyed, std::array{Address{keyed.objects()[0]->id, "level"}}, 3);
    const Scene filtered =
        sceneOf({"mesh:cube", "voxelize", "voxel_size=0.4", "voxel_filter:blur"});
    Seeds seeds;
    for (const Scene& scene :
         {keyed,
          filtered,
          fewVoxels(),
          sceneOf({"curve:profile", "revolve", "level=1"}),
          sceneOf({"curve:circle", "sweep", "level=1"}),
          sceneOf({"patches:nurbs", "level=1"}),
          sceneOf({"mesh:cube", "cracks"}),
          sceneOf({"mesh:cube", "fracture", "pieces=2"}),
          sceneOf({"mesh:cube", "crawl", "detail=8", "count=3", "obstacles=[[1,0,0,0.3]]"}),
          sceneOf({"city", "size=100", "show=lots", "water_paint=[[9,0,9,5,1]]",
                   "streets=[[-40,0,40,0,1],[40,0,0,45,0],[0,45,-40,0,0]]", "rules=A --> B",
                   R"(lot_choices=[{"x":0,"z":9,"rule":"A","seed":2}])"}),
          sceneOf({"lsystem", "source=axiom: F\nF -> F[+F]~", "iterations=2"}),
          sceneOf({"fractal", "depth=1"}),
          sceneOf({"building", "rules=A --> extrude(2)"}),
          sceneOf({"ocean", "resolution=8"}),
          sceneOf({"ocean:lattice", "resolution=8"}),
          sceneOf({"terrain:planet", "resolution=4", "scatter", "count=5"}),
          sceneOf({"terrain:island", "resolution=4", "erosion=0"}),
          sceneOf({"motion", "source=primitives p generate every 1 make p render p: points"}),
          imported("a.obj", polygons),
          imported("a.gltf", riggedTriangle().dump()),
          imported("a.bsp", bspSeeds().front()),
          imported("a.obj", trimmedSurface)}) {
        seeds.push_back(Json::parse(writeProject(scene)).dump());
    }
    return seeds;
}

Seeds objSeeds() {
    return {polygons, asUtf16(polygons), trimmedSurface,
            exported(sceneOf({"patches:quadratic", "curve:circle"}), "a.obj", {.freeform = true})};
}

Seeds mtlSeeds() {
    return {"newmtl red brick\nKd 1 0 0.5\nmap_Kd -s 1 2 1 -clamp on a\\b c.png\nnewmtl b\nKd 1\n"};
}

Seeds patchListSeeds() {
    std::string rows;
    std::string points;
    for (int index = 0; index < 16; ++index) {
        const std::string x = std::to_string(index % 4);
        const std::string y = std::to_string(index / 4);
        rows.append(x).append(" ").append(y).append(index % 4 == 3 ? " 0\n" : " 1 ");
        points.append(x).append(",").append(y).append(",0\n");
    }
    return {twoPatches, "1\n" + rows, "1\n1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16\n16\n" + points};
}

Seeds bspSeeds() {
    Seeds seeds;
    for (const bool isLit : {false, true}) {
        BspBuilder map;
        const int light = isLit ? map.addLightmap(20, 20, 20) : BspBuilder::byVertex;
        map.addSquare(map.addShader("textures/floor"), light, {0, 0, 0});
        map.addSquare(map.addShader("textures/sky", BspBuilder::sky), -1, {0, 0, 9});
        map.endModel();
        map.addPatch(map.addShader("textures/arch"), light, 5, 3,
                     [](int column, int row) { return Vec3(column, row, column % 2); });
        map.endModel("1 2 3");
        seeds.push_back(map.bytes());
    }
    return seeds;
}

Seeds mapSeeds() {
    const std::string written = exported(sceneOf({"patches:quadratic"}), "a.map");
    return {written,
            written + "// brush\n{ \"a\" \"b\" { ( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) x 0 0 0 1 1 } }"};
}

Seeds shaderSeeds() {
    return {
        "textures/a { qer_editorimage a.tga /* note */ surfaceparm nolightmap\n"
        "{ map $lightmap } { clampmap b.jpg blendFunc GL_ONE GL_ONE tcGen environment }\n"
        "{ animMap 2 c.tga d.tga\nblendfunc filter rgbGen vertex } } // end\n"};
}

Seeds voxSeeds() {
    return {exported(fewVoxels(), "a.vox"),
            exported(sceneOf({"voxels", "volume=[[0,0,0,1],[300,0,0,2]]"}), "a.vox")};
}

Seeds gltfSeeds() {
    return {riggedTriangle().dump(), exported(imported("a.obj", polygons), "a.glb")};
}

Seeds plySeeds() {
    return {exported(imported("a.obj", polygons), "a.ply"),
            "ply\nformat ascii 1.0\ncomment a\nelement vertex 4\nproperty float x\n"
            "property double y\nproperty short z\nproperty float s\nproperty float t\n"
            "element face 1\nproperty list uchar int vertex_indices\nproperty uchar red\n"
            "element edge 1\nproperty list int float a\nend_header\n"
            "0 0 0 0 0\n1 0 0 1 0\n1 1 0 1 1\n0 1 0 0 1\n4 0 1 2 3 9\n1 0.5\n"};
}

Seeds offSeeds() {
    return {"OFF\n# a note\n4 1 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n4 0 1 2 3 255 0 0\n",
            "STCNOFF 3 1 0\n0 0 0 0 0 1 1 0 0 1 0 0\n1 0 0 0 0 1 0 1 0 1 1 0\n"
            "0 1 0 0 0 1 0 0 1 1 0 1\n3 0 1 2\n"};
}

Seeds stlSeeds() {
    return {exported(sceneOf({"mesh:cube"}), "a.stl"),
            "solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"
            "endloop\nendfacet\nendsolid a\n"};
}

Seeds pointCacheSeeds() {
    return {pc2File(4), bytesOf({2, 4}, true) + bytesOf({0.0F, 0.04F}, true) + twoSamples(true)};
}

Seeds crackPatternSeeds() {
    const Scratch scratch;
    const Scene scene =
        sceneOf({"mesh:cube", "cracks", "nodes=[[0,0,0.1,0.1],[1,0,0.1,0.1]]", "edges=[[0,1]]"});
    savePattern(crackPatternIn(scene.objects().back()->parameters), scratch.path("a.cracks"));
    return {scratch.read("a.cracks")};
}

Seeds lsystemSeeds() {
    return {"variables : X F\nstart : X\nrules : (X → F−[[X]+X]\n+F), (F → FF)\nangle : 25°\n",
            "n=3, δ=22.5°\n#ignore: +-\nω: 0F1[1]\np1: 0 < 1 > [1]0 -> 1%F\n1 (0.5) -> 0\n1 -> 1F "
            ": 2\n",
            "const R = 0.7 [0, 1] # note\n#define f(a, b) a < 1 || !b ? \"#aa5500\" : f(a - 1, b) "
            "+ \"\"\n"
            "colours: \"#112233\", f(2, 1)\naxiom: @T(0.2) Apex(step, 1) /* note */\n"
            "Apex(l, w) : l >= 0.1 & w != 2 --> !(w) F(l) '(f(1, 0)) [&(rand(9, 40)) $ L Apex(l * "
            "R, w^2 % 3)] /(137) G\n"
            "decomposition:\nG -> \"#;,|@O(0.1)\ninterpretation:\nL -> {.f-g.-f}~(1, sin(30))\n",
            "dialect: houdini\npremise: A(1)\nconsider: A\ndraw: "
            "FH\nA(t):t<4=~(9)T!?_;@*HhJKM\\^A(t+1):0.9\n"};
}

Seeds fractintSeeds() {
    return {
        "One { ; note\r\n Angle 5\r\n Axiom f--x\r\n x=[@iq2\\10d/5m]c3<1>2\r\n "
        "x=!g|f+x\r\n}\r\nTwo {angle=4;\naxiom F }"};
}

Seeds motionSeeds() {
    return {
        R"mml(const N = 3 [1, 9]  const C = "#aa5500"  const f(a, b) = a.x > b ? cross(a, C) : -a // note
primitives a { heat: number = rand(2), way: vector }, b jointed { size = 0.1 }
generate at start make N a { velocity = cone((0, 1, 0), 20)  position.y = index  life = 0.6 }
  a per second if p(0.5) make 9 b { position = base + parent.direction }
  b at birth if generation < 3 make 2 b { position += hue(30)  flex = 2 }
  a at death make a  every 0.1 make a  a at 0.1 make siblings b  at start make b from plant
motion verb push(k = 2 [0, 5]) { let d = f(way, heat)  if hit { die } else if has_parent { force += k * d } }
  a, b: push(k = 1) from 0.1 to 0.2 fade 0.1 weight 2 if age < 1, spring, wind(gusts = 1)
  a: gravity, bounce, vortex, { heat = children.count + children.size + noise(position) }
render each frame { let t = time  report n = a.count }
  a: glowing points { if t > 1 { hide } }  a: lines  b: tubes  b: instances(leaf) { spin = 9 }  a: instances(0))mml",
        "primitives p\ngenerate per second make 50 p { position.y = 0.1 }\n"
        "motion p: attract(target = (1, 0, 0)), drag, gravity, vanish\nrender p: tubes"};
}

Seeds ruleSeeds() {
    return {
        R"cga(version "2019.1"
@Group("A") @Range(min=1, max=9, stepsize=1) @Order(2) @Description("Tall") attr h = 6
@Enum("a", "b") attr sort = "a" // note
const c = 30%: "#aa5500" else: "#112233ff"
f(x) = case x < 1 || !p(0.5): rand(2) else: f(x - 1) % 3
@StartRule Lot --> extrude(world.up, h) comp(f) { front: F(2) | side && comp.index > 3 = NIL | 1 =: R }
F(n) --> split(y, noAdjust) { '0.2: color(c) A. | { ~1: [ t(0, '1, f(n)) B ] | 0.2: print(split.index) }* }
R --> 50%: roofHip(30, 0.5) else: roofShed(byHeight, 2, 1) report("a", geometry.volume) /* note */)cga",
        R"cga(Lot --> shapeU(6, 5, 4) { shape: roofGable(40, 0.3, 0.2) split(z) { 3: A | ~1: taper(2) }
| remainder: offset(-1) comp(f) { border = extrude(-2) split(y) { 1: B }* | inside: roofPyramid(20) } })cga",
        R"cga(Lot --> setback(3) { street.front: A | left = B | remainder: shapeO(2, 2, 2, 2) { shape: roofHip(20) } }
A --> innerRectangle(scope) { shape: s('1, 2, -1) r(scopeCenter, 0, 30, 5) center(xz) primitiveSphere(5, 3) split(x) { ~1: C }* }
B --> rotateScope(0, 9, 0) alignScopeToAxes(y) i("builtin:cube") alignScopeToGeometry(zUp, largest, longest)
setupProjection(0, scope.xy, ~2, '1) projectUV(0) texture("a.png") set(material.name, "a" + 1))cga",
        R"cga(import q : "builtin:parts" (glass = "#000000", frame)
Lot --> primitiveCylinder(3, 2, 3) comp(f) { vertical: q.Storey(1, 1) | top: q.Tree(scope.sx) })cga"};
}

Seeds arithmeticSeeds() {
    return {"2 * (1,5 + pi) ^ -2", "sqrt(2)cm / tan 45° - cos(.5e1)mm + sin 3km"};
}

Seeds commandLineSeeds() {
    return {
        "export\n--add\nmesh:sphere\n--set\nsegments=4\n--set\nmesh.position=[1,2,3]\n-o\n"
        "a##.obj\n--frames\n1:2\n--only\nmesh\n--scale\n2\n--threads\n1",
        "info\n--add\ncurve\n--add\nextrude\n--set\ncolour=[1,0,0]\n--time\n0.5\n--json",
        "kinds\ncrawl"};
}

}  // namespace formwright
