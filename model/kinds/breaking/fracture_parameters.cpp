#include "model/kinds/breaking/fracture_parameters.h"

#include "geometry/fracture/fracture.h"
#include "model/kinds/breaking/shared_stages.h"
#include "model/kinds/choices.h"

namespace formwright {
namespace {

std::vector<Parameter> pieceParameters() {
    const FractureOptions usual;
    return {{.key = "pieces",
             .label = message("Pieces"),
             .help = message("The number of fragments."),
             .type = ParameterType::Int,
             .defaultValue = usual.pieces,
             .range = {1, mostFragments},
             .slider = Range{2, 128}},
            shareParameter("size_variation", message("Size variation"),
                           message("At 0 all fragments have one volume. At 1 the largest has about "
                                   "25 times that of the smallest."),
                           usual.sizeVariation),
            shareParameter("elongation", message("Elongation"),
                           message("From chunks at 0 to long shards at 1."), usual.elongation),
            seedParameter(message("Each number gives other fragments."))};
}

std::vector<Parameter> maskParameters() {
    Parameter roughness =
        shareParameter("roughness", message("Roughness"),
                       message("How high the mask's profile is. At 0 every cut is flat."),
                       FractureOptions().roughness);
    roughness.applies = std::not_fn(whenChosen("mask", {"flat"}));
    return {{.key = "mask",
             .label = message("Mask"),
             .help = message("The profile of every cut, at the scale of the piece that it parts."),
             .type = ParameterType::Choice,
             .defaultValue = std::string("rough"),
             .choices = {{"flat", message("Flat")},
                         {"rough", message("Rough")},
                         {"wavy", message("Wavy")},
                         {"curve", message("Drawn curve")},
                         {"image", message("Height image")}}},
            {.key = "mask_image",
             .label = message("Image"),
             .help = message("A grey image of the mask's heights."),
             .type = ParameterType::Image,
             .defaultValue = std::string(),
             .applies = whenChosen("mask", {"image"})},
            roughness};
}

/// A switch, and then the centre and the radius of the ball that it turns on.
std::vector<Parameter> ballParameters(Parameter first, const std::string& key,
                                      const Message& section, const Message& centreHelp,
                                      const Message& radiusHelp) {
    const auto isOn = [toggle = first.key, off = first.defaultValue](const Values& values) {
        return !sameValue(values.at(toggle), off);
    };
    first.section = section;
    return {first,
            {.key = key,
             .label = message("Centre"),
             .help = centreHelp,
             .type = ParameterType::Vector,
             .defaultValue = Vec3(0, 0, 0),
             .range = {-1e9, 1e9},
             .unit = Unit::Metres,
             .section = section,
             .applies = isOn},
            {.key = key + "_radius",
             .label = message("Radius"),
             .help = radiusHelp,
             .type = ParameterType::Float,
             .defaultValue = 0.0,
             .range = {0, 1e9},
             .slider = Range{0, 2},
             .unit = Unit::Metres,
             .section = section,
             .applies = isOn}};
}

}  // namespace

std::vector<Parameter> fractureParameters() {
    std::vector<Parameter> all = pieceParameters();
    append(all, maskParameters());
    append(
        all,
        {{.key = "explode",
          .label = message("Explode"),
          .help = message("Moves the fragments apart. At 1 each is twice as far from the middle."),
          .type = ParameterType::Float,
          .defaultValue = 0.0,
          .range = {0, 100},
          .slider = Range{0, 1}},
         {.key = "show_fragments",
          .label = message("Colour pieces"),
          .help = message("Draws each fragment in a colour of its own, which is not exported."),
          .defaultValue = false},
         {.key = "repair",
          .label = message("Repair"),
          .help = message(
              "Fills holes and merges shells that overlap. Without it, such a source is refused."),
          .defaultValue = true}});
    append(all,
           ballParameters(
               shareParameter("impact_strength", message("Strength"),
                              message("How much smaller the fragments near the impact are."), 0),
               "impact", message("Impact"), message("Where it was struck."),
               message("How far the impact reaches. 0 is a fifth of the object's size.")));
    append(all,
           ballParameters(
               {.key = "use_region",
                .label = message("Only there"),
                .help = message("Breaks only what lies within a ball, and leaves the rest whole."),
                .defaultValue = false},
               "region", message("Region"), message("The centre of the ball that breaks."),
               message("The radius of that ball. 0 is a fifth of the object's size.")));
    append(all, colourParameters("inside_colour", message("Inside"),
                                 message("The colour of the material “inside”."), {1, 0.88, 0.76}));
    return all;
}

}  // namespace formwright
