#include "geometry/buildings/library.h"

namespace formwright::cga {

Message notFound(const std::string& name, const std::string& beside) {
    if (name.starts_with("object:")) {
        return message("no object is connected as “%1”").with(name);
    }
    if (name.starts_with("builtin:")) {
        return message("“%1” is not built in").with(name);
    }
    return beside.empty() && !name.starts_with('/')
               ? message("“%1” cannot be looked for until “rule_file” is set").with(name)
               : message("there is no file “%1”").with(name);
}

}  // namespace formwright::cga
