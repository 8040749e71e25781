"""Makers of small files that ask for a lot. Each writes into the folder that it is given."""
import base64
import itertools
import json
import math
import random
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path

Maker = Callable[[Path], None]

MIB = 1 << 20
GIB = 1 << 30
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\n"


def file(name: str, content: str | bytes, size: int = 0) -> Maker:
    """A `size` pads it with zeros that take no room on the disk."""
    def make(folder: Path) -> None:
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("wb") as stream:
            stream.write(content.encode() if isinstance(content, str) else content)
            stream.truncate(size or None)
    return make


def lines(name: str, head: str, count: int, line: Callable[[int], str]) -> Maker:
    def make(folder: Path) -> None:
        with (folder / name).open("w") as stream:
            stream.write(head)
            stream.writelines(line(index) + "\n" for index in range(count))
    return make


def several(*makers: Maker) -> Maker:
    def make(folder: Path) -> None:
        for maker in makers:
            maker(folder)
    return make


def nested(depth: int) -> str:
    return "[" * depth + "]" * depth


def integers(*numbers: int) -> bytes:
    return struct.pack(f"<{len(numbers)}i", *numbers)


# Projects

def project(objects: Iterable[object], **settings: object) -> Maker:
    content = {"format": "formwright", "version": 1, **settings, "objects": list(objects)}
    return file("in.fwp", json.dumps(content))


def one_object(kind: str, **parameters: object) -> Maker:
    return project([{"kind": kind, "parameters": parameters}])


def chain_of_parents(length: int) -> Maker:
    return project({"id": number, "kind": "mesh", "parent": number - 1 or None}
                   for number in range(1, length + 1))


def packed(count: int, data: bytes) -> dict[str, object]:
    """A Zstandard frame of raw blocks, which needs no library."""
    block_size = 1 << 17
    frame = b"\x28\xb5\x2f\xfd\x00\x38"
    for start in range(0, len(data) or 1, block_size):
        block = data[start:start + block_size]
        is_last = start + block_size >= len(data)
        frame += (len(block) << 3 | is_last).to_bytes(3, "little") + block
    return {"count": count, "zstd": base64.b64encode(frame).decode()}


def filled_chunks(side: int, spacing: int) -> Maker:
    """A cube of `side` chunks each way, which touch if the spacing is 1."""
    def make(folder: Path) -> None:
        chunks = bytearray()
        for z, y, x in itertools.product(range(0, side * spacing, spacing), repeat=3):
            chunks += struct.pack("<3iBBH", x, y, z, 1, 0, 0)
        volume = {key: packed(0, b"") for key in ("materials", "densities", "crossings")}
        volume["chunks"] = packed(side ** 3, bytes(chunks))
        one_object("voxels", volume=volume)(folder)
    return make


# Meshes, patches and images

def obj_with_materials(pieces: int, each: int) -> Maker:
    def face(index: int) -> str:
        piece = f"o piece{index}\n" if index % each == 0 else ""
        corners = f"v {index} 0 0\nv {index} 1 0\nv {index} 0 1\n"
        return f"{piece}{corners}usemtl m{index}\nf -3 -2 -1"
    return lines("in.obj", "", pieces * each, face)


def stacked_triangles(count: int) -> Maker:
    def face(index: int) -> str:
        z = index / count / 10
        return f"v 0 0 {z}\nv 1 0 {z}\nv 0 1 {z}\nf -3 -2 -1"
    return lines("in.obj", "", count, face)


def open_trough(length: int) -> Maker:
    """A box without a lid, 1 wide and 1 high."""
    corners = "".join(f"v {x} {y} {z}\n" for x in (0, length) for y in (0, 1) for z in (0, 1))
    return file("in.obj", corners + "f 1 2 4 3\nf 5 7 8 6\nf 1 5 6 2\nf 1 3 7 5\nf 2 6 8 4\n")


def rippled_patch(degree: int) -> Maker:
    points = "".join(f"{x} {y} {100 * math.cos(x / 2) * math.cos(y / 2)}\n"
                     for x in range(degree + 1) for y in range(degree + 1))
    return file("in.bpt", f"1\n{degree} {degree}\n{points}")


def flat_patches(count: int) -> Maker:
    return lines("in.bpt", f"{count}\n", count,
                 lambda z: f"1 1\n0 0 {z}\n1 0 {z}\n0 1 {z}\n1 1 {z}")


