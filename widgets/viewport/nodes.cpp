#include "widgets/viewport/nodes.h"

#include <QColor>

#include <QMatrix4x4>
#include <QVector2D>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace formwright {

using Qt3DCore::QAttribute;
using Qt3DCore::QBuffer;
using namespace Qt3DRender;

void Uniforms::set(const std::string& name, const QVariant& value) {
    if (const auto found = parameters_.find(name); found != parameters_.end()) {
        found->second->setValue(value);
    } else {
        add_(parameters_[name] = new QParameter(QString::fromStdString(name), value));
    }
}

void Uniforms::set(const std::string& name, double value) {
    set(name, QVariant(static_cast<float>(value)));
}

void Uniforms::set(const std::string& name, const Vec2& value) {
    set(name, QVariant(QVector2D(value.x(), value.y())));
}

void Uniforms::set(const std::string& name, const Vec3& value) {
    set(name, QVariant(QVector3D(value.x(), value.y(), value.z())));
}

void Uniforms::setMatrix(const std::string& name, const Eigen::Matrix4d& value) {
    const Eigen::Matrix<float, 4, 4, Eigen::RowMajor> rows = value.cast<float>();
    set(name, QVariant(QMatrix4x4(rows.data())));
}

void Uniforms::setColour(const std::string& name, const QColor& value) {
    set(name, QVariant(QVector4D(value.redF(), value.greenF(), value.blueF(), value.alphaF())));
}

Paint::Paint(Qt3DCore::QNode* owner, QEffect* effect) {
    material->setEffect(effect);
    material->setParent(owner);
}

namespace {

/// Qt3D's bounds job reads every position whenever a buffer changes, and crashes on some
/// (QTBUG-108405). Nothing here uses its bounds, so it is given two fixed points instead.
QAttribute* standInPositions() {
    constexpr std::array<float, 6> corners{0, 0, 0, 1, 1, 1};
    auto* buffer = new QBuffer;
    buffer->setData({reinterpret_cast<const char*>(corners.data()), sizeof corners});
    return new QAttribute(buffer, "standIn", QAttribute::Float, 3, 2);
}

}  // namespace

Drawable::Drawable(Qt3DCore::QEntity* parent, QGeometryRenderer::PrimitiveType primitive,
                   const VertexLayout& layout, QBuffer* vertices, QBuffer* indices)
    : indexed_(indices != nullptr) {
    auto* geometry = new Qt3DCore::QGeometry;
    for (const VertexLayout::Attribute& each : layout.attributes) {
        geometry->addAttribute(new QAttribute(vertices, each.name, each.type, each.size, 0,
                                              each.offset, layout.stride));
    }
    geometry->setBoundingVolumePositionAttribute(adopt(geometry, standInPositions()));
    if (indices) {
        auto* attribute = new QAttribute(indices, QAttribute::UnsignedInt, 1, 0);
        attribute->setAttributeType(QAttribute::IndexAttribute);
        geometry->addAttribute(attribute);
    }
    renderer_->setPrimitiveType(primitive);
    renderer_->setGeometry(geometry);
    entity_->addComponent(renderer_);
    entity_->setEnabled(false);
    entity_->setParent(parent);
}

void Drawable::addCopies(const VertexLayout& layout, QBuffer* copies) {
    for (const VertexLayout::Attribute& each : layout.attributes) {
        auto* attribute =
            new QAttribute(copies, each.name, each.type, each.size, 0, each.offset, layout.stride);
        attribute->setDivisor(1);
        renderer_->geometry()->addAttribute(attribute);
        copyAttributes_.emplace_back(attribute, each.offset);
    }
}

void Drawable::setCopies(int first, int count) {
    // OpenGL 3.3 cannot start at another instance than the first.
    for (const auto& [attribute, offset] : copyAttributes_) {
        attribute->setByteOffset(offset + std::size_t{attribute->byteStride()} * first);
    }
    renderer_->setInstanceCount(count);
}

void Drawable::draw(QMaterial* material, int first, int count) {
    if (material != material_) {
        if (material_) {
            entity_->removeComponent(material_);
        }
        entity_->addComponent(material_ = material);
    }
    if (indexed_) {
        renderer_->setIndexBufferByteOffset(first * static_cast<int>(sizeof(std::uint32_t)));
    } else {
        renderer_->setFirstVertex(first);
    }
    renderer_->setVertexCount(count);
    entity_->setEnabled(count > 0);
}

Drawable screenQuad(Qt3DCore::QEntity* parent) {
    constexpr std::array<float, 8> corners{-1, -1, 1, -1, -1, 1, 1, 1};
    auto* buffer = adopt(parent, new QBuffer);
    buffer->setData({reinterpret_cast<const char*>(corners.data()), sizeof corners});
    return {parent,
            QGeometryRenderer::TriangleStrip,
            {2 * sizeof(float), {{"corner", QAttribute::Float, 2, 0}}},
            buffer};
}

void addScreenQuad(Qt3DCore::QEntity* parent, QEffect* effect) {
    screenQuad(parent).draw(Paint(parent, effect).material, 0, 4);
}

namespace {

class ImageData : public QTextureImageDataGenerator {
public:
    explicit ImageData(QImage image) : image_(std::move(image)) {}

    QTextureImageDataPtr operator()() override {
        QImage plain = image_;
        plain.reinterpretAsFormat(QImage::Format_RGBA8888);  // Or Qt3D would divide by alpha.
        auto data = QTextureImageDataPtr::create();
        data->setImage(plain);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override {
        const auto* same = dynamic_cast<const ImageData*>(&other);
        return same && same->image_.cacheKey() == image_.cacheKey();
    }

    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QT3D_FUNCTOR(ImageData)
    QT_WARNING_POP

private:
    QImage image_;
};

}  // namespace

class ImageTexture::Source : public QAbstractTextureImage {
public:
    void setImage(const QImage& image) {
        data_ = QSharedPointer<ImageData>::create(image);
        notifyDataGeneratorChanged();
    }

protected:
    QTextureImageDataGeneratorPtr dataGenerator() const override { return data_; }

private:
    QTextureImageDataGeneratorPtr data_;
};

ImageTexture::ImageTexture(Qt3DCore::QNode* owner, Sampling sampling) : source_(new Source) {
    texture_->setFormat(QAbstractTexture::RGBA8_UNorm);
    if (sampling == Sampling::Atlas) {
        texture_->setMinificationFilter(QAbstractTexture::Linear);
        texture_->setMagnificationFilter(QAbstractTexture::Linear);
    } else if (sampling == Sampling::Tiled) {
        texture_->setGenerateMipMaps(true);
        texture_->setMinificationFilter(QAbstractTexture::LinearMipMapLinear);
        texture_->setMagnificationFilter(QAbstractTexture::Linear);
        texture_->setWrapMode(QTextureWrapMode(QTextureWrapMode::Repeat));
    }
    QImage white(1, 1, QImage::Format_RGBA8888);
    white.fill(Qt::white);
    setImage(white);
    texture_->addTextureImage(source_);
    texture_->setParent(owner);
}

void ImageTexture::setImage(const QImage& image) {
    if (std::exchange(shown_, image.cacheKey()) != image.cacheKey()) {
        texture_->setSize(image.width(), image.height());
        source_->setImage(image);
    }
}

}  // namespace formwright
