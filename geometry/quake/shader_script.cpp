#include "geometry/quake/shader_script.h"

#include <algorithm>

#include "geometry/quake/conventions.h"
#include "geometry/quake/tokens.h"

namespace formwright {
namespace {

/// One layer of a shader.
struct Stage {
    std::string image;
    bool isLit = false;
    bool adds = false;
    bool isReflection = false;

    /// Lower for a layer that says more about how the surface looks.
    int rank() const { return 2 * isReflection + adds; }
};

/// The rest of a statement, which is a line, in lower case. At least two words, perhaps empty.
std::vector<std::string> takeArguments(Tokens& tokens, std::size_t line) {
    std::vector<std::string> arguments;
    while (!tokens.atEnd() && tokens.line() == line && tokens.peek() != "{" &&
           tokens.peek() != "}") {
        arguments.push_back(lowerCase(unquoted(tokens.take())));
    }
    arguments.resize(std::max<std::size_t>(arguments.size(), 2));
    return arguments;
}

Stage takeStage(Tokens& tokens) {
    Stage stage;
    while (!tokens.atEnd() && !tokens.accept('}')) {
        const std::size_t line = tokens.line();
        const std::string keyword = lowerCase(tokens.take());
        const std::vector<std::string> arguments = takeArguments(tokens, line);
        const std::string& first = arguments[0];
        if (keyword == "map" || keyword == "clampmap") {
            stage.isLit |= first == "$lightmap";
            stage.image = first.starts_with('$') ? "" : first;
        } else if (keyword == "animmap") {
            stage.image = arguments[1];
        } else if (keyword == "blendfunc") {
            stage.adds = first == "add" || arguments[1] == "gl_one" ||
                         arguments[1] == "gl_one_minus_src_color";
        } else if (keyword == "rgbgen") {
            stage.isLit |= first.ends_with("vertex") || first == "lightingdiffuse";
        } else if (keyword == "tcgen") {
            stage.isReflection = first == "environment";
        }
    }
    return stage;
}

ShaderLook takeShader(Tokens& tokens) {
    ShaderLook look;
    std::vector<Stage> stages;
    while (!tokens.atEnd() && !tokens.accept('}')) {
        const std::size_t line = tokens.line();
        if (tokens.accept('{')) {
            stages.push_back(takeStage(tokens));
        } else if (lowerCase(tokens.take()) == "qer_editorimage") {
            look.images.push_back(takeArguments(tokens, line)[0]);
        }
    }
    look.isGlow = !stages.empty() && std::ranges::all_of(stages, &Stage::adds);
    look.isFullBright = !stages.empty() && std::ranges::none_of(stages, &Stage::isLit);
    std::ranges::stable_sort(stages, {}, &Stage::rank);
    std::ranges::transform(stages, std::back_inserter(look.images), &Stage::image);
    std::erase(look.images, "");
    return look;
}

}  // namespace

void readShaderScript(std::string_view text, ShaderLooks& looks) {
    const DecodedText decoded(text);
    for (Tokens tokens(decoded.view()); !tokens.atEnd();) {
        const std::string_view name = unquoted(tokens.take());
        if (tokens.accept('{')) {
            looks.try_emplace(shortShaderName(lowerCase(name)), takeShader(tokens));
        }
    }
}

}  // namespace formwright
