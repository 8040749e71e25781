#include "geometry/buildings/operation_names.h"

#include <algorithm>
#include <set>

namespace formwright::cga {

const std::vector<Operation>& operations() {
    static const std::vector<Operation> all = [] {
        std::vector<Operation> list = scopeOperations();
        std::ranges::move(geometryOperations(), std::back_inserter(list));
        std::ranges::move(lookOperations(), std::back_inserter(list));
        return list;
    }();
    return all;
}

const Operation* findOperation(std::string_view name) {
    const auto found = std::ranges::find(operations(), name, &Operation::name);
    return found == operations().end() ? nullptr : &*found;
}

const std::vector<PartingName>& partingNames() {
    using enum Parting::Sort;
    static const Message letter =
        message("Parts a lot into wings of these depths and the remainder");
    static const std::vector<PartingName> all{
        {"comp", Comp, 0, message("Parts the shape into its faces")},
        {"setback", Setback, 1, message("Cuts strips of this depth off the edges")},
        {"shapeL", ShapeL, 2, letter},
        {"shapeU", ShapeU, 3, letter},
        {"shapeO", ShapeO, 4, letter},
        {"innerRectangle", InnerRectangle, 0,
         message("Parts a face into a rectangle and the remainder")}};
    return all;
}

std::vector<Outline::Completion> wordsOfRules() {
    std::vector<Outline::Completion> words{{"split(", message("Cuts the shape across an axis")}};
    for (const Operation& operation : operations()) {
        words.push_back({std::string(operation.name) + "(", operation.help});
    }
    for (const PartingName& parting : partingNames()) {
        words.push_back({std::string(parting.name) + "(", parting.help});
    }
    for (const char* word : {"attr", "const", "case", "else", "import", "remainder", "NIL"}) {
        words.push_back({word});
    }
    return words;
}

bool isUnsupported(std::string_view name) {
    static const std::set<std::string_view> names{"alignScopeToGeometryBBox",
                                                  "cleanupGeometry",
                                                  "convexify",
                                                  "copyUV",
                                                  "deleteHoles",
                                                  "deleteTags",
                                                  "deleteUV",
                                                  "envelope",
                                                  "footprint",
                                                  "inline",
                                                  "innerRect",
                                                  "insert",
                                                  "insertAlongUV",
                                                  "intersect",
                                                  "label",
                                                  "mirror",
                                                  "mirrorScope",
                                                  "modify",
                                                  "normalizeUV",
                                                  "pop",
                                                  "push",
                                                  "rectify",
                                                  "reduceGeometry",
                                                  "resetGeometry",
                                                  "resetMaterial",
                                                  "roofRidge",
                                                  "rotate",
                                                  "rotateUV",
                                                  "scaleUV",
                                                  "scatter",
                                                  "setMaterial",
                                                  "setNormals",
                                                  "setPivot",
                                                  "setTagsFromEdgeAttrs",
                                                  "setbackPerEdge",
                                                  "setbackToArea",
                                                  "softenNormals",
                                                  "splitAndSetbackPerimeter",
                                                  "splitArea",
                                                  "subtract",
                                                  "tag",
                                                  "tileUV",
                                                  "translate",
                                                  "translateUV",
                                                  "trim",
                                                  "union"};
    return names.contains(name);
}

}  // namespace formwright::cga
