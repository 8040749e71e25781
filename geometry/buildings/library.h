#pragma once

#include <functional>
#include <optional>
#include <string>

#include "geometry/buildings/stock_shapes.h"
#include "geometry/core/message.h"

namespace formwright::cga {

/// All that rules can reach outside their text. Any thread may call these, and they throw Error.
struct Library {
    /// The path for a name that the rules in `beside` give, if there is such a file.
    std::function<std::optional<std::string>(const std::string& name, const std::string& beside)>
        find;

    std::function<std::string(const std::string& path)> text;
    std::function<Asset(const std::string& path)> asset;

    std::string ownPath{};  ///< Of the rules that import the others. It may be empty.
};

/// For a name that Library::find() does not know.
Message notFound(const std::string& name, const std::string& beside);

}  // namespace formwright::cga
