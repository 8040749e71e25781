#pragma once

#include <optional>

#include "geometry/sculpting/masks.h"
#include "widgets/sculpt/canvas.h"

namespace formwright {

/// Cuts the volume that is being sculpted on its way to the viewport, while a slice is shown.
class SliceView : public QObject {
public:
    /// It lives as long as the editor.
    explicit SliceView(Editor& editor);

private:
    struct Cut {
        ObjectId object;
        Slice slice;

        bool operator==(const Cut&) const = default;
    };

    std::optional<Cut> wanted() const;
    Scene sliced(const Scene& scene);

    Editor& editor_;
    std::optional<Cut> cut_;
    DerivedVolume volumes_;
};

}  // namespace formwright
