#pragma once

#include <QString>
#include <optional>
#include <vector>

#include "geometry/core/context.h"
#include "model/eval/evaluator.h"

namespace formwright {

/// What an image of a sea or a terrain shows.
enum class ImageMap { None, Height, Normal, Foam };

struct ExportOptions {
    /// Written whether hidden or not. Without it, all that is shown.
    std::optional<std::vector<ObjectId>> only{};
    double time = 0;
    double scale = 1;
    bool freeform = false;  ///< In an OBJ file, curves and surfaces in place of their polygons.

    /// How far a surface may move, in exported units, where the format needs it converted to
    /// quadratic or to polynomial patches. 0 stands for a thousandth of each quilt's size.
    double tolerance = 0;

    bool mergeFaces = false;  ///< In an OBJ file, the flat sides of blocks as few large faces.

    ImageMap map = ImageMap::None;  ///< For a PNG file, where none stands for the heights.
};

/// An evaluated object, as a format's writer gets it.
struct ExportedObject {
    const Object* object;
    Affine transform;
    std::shared_ptr<const Output> output;
};

/// Frames for a format that holds several in one file.
struct ExportedFrames {
    double first;
    int count;
    double rate;
    std::function<std::vector<ExportedObject>(double frame)> at;  ///< Valid until the next call.
};

struct ExportFormat {
    Message label;
    QString suffix;
    void (*write)(std::span<const ExportedObject> objects, const QString& path,
                  const ExportOptions& options, Context& context);
    bool freeform = false;    ///< The ExportOptions::freeform that picks it, beside its suffix.
    bool mergeFaces = false;  ///< Likewise.
    ImageMap map = ImageMap::None;  ///< Likewise.
    bool usesMapUnits = false;      ///< Its unit is a level editor's, of which 32 make a metre.
    bool usesTolerance = false;     ///< It reads ExportOptions::tolerance.
    bool holdsInstances = false;    ///< Otherwise it gets them as meshes.

    /// Set, in place of `write`, if one file can hold several frames.
    void (*writeFrames)(const ExportedFrames& frames, const QString& path,
                        Context& context) = nullptr;
};

/// The formats that hold geometry. A project can be exported too.
const std::vector<ExportFormat>& exportFormats();

/// Throws InvalidEdit unless the path's suffix names a format that suits the options.
void requireExportable(const QString& path, const ExportOptions& options = {});

/// An object that an export needs has an error. The reason begins with its name.
class ObjectError : public Error {
public:
    ObjectError(const Object& object, ObjectResult result)
        : Error(message("%1: %2").with(object.name, *result.error)),
          id_(object.id),
          result_(std::move(result)) {}

    ObjectId id() const { return id_; }
    const ObjectResult& result() const { return result_; }

private:
    ObjectId id_;
    ObjectResult result_;
};

/// Writes the file atomically, in the format that its suffix names. Objects' warnings go to the
/// context. Throws ObjectError, or another Error if the file cannot be written.
void exportScene(const Scene& scene, const QString& path, const ExportOptions& options,
                 Cache& cache, Context& context);

/// The pattern with the last run of # in its file name as the frame number, padded to that length.
QString pathOfFrame(const QString& pattern, int frame);

/// Exports each frame, both ends included, to its pathOfFrame(). A warning that several frames
/// share is given once. If the pattern has no #, all go into one file, and it throws InvalidEdit
/// if the format cannot hold them.
void exportFrames(const Scene& scene, const QString& pattern, int firstFrame, int lastFrame,
                  const ExportOptions& options, Cache& cache, Context& context);

/// Evaluates at full quality, with the context's stop and progress.
Results evaluateFully(const Scene& scene, std::span<const ObjectId> ids, double time, Cache& cache,
                      Context& context);

/// The object's own warnings, and those about what its file held.
std::vector<Message> warningsOf(const Object& object, const ObjectResult& result);

}  // namespace formwright
