#include <algorithm>

#include "geometry/buildings/operations.h"
#include "geometry/core/error.h"

namespace formwright::cga {

namespace {

constexpr std::array<std::string_view, 9> settable{
    "material.color.r",   "material.color.g",  "material.color.b",
    "material.color.rgb", "material.colormap", "material.name",
    "scope.sx",           "scope.sy",          "scope.sz"};

void warnOfOpacity(Step& step) {
    step.doubts.push_back(message("“%1” is not supported, and has no effect").with("opacity"));
}

void paintFromText(Step& step, std::size_t index) {
    const std::string text = step.text(index);
    const std::optional<Vec3> colour = parseColour(text.size() == 9 ? text.substr(0, 7) : text);
    if (!colour) {
        throw InvalidInput(notAColour(text));
    }
    if (text.size() == 9 && !text.ends_with("ff") && !text.ends_with("FF")) {
        warnOfOpacity(step);
    }
    step.shape.look.colour = colour->cast<float>();
    step.shape.look.isPainted = true;
}

void paintChannel(Step& step, int channel, std::size_t index) {
    step.shape.look.colour[channel] = static_cast<float>(std::clamp(step.number(index), 0.0, 1.0));
    step.shape.look.isPainted = true;
}

void color(Step& step) {
    if (step.size() == 1) {
        return paintFromText(step, 0);
    }
    for (const int channel : {0, 1, 2}) {
        paintChannel(step, channel, channel);
    }
    if (step.numberOr(3, 1) < 1) {
        warnOfOpacity(step);
    }
}

void setFinish(Look& look, std::string Finish::* member, const std::string& value) {
    Finish finish = look.finish ? *look.finish : Finish();
    finish.*member = value;
    look.finish = std::make_shared<const Finish>(std::move(finish));
}

void texture(Step& step) {
    const std::string name = step.text(step.size() - 1);
    const auto [entry, isNew] = step.stores.textures.try_emplace({name, step.file}, "");
    if (isNew && !name.empty()) {
        entry->second = step.library.find(name, step.file);
    }
    if (!entry->second) {
        step.doubts.push_back(notFound(name, step.file));
    }
    Look& look = step.shape.look;
    if (look.colour == Look().colour) {
        look.colour = Vec3f::Ones();  // The usual grey would darken it.
    }
    setFinish(look, &Finish::texture, entry->second.value_or(""));
    look.isPainted = true;
}

void set(Step& step) {
    const std::string_view name = step.word(0);
    if (!isSettable(name)) {
        return;  // The reader has warned of it.
    }
    if (name.starts_with("scope.")) {
        step.shape.scope.size[name.back() - 'x'] = step.number(1);
    } else if (name == "material.name") {
        setFinish(step.shape.look, &Finish::name, step.text(1));
    } else if (name == "material.colormap") {
        texture(step);
    } else if (name == "material.color.rgb") {
        paintFromText(step, 1);
    } else {
        paintChannel(step, static_cast<int>(std::string_view("rgb").find(name.back())), 1);
    }
}

bool isFirstUvSet(Step& step) {
    if (step.number(0) != 0) {
        step.doubts.push_back(message("only UV set 0 is kept, so this has no effect"));
    }
    return step.number(0) == 0;
}

void setupProjection(Step& step) {
    if (!isFirstUvSet(step)) {
        return;
    }
    const std::string_view word = step.word(1);
    const Scope& scope = step.shape.scope;
    const Scope frame = word.starts_with("world") ? Scope() : scope;
    UvMap map;
    for (const int row : {0, 1}) {
        const int axis = word[word.size() - 2 + row] - 'x';
        double tile = step.length(2 + row, scope.size[axis]);
        if (step.arguments[2 + row].sizing == Sizing::Floating && tile != 0) {
            tile = scope.size[axis] / std::max(1.0, std::round(scope.size[axis] / tile));
        }
        if (std::abs(tile) < 1e-9) {
            throw InvalidInput(message("a texture's tile cannot have a size of 0"));
        }
        const Vec3 along = frame.axes.col(axis);
        map.row(row) << along.transpose(), -along.dot(frame.origin) - step.numberOr(4 + row, 0);
        map.row(row) /= tile;
    }
    step.shape.projection = std::make_shared<const UvMap>(map);
}

void projectUv(Step& step) {
    Shape& shape = step.shape;
    if (!isFirstUvSet(step)) {
        return;
    }
    if (!shape.projection) {
        return step.doubts.push_back(message("this has no effect until setupProjection has run"));
    }
    shape.uvs = std::make_shared<const UvMap>(*shape.projection * shape.scope.toWorld().matrix());
}

void print(Step& step) {
    step.notes.print(step.text(0));
}

/// Text is counted under a key of its own.
void report(Step& step) {
    if (isText(step.arguments[1].value)) {
        step.notes.report(step.text(0) + "." + step.text(1), 1);
    } else {
        step.notes.report(step.text(0), step.number(1));
    }
}

}  // namespace

bool isSettable(std::string_view attribute) {
    return std::ranges::count(settable, attribute) > 0;
}

std::vector<Operation> lookOperations() {
    using enum Operation::Effect;
    return {
        {"color", message("Sets the colour"), {"v", "vvv", "vvvv"}, color},
        {"texture", message("Sets the image"), {"v"}, texture},
        {"set", message("Sets an attribute of the material or the scope"), {"av"}, set},
        {"setupProjection",
         message("Records how a texture is laid on"),
         {"vkff", "vkffv", "vkffvv"},
         setupProjection,
         {"scope.xy", "scope.xz", "scope.yx", "scope.yz", "scope.zx", "scope.zy", "world.xy",
          "world.xz", "world.yx", "world.yz", "world.zx", "world.zy"},
         Placed},
        {"projectUV", message("Lays the texture on"), {"v"}, projectUv, {}, Placed},
        {"print", message("Lists a value beside the script"), {"v"}, print, {}, Remark},
        {"report", message("Adds a number to the total of that name"), {"vv"}, report, {}, Remark}};
}

}  // namespace formwright::cga
