#include "geometry/formats/obj_freeform_reader.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include "geometry/core/error.h"
#include "geometry/formats/obj_fields.h"
#include "geometry/formats/obj_freeform_element.h"
#include "geometry/formats/obj_keywords.h"
#include "geometry/formats/text_encoding.h"

namespace formwright {
namespace {

double takeNumber(Words& words) {
    const std::string_view word = words.take();
    const std::optional<double> number = parseNumber(word);
    if (!number) {
        throw InvalidInput(word.empty() ? message("a number is missing") : notANumber(word));
    }
    if (!(std::abs(*number) <= maxCoordinate)) {
        throw InvalidInput(message("“%1” is not finite, or too large").with(excerpt(word)));
    }
    return *number;
}

/// The `v`, `vt` and `vn` statements of the whole file, as an index may point ahead.
struct Vertices {
    std::vector<Vec3> positions;
    std::vector<double> weights;
    std::vector<Vec2> uvs;
    std::vector<Vec3> normals;  ///< As long as they are written, since they are blended.

    Vertices(std::string_view text, const Context& context) {
        std::vector<double> numbers;
        for (LineReader lines(text); lines.next();) {
            context.checkStop();
            Words words(lines.line());
            const ObjKeyword keyword = takeObjKeyword(words);
            if (keyword == ObjKeyword::Position) {
                const bool hasWeight = takeNumbers(words, numbers) == 4;
                positions.emplace_back(numbers[0], numbers[1], numbers[2]);
                weights.push_back(hasWeight ? numbers[3] : 1);
            } else if (keyword == ObjKeyword::Uv) {
                takeNumbers(words, numbers);
                uvs.emplace_back(numbers[0], numbers[1]);
            } else if (keyword == ObjKeyword::Normal) {
                takeNumbers(words, numbers);
                normals.emplace_back(numbers[0], numbers[1], numbers[2]);
            }
        }
    }

    /// Returns how many there are. Those that are missing or not finite are 0.
    static std::size_t takeNumbers(Words& words, std::vector<double>& numbers) {
        numbers.clear();
        while (!words.empty()) {
            const double number = parseNumber(words.take()).value_or(0);
            numbers.push_back(std::isfinite(number) ? number : 0);
        }
        const std::size_t count = numbers.size();
        numbers.resize(4);
        return count;
    }
};

/// A curve or a surface whose `end` has not come yet.
struct Element {
    std::size_t line = 0;
    ObjBasis basis = ObjBasis::Bezier;
    std::vector<ObjAxis> axes{};
    LooseQuilt points{};
    bool isTrimmed = false;
};

class FreeFormParser {
public:
    FreeFormParser(std::string_view text, ObjNotes& notes, const Context& context)
        : lines_(text), vertices_(text, context), notes_(notes), context_(context) {}

    ObjFreeForms parse() && {
        while (lines_.next()) {
            context_.checkStop();
            Words words(lines_.line());
            const std::string_view word = words.take();
            const std::string keyword = lowerCase(word);
            if (keyword == "end" || keyword == "curv" || keyword == "curv2" || keyword == "surf" ||
                keyword == "o") {
                finishElement();
            }
            try {
                parseStatement(keyword, words);
            } catch (const InvalidInput& error) {
                throw InvalidInput(atLine(lines_.number(), error.reason()));
            }
        }
        finishElement();
        return std::move(result_);
    }

private:
    void parseStatement(const std::string& keyword, Words& words) {
        soFar_.positions += keyword == "v";
        soFar_.uvs += keyword == "vt";
        soFar_.normals += keyword == "vn";
        if (keyword == "o") {
            object_ = words.takeName();
        } else if (keyword == "usemtl") {
            material_ = words.takeName();
        } else if (keyword == "cstype") {
            isRational_ = lowerCase(words.peek()) == "rat";
            words.skip(isRational_ ? 3 : 0);
            type_ = lowerCase(words.take());
        } else if (keyword == "deg") {
            degrees_[0] = takeDegree(words);
            degrees_[1] = words.empty() ? degrees_[1] : takeDegree(words);
        } else if (keyword == "curv" || keyword == "surf") {
            startElement(keyword == "surf" ? 2 : 1, words);
        } else if (keyword == "parm" && element_) {
            parseParameters(words);
        } else if ((keyword == "trim" || keyword == "hole") && element_) {
            element_->isTrimmed = true;
        }
    }

