#include "geometry/formats/obj_keywords.h"

#include <map>

namespace formwright {

ObjKeyword lookUpObjKeyword(std::string_view word) {
    using enum ObjKeyword;
    static const std::map<std::string_view, ObjKeyword> keywords = {
        {"", None},
        {"v", Position},
        {"vt", Uv},
        {"vn", Normal},
        {"f", Face},
        {"fo", Face},
        {"l", Line},
        {"p", Point},
        {"o", Object},
        {"usemtl", UseMaterial},
        {"mtllib", MaterialLibrary},
        {"curv", FreeFormElement},
        {"surf", FreeFormElement},
        {"bmat", FreeFormDetail},
        {"con", FreeFormDetail},
        {"cstype", FreeFormDetail},
        {"ctech", FreeFormDetail},
        {"curv2", FreeFormDetail},
        {"deg", FreeFormDetail},
        {"end", FreeFormDetail},
        {"hole", FreeFormDetail},
        {"parm", FreeFormDetail},
        {"scrv", FreeFormDetail},
        {"sp", FreeFormDetail},
        {"stech", FreeFormDetail},
        {"step", FreeFormDetail},
        {"trim", FreeFormDetail},
        {"vp", FreeFormDetail},
        {"bevel", Irrelevant},
        {"c_interp", Irrelevant},
        {"d_interp", Irrelevant},
        {"g", Irrelevant},
        {"lod", Irrelevant},
        {"maplib", Irrelevant},
        {"mg", Irrelevant},
        {"s", Irrelevant},
        {"shadow_obj", Irrelevant},
        {"trace_obj", Irrelevant},
        {"usemap", Irrelevant},
    };
    const auto found = keywords.find(lowerCase(word));
    return found == keywords.end() ? Unknown : found->second;
}

}  // namespace formwright
