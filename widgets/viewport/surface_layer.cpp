#include "widgets/viewport/surface_layer.h"

#include <deque>
#include <unordered_map>

#include "widgets/viewport/media.h"
#include "widgets/viewport/part_node.h"

namespace formwright {
namespace {

using Qt3DCore::QEntity;

/// All that an object's surfaces are painted from, besides their own materials.
struct Look {
    Eigen::Matrix4d toWorld;
    Material material;
    Shading shading;
    bool selected;
    bool outlined;
    std::uint64_t imagesVersion;

    bool isMirrored() const { return toWorld.topLeftCorner<3, 3>().determinant() < 0; }
    bool operator==(const Look&) const = default;
};

/// Lone points draw nothing, and only add to the bounds.
bool isSeen(const Part& aid) {
    const auto* lines = aid.as<Polylines>();
    return !lines || lines->points.size() > lines->ends.size();
}

Look lookOf(const DisplayObject& object, const Frame& frame) {
    // Control points mark their object well enough, and an outline would slow every drag. A level
    // is always under the pointer, and would be drawn twice for an outline that is off the screen.
    const bool hovered = object.id == frame.hovered && !object.shape->isLevel;
    const bool outlined = !object.cage && (object.selected || hovered) &&
                          frame.shading != Shading::Wireframe && !object.shape->materials.empty() &&
                          std::ranges::none_of(object.shape->output->aids, isSeen) &&
                          !object.shape->isSpeckled;
    return {object.toWorld.matrix(), object.material, frame.shading,
            object.selected,         outlined,        frame.images.version()};
}

/// The object's own texture follows the UVs, and covers the material's images.
bool isProjected(const Material& material, const Look& look) {
    return material.triplanar.tileSize > 0 && look.material.texture.empty();
}

SurfaceStyle styleOf(const Material& material, const Look& look, bool hasImages) {
    using enum SurfaceStyle::Light;
    using enum SurfaceStyle::Culled;
    SurfaceStyle style{look.shading == Shading::Zebra ? Zebra : Studio, None, look.outlined};
    if (look.shading == Shading::Textured) {
        const auto textured = isProjected(material, look) ? TriplanarStudio : TexturedStudio;
        style.light = material.prelit ? Baked : hasImages ? textured : Studio;
    }
    if (material.prelit) {
        style.culled = look.isMirrored() ? CounterClockwise : Clockwise;
    }
    return style;
}

QColor wireColour(const DisplayObject& object, const Frame& frame) {
    if (frame.shading == Shading::ShadedWire) {
        return {0, 0, 0, 110};
    }
    if (object.selected && !object.cage) {
        return frame.theme.selected;
    }
    return object.id == frame.hovered && !object.cage ? frame.theme.hovered
                                                      : withAlpha(frame.theme.wire, 0.55);
}

QColor curveColour(const DisplayObject& object, const Frame& frame) {
    if (object.selected) {
        return frame.theme.selected;
    }
    return object.id == frame.hovered ? frame.theme.hovered : frame.theme.wire;
}

/// The inverse transpose up to a positive factor, which exists even for a flattened object.
Eigen::Matrix4d normalMatrix(const Eigen::Matrix4d& toWorld) {
    const Eigen::Matrix3d axes = toWorld.topLeftCorner<3, 3>();
    Affine result = Affine::Identity();
    result.linear() << axes.col(1).cross(axes.col(2)), axes.col(2).cross(axes.col(0)),
        axes.col(0).cross(axes.col(1));
    result.linear().normalize();
    result.linear() *= axes.determinant() < 0 ? -1 : 1;
    return result.matrix();
}

void setLines(Paint& paint, const QColor& colour, const DisplayObject& object) {
    paint.uniforms.setColour("lineColour", colour);
    paint.uniforms.setMatrix("objectToWorld", object.toWorld.matrix());
}

}  // namespace

class SurfaceLayer::ObjectNode {
public:
    explicit ObjectNode(SurfaceLayer& layer)
        : layer_(layer),
          entity_(adopt(layer.root_, new QEntity)),
          wires_(entity_.get(), layer.effects_.lines),
          curves_(entity_.get(), layer.effects_.curves),
          media_(entity_.get(), layer.effects_) {}