def gltf(vertices: int, nodes: int = 1, normals: int = 3) -> Maker:
    """An accessor without a buffer stands for zeros, up to one for each byte of the buffers."""
    primitive = {"attributes": {"POSITION": 0, "NORMAL": 1}}
    accessors = [{"componentType": 5126, "type": "VEC3", "count": count}
                 for count in (vertices, normals)]
    content = {"asset": {"version": "2.0"}, "accessors": accessors,
               "buffers": [{"uri": "in.bin", "byteLength": MIB}],
               "meshes": [{"primitives": [primitive]}], "nodes": [{"mesh": 0}] * nodes}
    return several(file("in.gltf", json.dumps(content)), file("in.bin", "", MIB))


def noise_image(side: int) -> bytes:
    return f"P5 {side} {side} 255\n".encode() + random.Random(1).randbytes(side * side)


def png_header(width: int) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(
            ">I", zlib.crc32(kind + data))
    return (PNG_SIGNATURE + chunk(b"IHDR", struct.pack(">IIBBBBB", width, width, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(b"")) + chunk(b"IEND", b""))


def bmp_header(width: int) -> bytes:
    return b"BM" + struct.pack("<IIIIiiHH24x", 0, 0, 54, 40, width, 1, 1, 24) + bytes(4)


def tga_header(width: int) -> bytes:
    return struct.pack("<BBB9xHHBB", 0, 0, 2, width, width, 24, 0)


# Quake 3

def bsp(shaders: int = 1, vertices: int = 3, triangles: int = 1, faces: int = 1) -> Maker:
    """All faces share the same vertices and triangles."""
    def make(folder: Path) -> None:
        face = integers(0, -1, 1, 0, vertices, 0, 3 * triangles, -1).ljust(104, b"\0")
        lumps = {1: b"wall".ljust(72, b"\0") * shaders, 10: bytes(44 * vertices),
                 11: integers(0, 1, 2) * triangles, 13: face * faces}
        header, body = b"IBSP" + integers(46), b""
        for number in range(17):
            lump = lumps.get(number, b"")
            header += integers(144 + len(body), len(lump))
            body += lump
        file("in.bsp", header + body)(folder)
    return make


def map_source(shaders: Iterable[str], side: int = 3) -> Maker:
    """Each patch has 3 by 3 points, whatever `side` it claims."""
    rows = "".join("( " + "".join(f"( {x} {y} 0 0 0 ) " for y in range(3)) + ")\n"
                   for x in range(3))
    patches = "".join(f"{{\npatchDef2\n{{\n{shader}\n( {side} {side} 0 0 0 )\n(\n{rows})\n}}\n}}\n"
                      for shader in shaders)
    return file("in.map", f'{{\n"classname" "worldspawn"\n{patches}}}\n')


def archive_of_zeros(name: str, entry: str, mebibytes: int) -> Maker:
    def make(folder: Path) -> None:
        with zipfile.ZipFile(folder / name, "w", zipfile.ZIP_DEFLATED) as archive:
            with archive.open(entry, "w") as stream:
                for _ in range(mebibytes):
                    stream.write(bytes(MIB))
    return make


def map_with_textures(count: int, size: int) -> Maker:
    names = [f"wall{index}" for index in range(count)]
    return several(map_source(names), *(file(f"textures/{name}.jpg", b"", size) for name in names))


# MagicaVoxel

def vox_chunk(kind: bytes, content: bytes, children: bytes = b"") -> bytes:
    return kind + integers(len(content), len(children)) + content + children


def vox_scene(nodes: bytes, voxels: bytes) -> Maker:
    model = (vox_chunk(b"SIZE", integers(256, 256, 256))
             + vox_chunk(b"XYZI", integers(len(voxels) // 4) + voxels))
    return file("in.vox", b"VOX " + integers(150) + vox_chunk(b"MAIN", b"", model + nodes))


def vox_shape(number: int) -> bytes:
    return vox_chunk(b"nSHP", integers(number, 0, 1, 0, 0))


def vox_groups(depth: int, width: int, side: int = 1, spacing: int = 1) -> Maker:
    """Each group holds the next `width` times. The last holds a cube of `side` voxels each way."""
    groups = b"".join(vox_chunk(b"nGRP", integers(number, 0, width, *[number + 1] * width))
                      for number in range(depth))
    places = itertools.product(range(0, side * spacing, spacing), repeat=3)
    return vox_scene(groups + vox_shape(depth), b"".join(bytes([*at, 1]) for at in places))


def vox_moved(distance: int) -> Maker:
    translation = f"{distance} 0 0".encode()
    frame = integers(1, 2) + b"_t" + integers(len(translation)) + translation
    transform = vox_chunk(b"nTRN", integers(0, 0, 1, -1, -1, 1) + frame)
    return vox_scene(transform + vox_shape(1), bytes([0, 0, 0, 1]))
