#include "widgets/viewport/part_node.h"

namespace formwright {
namespace {

using Qt3DCore::QAttribute;
using Qt3DRender::QGeometryRenderer;

const VertexLayout& vertexLayout() {
    using Vertex = DisplayPart::Vertex;
    static const VertexLayout layout{
        sizeof(Vertex),
        {{"position", QAttribute::Float, 3, offsetof(Vertex, position)},
         {"normal", QAttribute::Float, 3, offsetof(Vertex, normal)},
         {"uv", QAttribute::Float, 2, offsetof(Vertex, uv)},
         {"lightmapUv", QAttribute::UnsignedShort, 2, offsetof(Vertex, lightmapUv)},
         {"colour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour)}}};
    return layout;
}

const VertexLayout& copyLayout() {
    static const VertexLayout layout{
        sizeof(Instance),
        {{"placement", QAttribute::Float, 4, offsetof(Instance, position)},
         {"orientation", QAttribute::Float, 4, offsetof(Instance, orientation)}}};
    return layout;
}

}  // namespace

void PartNode::load(DisplayPartPtr part) {
    part_ = std::move(part);
    vertices_->setData(part_->vertices());
    triangles_->setData(part_->triangleIndices());
    copies_->setData(part_->copies());
    linesLoaded_ = false;
}

void PartNode::drawRun(std::size_t index, Qt3DRender::QMaterial* material) {
    if (index == runs_.size()) {
        runs_
            .emplace_back(entity_.get(), QGeometryRenderer::Triangles, vertexLayout(), vertices_,
                          triangles_)
            .addCopies(copyLayout(), copies_);
    }
    const DisplayPart::Run& run = part_->runs()[index];
    runs_[index].setCopies(run.firstCopy, run.copyCount);
    runs_[index].draw(material, run.firstIndex, run.copyCount > 0 ? run.indexCount : 0);
}

void PartNode::hideRunsFrom(std::size_t first) {
    for (std::size_t index = first; index < runs_.size(); ++index) {
        runs_[index].hide();
    }
}

void PartNode::drawLines(Qt3DRender::QMaterial* material) {
    if (!material) {
        if (lines_) {
            lines_->hide();
        }
        return;
    }
    if (!lines_) {
        lineIndices_ = adopt(entity_.get(), new Qt3DCore::QBuffer);
        lines_
            .emplace(entity_.get(), QGeometryRenderer::Lines, vertexLayout(), vertices_,
                     lineIndices_)
            .addCopies(copyLayout(), copies_);
    }
    if (!std::exchange(linesLoaded_, true)) {
        lineIndices_->setData(part_->lineIndices());
    }
    lines_->draw(material, 0,
                 static_cast<int>(part_->lineIndices().size() / sizeof(std::uint32_t)));
}

}  // namespace formwright
