#pragma once

#include <QImage>
#include <QVariant>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>

#include "geometry/core/vectors.h"

/// Small tools for making Qt3D nodes.
namespace formwright {

/// A node that is given a parent in its constructor may never reach a running engine
/// (QTBUG-120964), so every node is built without one and adopted afterwards.
template <typename Node>
Node* adopt(Qt3DCore::QNode* parent, Node* node) {
    node->setParent(parent);
    return node;
}

/// Values for shaders, on a material or a frame graph node.
class Uniforms {
public:
    template <typename Owner>
    explicit Uniforms(Owner* owner)
        : add_([owner](Qt3DRender::QParameter* parameter) { owner->addParameter(parameter); }) {}

    void set(const std::string& name, const QVariant& value);
    void set(const std::string& name, double value);
    void set(const std::string& name, const Vec2& value);
    void set(const std::string& name, const Vec3& value);
    void setMatrix(const std::string& name, const Eigen::Matrix4d& value);
    void setColour(const std::string& name, const QColor& value);

private:
    std::function<void(Qt3DRender::QParameter*)> add_;
    std::map<std::string, Qt3DRender::QParameter*> parameters_;
};

/// A material and its uniforms. `owner` owns the material.
struct Paint {
    Paint(Qt3DCore::QNode* owner, Qt3DRender::QEffect* effect);

    Qt3DRender::QMaterial* material = new Qt3DRender::QMaterial;
    Uniforms uniforms{material};
};

struct VertexLayout {
    struct Attribute {
        const char* name;
        Qt3DCore::QAttribute::VertexBaseType type;
        int size;
        std::size_t offset;
    };

    std::size_t stride;
    std::vector<Attribute> attributes;
};

/// One draw call. `parent` owns its entity.
class Drawable {
public:
    Drawable(Qt3DCore::QEntity* parent, Qt3DRender::QGeometryRenderer::PrimitiveType primitive,
             const VertexLayout& layout, Qt3DCore::QBuffer* vertices,
             Qt3DCore::QBuffer* indices = nullptr);

    /// `first` and `count` are of indices, or of vertices if it has no indices.
    void draw(Qt3DRender::QMaterial* material, int first, int count);

    /// Has the vertices drawn once for each of some elements of another buffer.
    void addCopies(const VertexLayout& layout, Qt3DCore::QBuffer* copies);
    void setCopies(int first, int count);

    void hide() { entity_->setEnabled(false); }

private:
    Qt3DCore::QEntity* entity_ = new Qt3DCore::QEntity;
    Qt3DRender::QGeometryRenderer* renderer_ = new Qt3DRender::QGeometryRenderer;
    Qt3DRender::QMaterial* material_ = nullptr;
    std::vector<std::pair<Qt3DCore::QAttribute*, std::size_t>> copyAttributes_;  ///< With offsets.
    bool indexed_;
};

/// A square from -1 to 1, of four vertices, for an effect that places it by itself.
Drawable screenQuad(Qt3DCore::QEntity* parent);
void addScreenQuad(Qt3DCore::QEntity* parent, Qt3DRender::QEffect* effect);

/// A texture that shows a QImage in one of the RGBA8888 formats, top row first.
class ImageTexture {
public:
    enum class Sampling {
        Exact,  ///< Texel for pixel.
        Atlas,  ///< Blended, but without the mipmaps or repeats that would mix its pieces.
        Tiled,
    };

    /// `owner` owns the texture.
    ImageTexture(Qt3DCore::QNode* owner, Sampling sampling);

    void setImage(const QImage& image);
    Qt3DRender::QTexture2D* texture() const { return texture_; }

private:
    class Source;

    Qt3DRender::QTexture2D* texture_ = new Qt3DRender::QTexture2D;
    Source* source_;
    qint64 shown_ = 0;
};

}  // namespace formwright
