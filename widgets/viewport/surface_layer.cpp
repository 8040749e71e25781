#include "widgets/viewport/surface_layer.h"

#include <unordered_map>

namespace formwright {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QBuffer;
using Qt3DCore::QEntity;
using Qt3DRender::QGeometryRenderer;

const VertexLayout& vertexLayout() {
    using Vertex = DisplayPart::Vertex;
    static const VertexLayout layout{
        sizeof(Vertex),
        {{"position", QAttribute::Float, 3, offsetof(Vertex, position)},
         {"normal", QAttribute::Float, 3, offsetof(Vertex, normal)},
         {"uv", QAttribute::Float, 2, offsetof(Vertex, uv)},
         {"colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour)}}};
    return layout;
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

/// The inverse transpose up to a positive factor, which exists even for a flattened object.
Eigen::Matrix4d normalMatrix(const Affine& toWorld) {
    const Eigen::Matrix3d axes = toWorld.linear();
    Affine result = Affine::Identity();
    result.linear() << axes.col(1).cross(axes.col(2)), axes.col(2).cross(axes.col(0)),
        axes.col(0).cross(axes.col(1));
    result.linear().normalize();
    result.linear() *= axes.determinant() < 0 ? -1 : 1;
    return result.matrix();
}

}  // namespace

/// The buffers of one part. They are filled again for the next part, so a drag makes no nodes.
class SurfaceLayer::PartNode {
public:
    explicit PartNode(QEntity* parent) : entity_(adopt(parent, new QEntity)) {}

    const DisplayPart* part() const { return part_.get(); }

    void load(DisplayPartPtr part) {
        part_ = std::move(part);
        vertices_->setData(part_->vertices());
        triangles_->setData(part_->triangleIndices());
        linesLoaded_ = false;
    }

    void drawRun(std::size_t index, Qt3DRender::QMaterial* material) {
        if (index == runs_.size()) {
            runs_.emplace_back(entity_.get(), QGeometryRenderer::Triangles, vertexLayout(),
                               vertices_, triangles_);
        }
        runs_[index].draw(material, part_->runs()[index].firstIndex,
                          part_->runs()[index].indexCount);
    }

    void hideRunsFrom(std::size_t first) {
        for (std::size_t index = first; index < runs_.size(); ++index) {
            runs_[index].hide();
        }
    }

    /// Null hides them.
    void drawLines(Qt3DRender::QMaterial* material) {
        if (!material) {
            if (lines_) {
                lines_->hide();
            }
            return;
        }
        if (!lines_) {
            lineIndices_ = adopt(entity_.get(), new QBuffer);
            lines_.emplace(entity_.get(), QGeometryRenderer::Lines, vertexLayout(), vertices_,
                           lineIndices_);
        }
        if (!std::exchange(linesLoaded_, true)) {
            lineIndices_->setData(part_->lineIndices());
        }
        lines_->draw(material, 0,
                     static_cast<int>(part_->lineIndices().size() / sizeof(std::uint32_t)));
    }

private:
    std::unique_ptr<QEntity> entity_;
    QBuffer* vertices_ = adopt(entity_.get(), new QBuffer);
    QBuffer* triangles_ = adopt(entity_.get(), new QBuffer);
    QBuffer* lineIndices_ = nullptr;
    DisplayPartPtr part_;
    std::vector<Drawable> runs_;
    std::optional<Drawable> lines_;
    bool linesLoaded_ = false;
};

class SurfaceLayer::ObjectNode {
public:
    explicit ObjectNode(SurfaceLayer& layer)
        : layer_(layer),
          entity_(adopt(layer.root_, new QEntity)),
          wires_(entity_.get(), layer.effects_.lines),
          curves_(entity_.get(), layer.effects_.lines) {}

    void show(const DisplayObject& object, const Frame& frame) {
        if (shape_ != object.shape) {
            shape_ = object.shape;
            loadParts();
        }
        const bool solid = frame.shading != Shading::Wireframe;
        const bool wired = !solid || frame.shading == Shading::ShadedWire;
        std::vector<Material> materials;
        for (const auto& node : parts_) {
            const auto& runs = node->part()->runs();
            for (std::size_t index = 0; solid && index < runs.size(); ++index) {
                node->drawRun(index, paintFor(runs[index].material, materials).material);
            }
            node->hideRunsFrom(solid ? runs.size() : 0);
            const bool isCurve = node->part()->source().as<Polylines>() != nullptr;
            node->drawLines(isCurve ? curves_.material : wired ? wires_.material : nullptr);
        }
        for (std::size_t index = 0; index < materials.size(); ++index) {
            setSurface(surfaces_[index], materials[index], object, frame);
        }
        wires_.uniforms.setColour("lineColour", wireColour(object, frame));
        curves_.uniforms.setColour("lineColour", object.selected              ? frame.theme.selected
                                                 : object.id == frame.hovered ? frame.theme.hovered
                                                                              : frame.theme.wire);
        for (Paint* paint : {&wires_, &curves_}) {
            paint->uniforms.setMatrix("objectToWorld", object.toWorld.matrix());
        }
    }

private:
    void loadParts() {
        std::unordered_map<const DisplayPart*, DisplayPartPtr> missing;
        for (const DisplayPartPtr& part : shape_->parts) {
            missing[part.get()] = part;
        }
        std::vector<std::unique_ptr<PartNode>> spare;
        for (auto& node : std::exchange(parts_, {})) {
            (missing.erase(node->part()) > 0 ? parts_ : spare).push_back(std::move(node));
        }
        for (const DisplayPartPtr& part : shape_->parts) {
            if (missing.erase(part.get()) == 0) {
                continue;
            }
            if (spare.empty()) {
                spare.push_back(std::make_unique<PartNode>(entity_.get()));
            }
            parts_.emplace_back(std::move(spare.back()))->load(part);
            spare.pop_back();
            ++layer_.uploadCount_;
        }
    }

    /// One paint for each distinct material, which is added to `used`.
    Paint& paintFor(const Material& material, std::vector<Material>& used) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(used, material) - used.begin());
        if (index == used.size()) {
            used.push_back(material);
        }
        if (index == surfaces_.size()) {
            surfaces_.emplace_back(entity_.get(), layer_.effects_.surface);
        }
        return surfaces_[index];
    }

    void setSurface(Paint& paint, const Material& own, const DisplayObject& object,
                    const Frame& frame) {
        // Control points mark their object well enough, and an outline would slow every drag.
        const bool outlined = !object.cage && (object.selected || object.id == frame.hovered);
        layer_.hasOutlines_ |= outlined;
        paint.material->setEffect(outlined ? layer_.effects_.outlinedSurface
                                           : layer_.effects_.surface);

        const std::string& path =
            object.material.texture.empty() ? own.texture : object.material.texture;
        auto* texture =
            frame.shading == Shading::Textured ? layer_.textureFor(path, frame.images) : nullptr;
        Uniforms& uniforms = paint.uniforms;
        uniforms.set("image", QVariant::fromValue(texture ? texture : layer_.blank_.texture()));
        uniforms.set("textured", texture ? 1.0 : 0.0);
        uniforms.set("tint", Vec3(own.colour.cwiseProduct(object.material.colour).cast<double>()));
        uniforms.set("selected", object.selected ? 1.0 : 0.0);
        uniforms.set("highlighted", outlined && object.selected ? 1.0 : 0.0);
        uniforms.set("mirrored", object.toWorld.linear().determinant() < 0 ? 1.0 : 0.0);
        uniforms.setMatrix("objectToWorld", object.toWorld.matrix());
        uniforms.setMatrix("normalToWorld", normalMatrix(object.toWorld));
    }

    SurfaceLayer& layer_;
    std::unique_ptr<QEntity> entity_;
    Paint wires_;
    Paint curves_;
    std::vector<Paint> surfaces_;
    std::shared_ptr<const Shape> shape_;
    std::vector<std::unique_ptr<PartNode>> parts_;
};

SurfaceLayer::SurfaceLayer(QEntity* root, const Effects& effects)
    : root_(root), effects_(effects), blank_(root, true) {}

SurfaceLayer::~SurfaceLayer() = default;

void SurfaceLayer::show(const Frame& frame) {
    hasOutlines_ = false;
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
    std::erase_if(textures_, [&frame](const auto& entry) {
        const bool unused = frame.images.image(entry.first).isNull();
        if (unused) {
            delete entry.second.texture();
        }
        return unused;
    });
}

Qt3DRender::QTexture2D* SurfaceLayer::textureFor(const std::string& path,
                                                 const ImageStore& images) {
    const QImage image = images.image(path);
    if (image.isNull()) {
        return nullptr;
    }
    ImageTexture& texture = textures_.try_emplace(path, root_, true).first->second;
    texture.setImage(image);
    return texture.texture();
}

}  // namespace formwright