    /// A level has hundreds of runs and materials, so those are left alone unless they change.
    void show(const DisplayObject& object, const Frame& frame) {
        const Look look = lookOf(object, frame);
        const bool isNewShape = std::exchange(shape_, object.shape) != object.shape;
        if (isNewShape) {
            loadParts();
            loadGuides();
        }
        if (isNewShape || look_ != look) {
            media_.show(*shape_, object.toWorld, showsMedia(look.shading));
            paintSurfaces(look, frame.images);
        }
        if (isNewShape || look_->shading != look.shading) {
            drawParts(look.shading);
        }
        look_ = look;
        setLines(wires_, wireColour(object, frame), object);
        setLines(curves_, curveColour(object, frame), object);
        curves_.uniforms.set("painted", 1.0);
        curves_.uniforms.set("selected", object.selected ? 1.0 : 0.0);
        for (auto& [role, paint] : guidePaints_) {
            setLines(paint, frame.theme.guides[static_cast<std::size_t>(role)], object);
        }
        layer_.hasOutlines_ |= look.outlined;
        layer_.hasCurves_ |= hasCurves_;
    }

private:
    /// Nodes are used again in their order, so that in a drag each keeps its materials.
    void loadParts() {
        std::unordered_map<const DisplayPart*, std::unique_ptr<PartNode>> kept;
        for (const DisplayPartPtr& part : shape_->parts) {
            kept[part.get()] = nullptr;
        }
        std::deque<std::unique_ptr<PartNode>> spare;
        for (auto& node : std::exchange(parts_, {})) {
            const auto found = kept.find(node->part());
            (found == kept.end() ? spare.emplace_back() : found->second) = std::move(node);
        }
        for (const DisplayPartPtr& part : shape_->parts) {
            auto held = kept.extract(part.get());
            if (held.empty()) {
                continue;  // The output has this part twice.
            }
            if (!held.mapped()) {
                if (spare.empty()) {
                    spare.push_back(std::make_unique<PartNode>(entity_.get()));
                }
                held.mapped() = std::move(spare.front());
                spare.pop_front();
                held.mapped()->load(part);
                ++layer_.uploadCount_;
            }
            parts_.push_back(std::move(held.mapped()));
        }
    }

    void loadGuides() {
        guides_.resize(shape_->guides.size());
        for (std::size_t index = 0; index < guides_.size(); ++index) {
            if (!guides_[index]) {
                guides_[index] = std::make_unique<PartNode>(entity_.get());
            }
            const Guide::Role role = shape_->output->guides[index].role;
            const auto paint = guidePaints_.try_emplace(role, entity_.get(), layer_.effects_.lines);
            guides_[index]->load(shape_->guides[index]);
            guides_[index]->drawLines(paint.first->second.material);
        }
    }

    void drawParts(Shading shading) {
        const bool wired = shading == Shading::Wireframe || shading == Shading::ShadedWire;
        hasCurves_ = false;
        for (const auto& node : parts_) {
            const Part& part = node->part()->source();
            const bool solid = part.isScenery
                                   ? showsMedia(shading)
                                   : shading != Shading::Wireframe || part.as<Instances>();
            const auto& runs = node->part()->runs();
            for (std::size_t index = 0; solid && index < runs.size(); ++index) {
                node->drawRun(index, surfaces_.at(runs[index].key).material);
            }
            node->hideRunsFrom(solid ? runs.size() : 0);
            if (!part.as<Polylines>()) {
                node->drawLines(wired && !part.isScenery ? wires_.material : nullptr);
                continue;
            }
            node->drawLines(curves_.material);
            hasCurves_ = true;
        }
    }

    /// Gives each material of the shape a paint. Hidden runs may still refer to one that is no
    /// longer needed, so that is kept for the next new material.
    void paintSurfaces(const Look& look, const ImageStore& images) {
        std::erase_if(surfaces_, [this](const auto& entry) {
            const bool unused = !shape_->materials.contains(entry.first);
            if (unused) {
                sparePaints_.push_back(entry.second);
            }
            return unused;
        });
        const bool isNewLook = look_ != look;
        for (const auto& [key, material] : shape_->materials) {
            if (!surfaces_.contains(key)) {
                if (sparePaints_.empty()) {
                    sparePaints_.emplace_back(entity_.get(), nullptr);
                }
                surfaces_.emplace(key, std::move(sparePaints_.back()));
                sparePaints_.pop_back();
            } else if (!isNewLook && !shape_->media.contains(key)) {
                continue;
            }
            const bool hasMedium = showsMedia(look.shading) && shape_->media.contains(key);
            setSurface(surfaces_.at(key), *material, hasMedium ? shape_->media.at(key) : nullptr,
                       look, images);
        }
    }

