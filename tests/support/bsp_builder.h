#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "geometry/core/vectors.h"

namespace formwright {

/// Writes an IBSP 46 file field by field, sharing nothing with the reader. Positions have Z up.
class BspBuilder {
public:
    static constexpr int sky = 0x4;
    static constexpr int noDraw = 0x80;
    static constexpr int byVertex = -3;

    // Lumps, for tests that damage one.
    static constexpr int vertices = 10;
    static constexpr int meshverts = 11;
    static constexpr int faces = 13;

    int addShader(std::string name, int flags = 0) {
        name.resize(64);
        lumps_[1] += name;
        put(1, flags, 1);
        return count(1, 72) - 1;
    }

    /// Its top half has one colour, and its bottom half is black.
    int addLightmap(char red, char green, char blue) {
        for (int pixel = 0; pixel < 128 * 128; ++pixel) {
            lumps_[14] += pixel < 64 * 128 ? std::string{red, green, blue} : std::string(3, '\0');
        }
        return count(14, 3 * 128 * 128) - 1;
    }

    /// A unit square that faces up, and so runs clockwise from above.
    void addSquare(int shader, int lightmap, const Vec3& corner) {
        addFace(shader, 1, lightmap, 4, 6, 0, 0);
        for (const Vec2& st : {Vec2(0, 0), Vec2(0, 1), Vec2(1, 1), Vec2(1, 0)}) {
            addVertex(corner + Vec3(st.x(), st.y(), 0), st);
        }
        put(meshverts, 0, 1, 2, 0, 2, 3);
    }

    /// `pointAt` takes a column and a row.
    template <typename PointAt>
    void addPatch(int shader, int lightmap, int columns, int rows, const PointAt& pointAt) {
        addFace(shader, 2, lightmap, columns * rows, 0, columns, rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                addVertex(pointAt(column, row), {column / (columns - 1.0), row / (rows - 1.0)});
            }
        }
    }

    /// Makes a model of the faces since the last one. The first is the world.
    void endModel(const std::string& origin = "0 0 0") {
        lumps_[0] += "{\n\"model\" \"*" + std::to_string(count(7, 40)) + "\"\n\"origin\" \"" +
                     origin + "\"\n}\n";
        put(7, 0, 0, 0, 0, 0, 0, facesInModels_, count(faces, 104) - facesInModels_, 0, 0);
        facesInModels_ = count(faces, 104);
    }

    template <typename Number>
    void overwrite(int lump, std::size_t byte, Number value) {
        std::memcpy(&lumps_[lump][byte], &value, sizeof value);
    }

    /// As in real files, the lumps are not in order, and a gap follows the header.
    std::string bytes() const {
        std::array<std::int32_t, 35> header{46};
        std::string body = "gap.";
        for (int lump = 16; lump >= 0; --lump) {
            header[1 + 2 * lump] = 144 + body.size();
            header[2 + 2 * lump] = lumps_[lump].size();
            body += lumps_[lump];
        }
        return "IBSP" + std::string(reinterpret_cast<char*>(header.data()), sizeof header) + body;
    }

private:
    int count(int lump, int recordSize) const { return lumps_[lump].size() / recordSize; }

    template <typename... Numbers>
    void put(int lump, Numbers... numbers) {
        (lumps_[lump].append(reinterpret_cast<char*>(&numbers), sizeof numbers), ...);
    }

    void addFace(int shader, int type, int lightmap, int points, int corners, int columns,
                 int rows) {
        put(faces, shader, -1, type, count(vertices, 44), points, count(meshverts, 4), corners,
            lightmap);
        lumps_[faces].append(64, '\0');
        put(faces, columns, rows);
    }

    /// Its colour is (10, 20, 30), and its lightmap's coordinates are a quarter more than half its
    /// own.
    void addVertex(const Vec3& position, const Vec2& st) {
        const Vec3f at = position.cast<float>();
        const Vec2f uv = st.cast<float>();
        put(vertices, at.x(), at.y(), at.z(), uv.x(), uv.y(), uv.x() / 2 + 0.25F,
            uv.y() / 2 + 0.25F);
        put(vertices, 0.0F, 0.0F, 1.0F, std::array<std::uint8_t, 4>{10, 20, 30, 255});
    }

    std::array<std::string, 17> lumps_;
    int facesInModels_ = 0;
};

}  // namespace formwright
