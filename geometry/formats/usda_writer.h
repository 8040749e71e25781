#pragma once

#include <map>
#include <span>

#include "geometry/formats/obj_writer.h"
#include "geometry/formats/placed_parts.h"

namespace formwright {

/// Gathers frames into one text file of Universal Scene Description. Instances become a
/// PointInstancer. An attribute gets a time sample wherever it changes.
class UsdaWriter {
public:
    explicit UsdaWriter(double frameRate) : frameRate_(frameRate) {}

    /// In rising order. Objects are known from frame to frame by their names.
    /// Throws LimitExceeded.
    void addFrame(double frame, std::span<const PlacedParts> objects, const Context& context);

    void write(const ByteSink& sink) const;

private:
    using Text = std::shared_ptr<const std::string>;

    struct Attribute {
        std::vector<std::pair<double, Text>> samples;
        double lastFrame = 0;  ///< In which it was set.
        std::string_view interpolation;
    };

    struct Prim {
        std::string type;
        std::map<std::string, Attribute> attributes;  ///< By declaration.
        std::string fixedLines;
        std::map<std::string, Prim> children;
    };

    static Prim& childOf(Prim& parent, const std::string& name, const char* type);
    void set(Prim& prim, const char* declaration, std::string value,
             std::string_view interpolation = {});
    void setMesh(Prim& prim, const Mesh& mesh, const PlacedParts& object);
    void setLines(Prim& prim, const Polylines& lines);
    void setInstances(Prim& prim, const std::string& path, const Instances& instances,
                      const PlacedParts& object);
    void hideAbsent(Prim& prim);
    static void write(const std::string& name, const Prim& prim, const std::string& indent,
                      const ByteSink& sink);

    double frameRate_;
    std::vector<double> frames_;
    Prim root_{"Xform", {}, {}, {}};
    std::map<std::string, std::string> primNames_;
    std::size_t bytes_ = 0;
};

}  // namespace formwright