    void setSurface(Paint& paint, const Material& own, const Medium* medium, const Look& look,
                    const ImageStore& images) {
        TextureSet& textures = layer_.textures_;
        auto* image = textures.white();
        auto* lightmap = textures.white();
        if (look.shading == Shading::Textured) {
            image = textures.textureOf(look.material.texture.empty() ? own : look.material, images);
            lightmap = textures.lightmapOf(own, images);
        }
        Uniforms& uniforms = paint.uniforms;
        bool hasImages = image != textures.white() || lightmap != textures.white();
        const bool projected = look.shading == Shading::Textured && isProjected(own, look);
        if (projected) {
            hasImages |= setRelief(uniforms, own.triplanar, images);
        }
        const bool showsChecker = look.selected && !projected;
        SurfaceStyle style = styleOf(own, look, hasImages || showsChecker);
        if (medium) {
            style.light = lightOf(*medium);
            media_.setUniforms(*medium, uniforms);
        }
        paint.material->setEffect(layer_.effects_.surface(style));

        uniforms.set("image", QVariant::fromValue(image));
        uniforms.set("lightmap", QVariant::fromValue(lightmap));
        uniforms.set("tint", Vec3(own.colour.cwiseProduct(look.material.colour).cast<double>()));
        uniforms.set("checked", hasImages ? 0.0 : 1.0);
        uniforms.set("prelit", own.prelit ? 1.0 : 0.0);
        uniforms.set("selected", look.selected ? 1.0 : 0.0);
        uniforms.set("highlighted", look.outlined && look.selected ? 1.0 : 0.0);
        uniforms.set("mirrored", look.isMirrored() ? 1.0 : 0.0);
        uniforms.setMatrix("objectToWorld", look.toWorld);
        uniforms.setMatrix("normalToWorld", normalMatrix(look.toWorld));
    }

    /// Returns whether there is any.
    bool setRelief(Uniforms& uniforms, const Triplanar& triplanar, const ImageStore& images) {
        TextureSet& textures = layer_.textures_;
        auto* normals = textures.textureAt(triplanar.normals, images);
        auto* heights = textures.textureAt(triplanar.heights, images);
        const bool hasNormals = normals != textures.white();
        const bool hasHeights = heights != textures.white();
        uniforms.set("normalImage", QVariant::fromValue(normals));
        uniforms.set("heightImage", QVariant::fromValue(heights));
        uniforms.set("hasNormals", hasNormals ? 1.0 : 0.0);
        uniforms.set("tileSize", triplanar.tileSize);
        uniforms.set("relief", hasHeights ? triplanar.depth / triplanar.tileSize : 0.0);
        return hasNormals || hasHeights;
    }

    SurfaceLayer& layer_;
    std::unique_ptr<QEntity> entity_;
    Paint wires_;
    Paint curves_;
    Media media_;
    std::map<Guide::Role, Paint> guidePaints_;
    std::unordered_map<Hash, Paint> surfaces_;
    std::vector<Paint> sparePaints_;
    std::shared_ptr<const Shape> shape_;
    std::optional<Look> look_;
    std::vector<std::unique_ptr<PartNode>> parts_;
    std::vector<std::unique_ptr<PartNode>> guides_;
    bool hasCurves_ = false;
};

SurfaceLayer::SurfaceLayer(QEntity* root, const Effects& effects)
    : root_(root), effects_(effects), textures_(root) {}

SurfaceLayer::~SurfaceLayer() = default;

void SurfaceLayer::show(const Frame& frame) {
    hasOutlines_ = hasCurves_ = false;
    auto old = std::exchange(objects_, {});
    for (const DisplayObject& object : frame.display.objects()) {
        if (object.shape) {
            auto& node = objects_[object.id];
            node = old.contains(object.id) ? std::move(old[object.id])
                                           : std::make_unique<ObjectNode>(*this);
            node->show(object, frame);
        }
    }
    old.clear();
    if (std::exchange(imagesVersion_, frame.images.version()) != frame.images.version()) {
        textures_.prune(frame.images);
    }
}

}  // namespace formwright
