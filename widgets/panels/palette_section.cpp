#include "widgets/panels/palette_section.h"

#include "model/data/json_fields.h"
#include "model/data/material_json.h"
#include "model/data/palette_data.h"
#include "model/kinds/voxels/voxels_kind.h"
#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/panels/palette_grid.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

using ImagePaths = std::array<std::string, 3>;

ImagePaths imagesOf(const Material& look) {
    return {look.texture, look.triplanar.normals, look.triplanar.heights};
}

/// Those of one of the sets in resources/textures.
ImagePaths builtInImages(const std::string& set) {
    if (set == "none") {
        return {};
    }
    const std::string stem = ":/textures/" + set;
    return {stem + "-colour.png", stem + "-normals.png", stem + "-heights.png"};
}

Parameter imageSetParameter() {
    return {.key = "material_images",
            .label = message("Images"),
            .help = message(
                "Detail finer than a voxel. The textured view projects it along the three axes."),
            .type = ParameterType::Choice,
            .defaultValue = std::string("none"),
            .choices = {{"none", message("None")},
                        {"rock", message("Rock")},
                        {"bricks", message("Bricks")},
                        {"own", message("Your own")}}};
}

Value imageSetOf(const VoxelMaterial& material) {
    for (const Choice& set : imageSetParameter().choices) {
        if (imagesOf(material.look) == builtInImages(set.id)) {
            return set.id;
        }
    }
    return std::string("own");
}

void setImageSet(VoxelMaterial& material, const Value& value) {
    if (const auto& set = std::get<std::string>(value); set != "own") {
        Material& look = material.look;
        std::tie(look.texture, look.triplanar.normals, look.triplanar.heights) =
            std::tuple_cat(builtInImages(set));
    }
}

Parameter imageParameter(const std::string& key, const Message& label, const Message& help) {
    return {key, label, help, ParameterType::Image, std::string()};
}

}  // namespace

struct PaletteSection::Property {
    Parameter parameter;
    std::function<Value(const VoxelMaterial&)> get;
    std::function<void(VoxelMaterial&, const Value&)> set;

    /// `member` takes a material, const or not, and returns a reference into it.
    template <typename Member>
    static Property of(Parameter parameter, Member member) {
        return {std::move(parameter),
                [member](const VoxelMaterial& material) { return valueOf(member(material)); },
                [member](VoxelMaterial& material, const Value& value) {
                    assign(member(material), value);
                }};
    }

    static Value valueOf(const std::string& text) { return text; }
    static Value valueOf(float number) { return asTyped(number); }
    static Value valueOf(const Vec3f& colour) { return Vec3(colour.cast<double>()); }
    static void assign(std::string& text, const Value& value) {
        text = std::get<std::string>(value);
    }
    static void assign(float& number, const Value& value) {
        number = static_cast<float>(std::get<double>(value));
    }
    static void assign(Vec3f& colour, const Value& value) {
        colour = std::get<Vec3>(value).cast<float>();
    }
};

const std::vector<PaletteSection::Property>& PaletteSection::properties() {
    static const std::vector<Property> all{
        Property::of(
            {"material_name", message("Name"), message("What exported files call the material."),
             ParameterType::Text, std::string()},
            [](auto& material) -> auto& { return material.look.name; }),
        Property::of(
            {"material_colour", message("Colour"), message("It also tints the colour image."),
             ParameterType::Colour, Vec3(Vec3::Ones())},
            [](auto& material) -> auto& { return material.look.colour; }),
        Property::of({"material_stiffness", message("Stiffness"),
                      message("In a relaxed surface: at 0 it blends into other materials, at 1 its "
                              "boundaries are sharp, and at 2 it stays in blocks."),
                      ParameterType::Float, 1.0, stiffnesses, stiffnesses},
                     [](auto& material) -> auto& { return material.stiffness; }),
        {imageSetParameter(), imageSetOf, setImageSet},
        Property::of(
            imageParameter("material_texture", message("Colour image"), message("Its colours.")),
            [](auto& material) -> auto& { return material.look.texture; }),
        Property::of(imageParameter("material_normals", message("Normal image"),
                                    message("Its bumps, with green pointing up.")),
                     [](auto& material) -> auto& { return material.look.triplanar.normals; }),
        Property::of(imageParameter("material_heights", message("Height image"),
                                    message("Its relief, with white on the surface.")),
                     [](auto& material) -> auto& { return material.look.triplanar.heights; }),
        Property::of(
            {"material_tile_size", message("Tile size"), message("The width that the images span."),
             ParameterType::Float, 1.0, tileSizes, Range{0.1, 10}, Unit::Metres},
            [](auto& material) -> auto& { return material.look.triplanar.tileSize; }),
        Property::of({"material_depth", message("Relief"),
                      message("How deep the black of the height image looks."),
                      ParameterType::Float, 0.03, reliefDepths, Range{0, 0.2}, Unit::Metres},
                     [](auto& material) -> auto& { return material.look.triplanar.depth; }),
    };
    return all;
}

PaletteSection::PaletteSection(Editor& editor, LiveEdit& edit, ObjectId object)
    : FormSection(tr("Palette"), true), editor_(editor), edit_(edit), object_(object) {
    addWideRow(new PaletteGrid(editor));
    for (const Property& property : properties()) {
        addProperty(property);
    }
}

void PaletteSection::addProperty(const Property& property) {
    const Parameter& parameter = property.parameter;
    const QString name = translated(parameter.label);
    Field* field = Field::make(parameter);
    addRow(name, translated(parameter.help), field);
    const auto apply = [this, &property](const Scene& scene, const FieldEdit& edit) {
        Palette palette = *voxelsIn(scene.at(object_))->palette;
        property.set(palette[editor_.settings().sculpt.material], edit.value);
        return scene.with(withPalette(scene.at(object_), palette));
    };
    edit_.bind(field, tr("Set %1").arg(name), apply);
    refreshers_.emplace_back([field, &property](const VoxelMaterial& material) {
        field->display(property.get(material));
    });
    if (parameter.type == ParameterType::Image || parameter.type == ParameterType::Choice) {
        connect(field, &Field::committed, this, [this] { editor_.showTextures(); });
    }
    if (parameter.type == ParameterType::Image) {
        QToolButton* clear = compactButton("close", tr("Remove %1").arg(name));
        clear->setFocusPolicy(Qt::TabFocus);
        setResetButton(clear);
        connect(clear, &QToolButton::clicked, this, [=, this] {
            editor_.edit(clear->text(),
                         [&](const Scene& scene) { return apply(scene, {std::string()}); });
        });
        refreshers_.emplace_back([clear, &property](const VoxelMaterial& material) {
            clear->setHidden(std::get<std::string>(property.get(material)).empty());
        });
    }
}

void PaletteSection::refresh() {
    const PalettePtr palette = voxelsIn(editor_.scene().at(object_))->palette;
    for (const auto& refresher : refreshers_) {
        refresher((*palette)[editor_.settings().sculpt.material]);
    }
}

}  // namespace formwright
