#include "widgets/actions/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "model/io/files.h"
#include "model/io/project.h"

namespace formwright {
namespace {

constexpr const char* mimeType = "application/x-formwright";

/// Shares the objects, and writes them out only if another program asks for them.
class SceneMimeData : public QMimeData {
public:
    explicit SceneMimeData(Scene scene) : scene_(std::move(scene)) {}

    const Scene& scene() const { return scene_; }
    QStringList formats() const override { return {mimeType}; }

protected:
    QVariant retrieveData(const QString& format, QMetaType /*type*/) const override {
        return format == mimeType ? QByteArray::fromStdString(writeProject(scene_)) : QVariant();
    }

private:
    Scene scene_;
};

}  // namespace

void copyToClipboard(const Scene& scene, std::span<const ObjectId> ids) {
    QGuiApplication::clipboard()->setMimeData(new SceneMimeData(extract(scene, ids)));
}

Addition pasteFromClipboard(const Scene& scene) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const SceneMimeData*>(data)) {
        return merge(scene, own->scene());
    }
    if (!data || !data->hasFormat(mimeType)) {
        throw Error(message("the clipboard holds no objects"));
    }
    return merge(scene, readProject(viewOf(data->data(mimeType))));
}

}  // namespace formwright
