#include "geometry/formats/obj_reader.h"

#include <algorithm>
#include <set>

#include "geometry/core/error.h"
#include "geometry/formats/obj_keywords.h"
#include "geometry/formats/obj_mesher.h"
#include "geometry/formats/obj_parser.h"
#include "geometry/formats/text.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

void addLines(const ObjRun& run, const ObjSource& source, Polylines& lines) {
    std::uint32_t end = lines.points.size();
    for (const std::uint32_t size : run.lineSizes) {
        end += size;
        lines.ends.push_back(end);
    }
    for (const std::uint32_t position : run.linePositions) {
        lines.points.push_back(source.positions[position]);
    }
}

std::vector<ObjPiece> piecesOf(const ObjSource& source, const Context& context) {
    std::size_t triangles = 0;
    for (const ObjRun& run : source.runs) {
        triangles += run.triangleCount();
    }
    context.requireTriangles(triangles);

    std::vector<ObjPiece> pieces;
    ObjMesher mesher(source, context);
    std::string material;  // It carries over from one object to the next.
    const auto startsObject = [](const ObjRun& run) { return run.object.has_value(); };
    for (auto run = source.runs.begin(); run != source.runs.end();) {
        const auto last = std::find_if(run + 1, source.runs.end(), startsObject);
        ObjPiece piece;
        piece.name = run->object.value_or("");
        mesher.reserve({run, last});
        for (; run != last; ++run) {
            material = run->material.value_or(material);
            mesher.addFaces(*run, material);
            addLines(*run, source, piece.lines);
            const double share =
                static_cast<double>(run - source.runs.begin()) / source.runs.size();
            context.report(std::lerp(objParsingShare, 1.0, share));
        }
        piece.fileVertices = mesher.fileVertices();
        piece.mesh = mesher.finish();
        if (!piece.mesh.triangles.empty() || !piece.lines.ends.empty()) {
            pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

Message whyNothingWasRead(const ObjSource& source) {
    if (source.hasFreeForms) {
        return message("there is nothing else to read: %1").with(source.notes.warnings().front());
    }
    const auto hasFaces = [](const ObjRun& run) { return !run.faceSizes.empty(); };
    if (source.notes.has(ObjOddity::CollapsedFace) || std::ranges::any_of(source.runs, hasFaces)) {
        return message("every face has collapsed to a line or a point");
    }
    if (!source.positions.empty()) {
        return message("there are no faces or lines, only points (%1 in all)")
            .with(source.positions.size());
    }
    if (const std::vector<Message> warnings = source.notes.warnings(); !warnings.empty()) {
        return message("there are no vertices, faces or lines; %1").with(warnings.front());
    }
    return message("there are no vertices, faces or lines");
}

}  // namespace

ObjFile readObj(std::string_view bytes, Context& context) {
    const DecodedText text(bytes);
    ObjSource source = parseObj(text.view(), context);

    ObjFile file;
    file.pieces = piecesOf(source, context);
    file.vertexCount = source.positions.size();
    if (source.hasFreeForms) {
        file.freeForms = readObjFreeForms(text.view(), source.notes, context);
    }
    if (file.pieces.empty() && file.freeForms.empty()) {
        throw InvalidInput(whyNothingWasRead(source));
    }
    std::set<std::string_view> seen;
    for (const std::string& library : source.materialLibraries) {
        if (!library.empty() && seen.insert(library).second) {
            file.materialLibraries.push_back(library);
        }
    }
    for (Message& warning : source.notes.warnings()) {
        context.warn(std::move(warning));
    }
    context.report(1);
    return file;
}

bool looksLikeObj(std::string_view bytes) {
    const DecodedText text(bytes);
    bool hasVertex = false;
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (LineReader lines(text.view()); lines.next();) {
        Words words(lines.line());
        const ObjKeyword keyword = takeObjKeyword(words);
        if (keyword == ObjKeyword::Unknown) {
            ++unknown;
        } else if (keyword != ObjKeyword::None) {
            ++known;
        }
        if (keyword == ObjKeyword::Position) {
            // Up to a decimal comma, so that the reader gets to explain what is wrong with it.
            const std::string_view x = words.take();
            hasVertex = hasVertex || parseNumber(x.substr(0, x.find(',')));
        }
    }
    return hasVertex && known > unknown;
}

}  // namespace formwright
