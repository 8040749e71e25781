#include "model/document/autosave.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

#include "model/io/files.h"
#include "model/io/project.h"

// An autosave is three files: the scene, a note of where it belongs, and its editor's lock.
namespace formwright {
namespace {

QString sceneFile(const QString& stem) {
    return stem + ".fwp";
}

QString noteFile(const QString& stem) {
    return stem + ".json";
}

QString lockFile(const QString& stem) {
    return stem + ".lock";
}

void removeFiles(const QString& stem) {
    QFile::remove(sceneFile(stem));
    QFile::remove(noteFile(stem));
}

void writeFiles(const QString& stem, const Scene& scene, const DocumentFile& file) {
    const QJsonObject note{{"project", file.projectPath}, {"source", file.sourcePath}};
    writeFile(noteFile(stem), viewOf(QJsonDocument(note).toJson()));
    saveProject(scene, sceneFile(stem));
}

}  // namespace

std::vector<std::shared_ptr<Recovery>> Recovery::findAll(const QDir& folder) {
    std::vector<std::shared_ptr<Recovery>> found;
    for (const QFileInfo& file : folder.entryInfoList({sceneFile("*")}, QDir::Files, QDir::Time)) {
        auto recovery = std::make_shared<Recovery>(folder.filePath(file.completeBaseName()));
        if (recovery->lock_.tryLock()) {
            found.push_back(std::move(recovery));
        }
    }
    return found;
}

Recovery::Recovery(const QString& stem) : stem_(stem), lock_(lockFile(stem)) {
    lock_.setStaleLockTime(0);  // Stale only if its process is gone, however old it is.
    if (QFile note(noteFile(stem)); note.open(QIODevice::ReadOnly)) {
        const QJsonDocument json = QJsonDocument::fromJson(note.readAll());
        file_ = {json["project"].toString(), json["source"].toString()};
    }
}

QString Recovery::scenePath() const {
    return sceneFile(stem_);
}

QDateTime Recovery::time() const {
    return QFileInfo(scenePath()).lastModified();
}

void Recovery::discard() const {
    removeFiles(stem_);
}

QDir Autosave::defaultFolder() {
    return stateFolder().filePath("autosave");
}

Autosave::Autosave(Document& document, const QDir& folder, std::chrono::milliseconds interval,
                   QObject* parent)
    : QObject(parent),
      document_(document),
      stem_(folder.absoluteFilePath(QUuid::createUuid().toString(QUuid::WithoutBraces))),
      lock_(lockFile(stem_)) {
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::changed, this, [this](Document::Changes what) {
        if (what & Document::Replaced ||
            (what & Document::FileChanged && !document_.isModified())) {
            clear();
        }
    });
    setInterval(interval);
}

void Autosave::setInterval(std::chrono::milliseconds interval) {
    interval.count() > 0 ? timer_.start(interval) : timer_.stop();
}

Autosave::~Autosave() {
    jobs_.reset();
    removeFiles(stem_);
    if (adopted_) {
        adopted_->discard();
    }
}

void Autosave::adopt(std::shared_ptr<Recovery> recovery) {
    adopted_ = std::move(recovery);
    save();
}

void Autosave::save() {
    const Scene scene = document_.committedScene();
    if (!document_.isModified()) {
        clear();
        return;
    }
    if (written_ == scene) {
        return;
    }
    written_ = scene;
    QDir().mkpath(QFileInfo(stem_).path());
    if (!lock_.isLocked()) {
        lock_.tryLock();
    }
    const auto work = [stem = stem_, scene, file = document_.file(),
                       adopted = adopted_](Context& /*context*/) {
        writeFiles(stem, scene, file);
        if (adopted) {
            adopted->discard();
        }
        return JobQueue::Finish();
    };
    jobs_->add({{}, work, [this](const Message& reason) {
                    written_.reset();
                    emit failed(reason);
                }});
}

void Autosave::clear() {
    if (adopted_) {
        std::exchange(adopted_, nullptr)->discard();
    }
    if (std::exchange(written_, std::nullopt) || QFile::exists(sceneFile(stem_))) {
        const auto work = [stem = stem_](Context& /*context*/) {
            removeFiles(stem);
            return JobQueue::Finish();
        };
        jobs_->add({{}, work, [this](const Message& reason) { emit failed(reason); }});
    }
}

}  // namespace formwright
