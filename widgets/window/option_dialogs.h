#pragma once

#include <QString>
#include <optional>

#include "model/io/export.h"
#include "model/io/import.h"

class QWidget;

/// What a format needs to know besides the file's name. Each shows no dialog if there is nothing
/// to ask, and returns nothing if the user cancels.
namespace formwright {

struct Questions {
    bool entry = true;  ///< Which map of an archive, if it has several.
    bool scale = true;  ///< How many of a map's units make a metre.
};

std::optional<ImportOptions> askImportOptions(QWidget* parent, const QString& path,
                                              ImportOptions options, const Questions& questions);

/// Both ends are included.
struct FrameRange {
    int first;
    int last;
};

std::optional<FrameRange> askFrames(QWidget* parent, const QString& title,
                                    const FrameRange& frames);

struct ExportRequest {
    ExportOptions options;
    std::optional<FrameRange> frames{};  ///< Set for a sequence.
};

/// The dialog starts from `request`, whose scale is kept only for a format in a map's units.
std::optional<ExportRequest> askExportOptions(QWidget* parent, const QString& title,
                                              const ExportFormat& format, ExportRequest request);

}  // namespace formwright
