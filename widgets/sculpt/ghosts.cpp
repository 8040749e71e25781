#include "widgets/sculpt/ghosts.h"

#include "geometry/primitives/primitives.h"
#include "geometry/skinning/skin.h"

namespace formwright {
namespace {

/// The surface of a volume within a box of so many voxels takes a few milliseconds.
constexpr double largestInlineBox = 64 * 64 * 64;

std::vector<DisplayPartPtr> ghostPartsOf(const Volume& volume, Skin skin, const Context& context) {
    std::vector<DisplayPartPtr> parts;
    const Voxels voxels{.volume = volume, .voxelSize = 1, .skin = {skin}};
    for (const SkinTile& tile : skinOf(voxels, nullptr, context).tiles) {
        parts.push_back(std::make_shared<const DisplayPart>(Part{"", tile.mesh}));
    }
    return parts;
}

const DisplayPartPtr& unitCube() {
    static const DisplayPartPtr part = [] {
        Context context;
        auto mesh =
            std::make_shared<const Mesh>(makePrimitive(Primitive::Cube, {.size = 1}, context));
        return std::make_shared<const DisplayPart>(Part{"", std::move(mesh)});
    }();
    return part;
}

}  // namespace

void VolumeGhost::draw(const Volume& volume, Skin skin, const Affine& toWorld, const QColor& colour,
                       Overlay& overlay) {
    if (const Hash key = hashOf(volume.hash(), skin); std::exchange(key_, key) != key) {
        rebuild(volume, skin);
    }
    for (const DisplayPartPtr& part : parts_) {
        overlay.add({part, toWorld, colour});
    }
}

void VolumeGhost::rebuild(const Volume& volume, Skin skin) {
    jobs_.cancel();
    if (sizeOf(volume.bounds()) <= largestInlineBox) {
        parts_ = ghostPartsOf(volume, skin, Context());
        return;
    }
    const auto work = [this, volume, skin, key = key_](Context& context) -> JobQueue::Finish {
        return [this, key, parts = ghostPartsOf(volume, skin, context)] {
            if (key == key_) {
                parts_ = parts;
                emit editor_.viewChanged();
            }
        };
    };
    jobs_.add({{}, work, [this](const Message& /*reason*/) { parts_.clear(); }});
}

void BrushGhost::draw(const Brush& brush, const Vec3& centre, const Cell& outward,
                      const Canvas& canvas, Overlay& overlay) {
    const Vec3 home = snappedCentre(Vec3::Zero(), brush.size);
    const Vec3 axis = brush.shape == BrushShape::Cylinder ? Vec3(outward.cwiseAbs().cast<double>())
                                                          : Vec3::UnitY();
    if (const Hash key = hashOf(brush.shape, brush.size, axis); std::exchange(key_, key) != key) {
        stamp_ = withDab({}, {.shape = brush.shape, .size = brush.size}, {home, home, axis});
    }
    const bool isBlocks =
        brush.size == 1 || (canvas.voxels.skin.skin == Skin::Blocks && !reshapes(brush.effect));
    for (const Affine& place : mirroredPlaces(brush, canvas)) {
        ghost_.draw(stamp_, isBlocks ? Skin::Blocks : Skin::Contoured,
                    place * Eigen::Translation3d(centre - home),
                    ghostColour(brush, *canvas.voxels.palette), overlay);
    }
}

QColor ghostColour(const Brush& brush, const Palette& palette) {
    switch (brush.effect) {
    case BrushEffect::Add:
    case BrushEffect::Paint:
        return withAlpha(colourOf(palette[brush.material]).lighter(115), 0.7);
    case BrushEffect::Erase:
        return withAlpha(theme().error, 0.55);
    default:
        return withAlpha(theme().cage, 0.3);
    }
}

std::vector<Affine> mirroredPlaces(const Brush& brush, const Canvas& canvas) {
    std::vector<Affine> places{canvas.toWorld};
    for (const int axis : {0, 1, 2}) {
        for (const Affine& place : brush.mirror[axis] ? places : std::vector<Affine>()) {
            places.push_back(place * Eigen::Scaling(Vec3(Vec3::Ones() - 2 * Vec3::Unit(axis))));
        }
    }
    return places;
}

void drawBoxGhost(const Box& box, const Affine& toWorld, const QColor& colour, Overlay& overlay) {
    overlay.add({unitCube(),
                 toWorld * Eigen::Translation3d(box.center()) * Eigen::Scaling(Vec3(box.sizes())),
                 colour});
}

Box extentOf(const CellBox& cells) {
    return {cells.min().cast<double>(), (cells.max() + Cell::Ones()).cast<double>()};
}

QColor colourOf(const VoxelMaterial& material) {
    const Vec3f& colour = material.look.colour;
    return QColor::fromRgbF(colour.x(), colour.y(), colour.z());
}

}  // namespace formwright
