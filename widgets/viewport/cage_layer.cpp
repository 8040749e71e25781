#include "widgets/viewport/cage_layer.h"

#include "widgets/viewport/nodes.h"

namespace formwright {

using Qt3DCore::QAttribute;
using Qt3DCore::QEntity;
using Qt3DRender::QGeometryRenderer;

class CageLayer::CageNode {
public:
    CageNode(QEntity* root, const Effects& effects)
        : effects_(effects),
          entity_(adopt(root, new QEntity)),
          lines_(entity_.get(), effects.cage.lines),
          points_(entity_.get(), effects.cage.points) {}

    void show(const DisplayObject& object) {
        const Cage& cage = *object.cage;
        pieces_.resize(cage.pieces().size());
        for (std::size_t index = 0; index < pieces_.size(); ++index) {
            auto& node = pieces_[index];
            const auto& piece = cage.pieces()[index];
            if (!node) {
                node = std::make_unique<PieceNode>(entity_.get());
            }
            if (std::exchange(node->piece, piece) != piece) {
                node->vertices->setData(piece->vertices);
                node->points.draw(points_.material, 0, piece->pointCount);
                node->lines.draw(lines_.material, piece->pointCount, piece->lineVertexCount);
            }
        }
        const bool crowded = object.hasCrowdedCage();
        const Effects::CageEffects& effects = crowded ? effects_.crowdedCage : effects_.cage;
        lines_.material->setEffect(effects.lines);
        points_.material->setEffect(effects.points);

        // A dense net gets smaller points, or they would hide its surface. In a crowded one, each
        // shrinks by itself.
        const double size =
            crowded ? 8 : std::min(14 - 2.4 * std::log10(cage.points().size() + 1), 10.0);
        for (Paint* paint : {&lines_, &points_}) {
            paint->uniforms.setMatrix("objectToWorld", object.toWorld.matrix());
            paint->uniforms.set("stretch", object.stretch());
            paint->uniforms.set("liftInPixels", Cage::liftInPixels);
            paint->uniforms.set("fadingReach", Vec2(Cage::fadingReach.data()));
            paint->uniforms.set("pointSize", size);
        }
    }

private:
    struct PieceNode {
        explicit PieceNode(QEntity* parent) : entity(adopt(parent, new QEntity)) {}

        static VertexLayout layout() {
            return {sizeof(Cage::Vertex),
                    {{"position", QAttribute::Float, 3, offsetof(Cage::Vertex, position)},
                     {"chosen", QAttribute::Float, 1, offsetof(Cage::Vertex, selected)},
                     {"reach", QAttribute::Float, 1, offsetof(Cage::Vertex, reach)}}};
        }

        std::unique_ptr<QEntity> entity;
        Qt3DCore::QBuffer* vertices = adopt(entity.get(), new Qt3DCore::QBuffer);
        Drawable points{entity.get(), QGeometryRenderer::Points, layout(), vertices};
        Drawable lines{entity.get(), QGeometryRenderer::Lines, layout(), vertices};
        std::shared_ptr<const Cage::Piece> piece;
    };

    const Effects& effects_;
    std::unique_ptr<QEntity> entity_;
    Paint lines_;
    Paint points_;
    std::vector<std::unique_ptr<PieceNode>> pieces_;
};

CageLayer::CageLayer(QEntity* root, const Effects& effects) : root_(root), effects_(effects) {}

CageLayer::~CageLayer() = default;

void CageLayer::show(const Frame& frame) {
    auto old = std::exchange(cages_, {});
    for (const DisplayObject& object : frame.display.objects()) {
        if (object.cage) {
            auto& node = cages_[object.id];
            node = old.contains(object.id) ? std::move(old[object.id])
                                           : std::make_unique<CageNode>(root_, effects_);
            node->show(object);
        }
    }
}

}  // namespace formwright
