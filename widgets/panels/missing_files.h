#pragma once

#include <QWidget>

#include "widgets/interaction/editor.h"

namespace formwright {

/// Lists an object's linked files that are not there, each with a button to find it again.
class MissingFiles : public QWidget {
    Q_OBJECT

public:
    MissingFiles(Editor& editor, ObjectId id);

    void refresh();

private:
    void addRow(const std::string& path);
    void locate(const std::string& path);

    Editor& editor_;
    ObjectId id_;
    std::vector<std::string> paths_;
    QWidget* rows_ = nullptr;
};

}  // namespace formwright