    /// Some programs write a second degree of 0 for a curve.
    static int takeDegree(Words& words) {
        const double degree = takeNumber(words);
        if (degree < 0 || degree > maxDegree || degree != std::floor(degree)) {
            throw InvalidInput(
                message("the degree must be from 1 to %1, not %2").with(maxDegree, degree));
        }
        return static_cast<int>(degree);
    }

    void startElement(int axisCount, Words& words) {
        static const std::map<std::string, ObjBasis> bases{{"bezier", ObjBasis::Bezier},
                                                           {"bspline", ObjBasis::BSpline},
                                                           {"cardinal", ObjBasis::Cardinal}};
        if (type_.empty()) {
            throw InvalidInput(message("a free-form element needs a “cstype” before it"));
        }
        if (!bases.contains(type_)) {
            return notes_.add(ObjOddity::FreeFormType, lines_.number(), excerpt(type_));
        }
        Element element{lines_.number(), bases.at(type_)};
        for (int index = 0; index < axisCount; ++index) {
            ObjAxis& axis = element.axes.emplace_back();
            axis.degree = element.basis == ObjBasis::Cardinal ? 3 : degrees_[index];
            if (axis.degree == 0) {
                throw InvalidInput(message(
                    "a free-form element needs a “deg” of at least 1 for each of its directions"));
            }
            axis.start = takeNumber(words);
            axis.end = takeNumber(words);
        }
        element.points = takePoints(words);
        element_ = std::move(element);
    }

    LooseQuilt takePoints(const Words& words) const {
        std::vector<ObjCorner> corners;
        takeObjCorners(words, soFar_,
                       {vertices_.positions.size(), vertices_.uvs.size(), vertices_.normals.size()},
                       corners);
        // An attribute that some points lack is left out.
        const auto gather = [&corners](std::uint32_t ObjCorner::* index, const auto& values) {
            std::decay_t<decltype(values)> gathered;
            if (std::ranges::count(corners, ObjCorner::none, index) == 0) {
                for (const ObjCorner& corner : corners) {
                    gathered.push_back(values[corner.*index]);
                }
            }
            return gathered;
        };
        LooseQuilt quilt;
        quilt.points = gather(&ObjCorner::position, vertices_.positions);
        quilt.traits.uvs = gather(&ObjCorner::uv, vertices_.uvs);
        quilt.traits.normals = gather(&ObjCorner::normal, vertices_.normals);
        quilt.traits.shader = material_;
        if (isRational_) {
            quilt.traits.weights = gather(&ObjCorner::position, vertices_.weights);
        }
        return quilt;
    }

    void parseParameters(Words& words) {
        const std::string name = lowerCase(words.take());
        if (name != "u" && (name != "v" || element_->axes.size() < 2)) {
            throw InvalidInput(
                message("“%1” is no direction of this curve or surface").with(excerpt(name)));
        }
        std::vector<double>& parameters = element_->axes[name == "u" ? 0 : 1].parameters;
        while (!words.empty()) {
            parameters.push_back(takeNumber(words));
        }
    }

    void finishElement() {
        if (!element_) {
            return;
        }
        Element element = *std::exchange(element_, std::nullopt);
        LooseQuilt quilt;
        try {
            quilt = shapeObjElement(std::move(element.points), element.basis, element.axes);
        } catch (const InvalidInput& error) {
            throw InvalidInput(atLine(element.line, error.reason()));
        }
        if (element.axes.size() == 1) {
            result_.curves.push_back(
                {object_,
                 {quilt.degreeU, quilt.points, quilt.traits.weights, quilt.traits.knotsU}});
            return;
        }
        if (element.isTrimmed) {
            notes_.add(ObjOddity::Trimmed, element.line);
        }
        if (result_.surfaces.empty() || result_.surfaces.back().name != object_) {
            result_.surfaces.push_back({object_});
        }
        result_.surfaces.back().quilts.push_back(std::move(quilt));
    }

    LineReader lines_;
    const Vertices vertices_;
    ObjNotes& notes_;
    const Context& context_;

    // What holds until another statement changes it.
    std::string object_;
    std::string material_;
    std::string type_;
    bool isRational_ = false;
    std::array<int, 2> degrees_{};

    ObjCounts soFar_;
    std::optional<Element> element_;
    ObjFreeForms result_;
};

}  // namespace

ObjFreeForms readObjFreeForms(std::string_view text, ObjNotes& notes, const Context& context) {
    return FreeFormParser(text, notes, context).parse();
}

}  // namespace formwright
