#include "model/scene/names.h"

#include "model/words.h"

namespace formwright {
namespace {

std::string withoutNumber(const std::string& name) {
    const std::size_t dash = name.find_last_not_of("0123456789");
    const bool numbered =
        dash != std::string::npos && dash > 0 && dash + 1 < name.size() && name[dash] == '-';
    return numbered ? name.substr(0, dash) : name;
}

}  // namespace

std::string tidyName(const std::string& name) {
    return toQString(name).remove(QChar::ByteOrderMark).simplified().toStdString();
}

NameSet::NameSet(const Scene& scene, ObjectId except) {
    for (const ObjectPtr& object : scene.objects()) {
        if (object->id != except) {
            taken_.insert(object->name);
        }
    }
}

std::string NameSet::claim(const std::string& wanted) {
    std::string name = tidyName(wanted);
    name = name.empty() ? "object" : name;
    const std::string stem = withoutNumber(name);
    while (!taken_.insert(name).second) {
        int& number = lastNumbers_.try_emplace(stem, 1).first->second;
        name = stem + "-" + std::to_string(++number);
    }
    return name;
}

}  // namespace formwright
