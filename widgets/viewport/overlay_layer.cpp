#include "widgets/viewport/overlay_layer.h"

#include <QPainter>

namespace formwright {
namespace {

using Qt3DCore::QAttribute;

struct Vertex {
    float x, y, u, v;
};

struct Packing {
    QSize size;
    std::vector<QRect> places;
};

/// Lays the images out in rows. The size goes up in large steps, so the texture seldom changes it.
Packing packInRows(const std::vector<Overlay::Sprite>& sprites) {
    constexpr int sizeStep = 256;
    const auto roundUp = [](int length) { return (length / sizeStep + 1) * sizeStep; };
    int width = 2 * sizeStep;
    for (const Overlay::Sprite& sprite : sprites) {
        width = std::max(width, roundUp(sprite.image.width()));
    }
    Packing packing;
    QPoint next(0, 0);
    int bottom = 0;
    for (const Overlay::Sprite& sprite : sprites) {
        if (next.x() + sprite.image.width() > width) {
            next = {0, bottom};
        }
        packing.places.emplace_back(next, sprite.image.size());
        next.rx() += sprite.image.width() + 1;
        bottom = std::max(bottom, next.y() + sprite.image.height() + 1);
    }
    packing.size = {width, roundUp(bottom)};
    return packing;
}

}  // namespace

OverlayLayer::OverlayLayer(Qt3DCore::QEntity* root, const Effects& effects)
    : paint_(root, effects.overlay),
      atlas_(root, ImageTexture::Sampling::Exact),
      vertices_(adopt(root, new Qt3DCore::QBuffer)),
      drawable_(root, Qt3DRender::QGeometryRenderer::Triangles,
                {sizeof(Vertex),
                 {{"pixel", QAttribute::Float, 2, offsetof(Vertex, x)},
                  {"uv", QAttribute::Float, 2, offsetof(Vertex, u)}}},
                vertices_) {
    paint_.uniforms.set("atlas", QVariant::fromValue(atlas_.texture()));
}

void OverlayLayer::show(const Frame& frame) {
    if (shown_ == frame.overlay.sprites()) {
        return;
    }
    shown_ = frame.overlay.sprites();
    const Packing packing = packInRows(shown_);
    QImage atlas(packing.size, QImage::Format_RGBA8888_Premultiplied);
    atlas.fill(Qt::transparent);
    QPainter painter(&atlas);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    std::vector<Vertex> vertices;
    for (std::size_t index = 0; index < shown_.size(); ++index) {
        const QRect& place = packing.places[index];
        const QRectF& area = shown_[index].area;
        painter.drawImage(place.topLeft(), shown_[index].image);
        for (const auto& [right, down] :
             {std::pair{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            vertices.push_back(
                {static_cast<float>(area.x() + right * area.width()),
                 static_cast<float>(area.y() + down * area.height()),
                 static_cast<float>(place.x() + right * place.width()) / atlas.width(),
                 static_cast<float>(place.y() + down * place.height()) / atlas.height()});
        }
    }
    painter.end();
    atlas_.setImage(atlas);
    vertices_->setData({reinterpret_cast<const char*>(vertices.data()),
                        static_cast<qsizetype>(vertices.size() * sizeof(Vertex))});
    drawable_.draw(paint_.material, 0, static_cast<int>(vertices.size()));
}

}  // namespace formwright
