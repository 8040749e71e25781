#include "widgets/cracks/pattern_canvas.h"

#include <QMouseEvent>
#include <QPainter>

#include "geometry/cracks/generated_patterns.h"
#include "widgets/cracks/pattern_gestures.h"
#include "widgets/interaction/picking.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

constexpr double handleGap = 14;
constexpr double handlePixelsPerUnit = 22;

class FlatView final : public PatternView {
public:
    FlatView(CrackTarget target, const QTransform& toPixels)
        : PatternView(std::move(target)), toPixels_(toPixels) {}

    std::optional<QPointF> pixelOf(std::uint32_t node) const override { return at(node); }

    QPolygonF pathOf(std::size_t edge) const override {
        return QPolygonF(
            {at(target().pattern.edges[edge][0]), at(target().pattern.edges[edge][1])});
    }

    void moveNode(CrackPattern& pattern, std::uint32_t node, const QPointF& pixel) const override {
        pattern.nodes[node].place = placeAt(pixel);
    }

    std::optional<std::uint32_t> addNodeAt(CrackPattern& pattern,
                                           std::optional<std::uint32_t> parent,
                                           const QPointF& pixel) const override {
        if (CrackAnchor& anchor = pattern.anchors.front();
            pattern.nodes.empty() && anchor.at.isZero(0)) {
            anchor = inShowpiecePlace(anchor, *target().surface);
        }
        CrackNode node = target().nodeAfter(pattern, parent);
        node.place = placeAt(pixel);
        return addNode(pattern, node, parent);
    }

private:
    QPointF at(std::uint32_t node) const {
        const Vec2& place = target().pattern.nodes[node].place;
        return toPixels_.map(QPointF(place.x(), place.y()));
    }

    Vec2 placeAt(const QPointF& pixel) const {
        const QPointF place = toPixels_.inverted().map(pixel);
        return {place.x(), place.y()};
    }

    QTransform toPixels_;
};

Pointer pointerOf(const QMouseEvent& event) {
    return {event.position(), event.button(), event.modifiers()};
}

}  // namespace

PatternCanvas::PatternCanvas(Editor& editor) : editor_(editor) {
    setObjectName("patternCanvas");
    setAccessibleName(tr("Crack pattern"));
    setToolTip(
        tr("Drag: draw. Click: add a node, or split a crack. Drag a node: move it, or drop it on "
           "another.\n"
           "Ctrl+drag a node: branch. Shift+click: join. Delete: remove the node.\n"
           "Ctrl+wheel: zoom. Right-drag: pan. F: fit."));
    setFixedHeight(240);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

QPointF PatternCanvas::pixelOf(const Vec2& place) const {
    return toPixels_.map(QPointF(place.x(), place.y()));
}

std::array<QPointF, 2> PatternCanvas::handleWaysOf(const CrackNode& node) const {
    const QPointF pixel = pixelOf(node.place);
    return {QPointF(2 * pixel.x() < width() ? 1 : -1, 0),
            QPointF(0, 2 * pixel.y() < height() ? 1 : -1)};
}

std::array<QPointF, 2> PatternCanvas::handlesOf(const CrackNode& node) const {
    const std::array<QPointF, 2> handleWays = handleWaysOf(node);
    const auto reach = [this](double size) {
        return handleGap + handlePixelsPerUnit * size / handleUnit_;
    };
    return {pixelOf(node.place) + reach(node.width) * handleWays[0],
            pixelOf(node.place) + reach(node.depth) * handleWays[1]};
}

void PatternCanvas::refresh() {
    std::optional<CrackTarget> target = crackTargetIn(editor_);
    if (target && !gesture_) {
        fit(*target);
    }
    view_ = target ? std::make_shared<const FlatView>(std::move(*target), toPixels_) : nullptr;
    hovered_ = {};
    update();
}

void PatternCanvas::fit(const CrackTarget& target) {
    constexpr double margin = 18;
    const std::vector<CrackNode>& nodes = target.pattern.nodes;
    handleUnit_ = target.nodeAfter(target.pattern, std::nullopt).width;
    Eigen::AlignedBox2d bounds;
    for (const CrackNode& node : nodes) {
        bounds.extend(node.place);
        handleUnit_ = std::max({handleUnit_, node.width / 2, node.depth / 2});
    }
    // While the user draws here, it stays still unless the pattern leaves it.
    const bool isInSight = std::ranges::all_of(nodes, [this](const CrackNode& node) {
        return QRectF(rect()).contains(pixelOf(node.place));
    });
    if (!followsPattern_ || (hasFocus() && isInSight && !toPixels_.isIdentity())) {
        return;
    }
    const Vec2 centre = nodes.empty() ? Vec2::Zero() : Vec2(bounds.center());
    const double least = (nodes.size() < 3 ? 2 : 0.5) * patternRadiusFor(*target.surface);
    const Vec2 sizes = nodes.empty() ? Vec2(least, least) : Vec2(bounds.sizes().cwiseMax(least));
    const double scale = std::max(
        1e-9, std::min((width() - 2 * margin) / sizes.x(), (height() - 2 * margin) / sizes.y()));
    toPixels_ = QTransform()
                    .translate(width() / 2.0, height() / 2.0)
                    .scale(scale, -scale)
                    .translate(-centre.x(), -centre.y());
}

bool PatternCanvas::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(key == Qt::Key_Delete || key == Qt::Key_Backspace ||
                           key == Qt::Key_Escape || key == Qt::Key_F);
        return true;
    }
    return QWidget::event(event);
}

void PatternCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().border);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    if (!view_ || view_->target().pattern.nodes.empty()) {
        painter.setPen(theme().dimText);
        painter.drawText(rect(), Qt::AlignCenter,
                         view_ ? tr("Drag or click to draw a crack") : QString());
        return;
    }
    const CrackPattern& pattern = view_->target().pattern;
    for (std::size_t edge = 0; edge < pattern.edges.size(); ++edge) {
        const auto [a, b] = pattern.edges[edge];
        const double width =
            toPixels_.m11() * (pattern.nodes[a].width + pattern.nodes[b].width) / 2;
        painter.setPen(QPen(edge == hovered_.edge ? theme().hovered : theme().text,
                            std::max(width, 0.8), Qt::SolidLine, Qt::RoundCap));
        painter.drawPolyline(view_->pathOf(edge));
    }
    const std::optional<std::uint32_t> active = activeNode(editor_, pattern);
    if (active) {
        paintActiveNode(painter, pattern.nodes[*active]);
    }
    for (std::uint32_t node = 0; node < pattern.nodes.size(); ++node) {
        const QColor colour = colourOfNode(node, active, hovered_);
        paintNode(painter, pixelOf(pattern.nodes[node].place), isAnchored(pattern, node), colour);
    }
}

void PatternCanvas::paintActiveNode(QPainter& painter, const CrackNode& node) const {
    const std::array<QPointF, 2> handles = handlesOf(node);
    const std::array names{tr("width"), tr("depth")};
    for (std::size_t index = 0; index < handles.size(); ++index) {
        painter.setPen(QPen(theme().selected, 1));
        painter.setBrush(theme().field);
        painter.drawLine(pixelOf(node.place), handles[index]);
        painter.drawRect(QRectF(handles[index] - QPointF(3.5, 3.5), QSizeF(7, 7)));
        const bool looksLeft = handleWaysOf(node)[0].x() < 0;
        const int shift = looksLeft ? -8 - fontMetrics().horizontalAdvance(names[index]) : 8;
        painter.drawText(handles[index] + QPointF(shift, 4), names[index]);
    }
}

void PatternCanvas::resizeEvent(QResizeEvent* /*event*/) {
    toPixels_ = followsPattern_ ? QTransform() : toPixels_;
    refresh();
}

std::unique_ptr<Gesture> PatternCanvas::pressOnHandle(const QPointF& pixel) {
    const CrackPattern& pattern = view_->target().pattern;
    const std::optional<std::uint32_t> node = activeNode(editor_, pattern);
    for (std::size_t index = 0; node && index < 2; ++index) {
        if (distanceBetween(handlesOf(pattern.nodes[*node])[index], pixel) > 6) {
            continue;
        }
        const auto change = [this, index, node = *node](CrackPattern& changed,
                                                        const Pointer& pointer) {
            CrackNode& own = changed.nodes[node];
            const double reach = QPointF::dotProduct(pointer.position - pixelOf(own.place),
                                                     handleWaysOf(own)[index]);
            (index == 0 ? own.width : own.depth) =
                handleUnit_ * std::max(0.0, reach - handleGap) / handlePixelsPerUnit;
        };
        return patternGesture(editor_, index == 0 ? tr("Set Width") : tr("Set Depth"),
                              view_->target(), change);
    }
    return nullptr;
}

void PatternCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        panning_ = event->position();
    } else if (const std::shared_ptr<const PatternView> view = view_) {
        gesture_ = pressOnHandle(event->position());
        gesture_ =
            gesture_ ? std::move(gesture_) : pressOnPattern(editor_, view, pointerOf(*event));
    }
}

void PatternCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_) {
        gesture_->move(pointerOf(*event));
    } else if (panning_) {
        const QPointF step = event->position() - *std::exchange(panning_, event->position());
        toPixels_ *= QTransform::fromTranslate(step.x(), step.y());
        followsPattern_ = false;
        refresh();
    } else if (view_) {
        hovered_ = view_->hitAt(event->position());
        update();
    }
}

void PatternCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    panning_.reset();
    if (const std::unique_ptr<Gesture> gesture = std::move(gesture_)) {
        gesture->finish();
    }
}

void PatternCanvas::wheelEvent(QWheelEvent* event) {
    // The plain wheel scrolls the inspector.
    if (!event->modifiers().testFlag(Qt::ControlModifier) || gesture_) {
        return event->ignore();
    }
    const QPointF pivot = event->position();
    const double factor = std::exp2(event->angleDelta().y() / 480.0);
    toPixels_ *= QTransform()
                     .translate(pivot.x(), pivot.y())
                     .scale(factor, factor)
                     .translate(-pivot.x(), -pivot.y());
    followsPattern_ = false;
    refresh();
}

void PatternCanvas::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        gesture_.reset();
        setActiveNode(editor_, std::nullopt);
    } else if (gesture_) {
        return;
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        deleteActiveNode(editor_);
    } else if (event->key() == Qt::Key_F) {
        followsPattern_ = true;
        toPixels_ = {};
        refresh();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace formwright
