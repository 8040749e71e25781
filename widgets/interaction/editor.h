#pragma once

#include <QObject>
#include <QTimer>
#include <functional>
#include <optional>
#include <utility>

#include "model/document/document.h"
#include "model/document/job_queue.h"
#include "model/eval/background_evaluator.h"
#include "model/scene/edits.h"
#include "widgets/display/frame.h"
#include "widgets/interaction/detail_governor.h"
#include "widgets/interaction/link_watcher.h"
#include "widgets/interaction/navigation_bindings.h"
#include "widgets/interaction/script_reports.h"
#include "widgets/interaction/sculpt_settings.h"

namespace formwright {

enum class Operation { Select, Move, Rotate, Scale };

/// What the left button does in the viewport.
enum class ToolMode { Handles, Pen, Sculpt, Crack, Crawl, City };

/// What a click on the surface adds to a crawl.
enum class CrawlTask { Goals, Starts, Obstacles, PaintStarts, PaintObstacles };

/// What the left button does to a city.
enum class CityTask { Streets, Lots, Density, Water, Elevation };

/// The radii that the brushes of crawls and cities may have, in pixels.
inline constexpr int smallestBrush = 4;
inline constexpr int largestBrush = 400;

/// A face that was clicked, and how its object's script made it.
struct ExplainedFace {
    ObjectId object;
    std::weak_ptr<const Output> output;
    Explanation explanation;
};

/// How the user has set the editor up. None of it is part of the scene.
struct EditorSettings {
    ToolMode tool = ToolMode::Handles;
    Operation operation = Operation::Move;
    bool editPoints = true;  ///< Selected objects show their control points.
    PointEditing pointEditing;
    SculptSettings sculpt;
    std::pair<ObjectId, std::uint32_t> crackNode{};  ///< The node of a pattern that is selected.
    CrawlTask crawlTask = CrawlTask::Goals;
    int crawlBrush = 32;  ///< The radius of its brush and of a new obstacle, in pixels.
    CityTask cityTask = CityTask::Streets;
    int cityBrush = 48;            ///< Its radius, in pixels.
    std::vector<Vec2> cityLots{};  ///< A point in each lot that is selected.
    bool snap = false;
    double snapStep = 0;      ///< In metres. 0 follows the grid that the view shows.
    bool binaryGrid = false;  ///< The grid goes from the snap step by twos, and not by tens.
    bool showGrid = true;
    int targetFrameRate = 30;  ///< Detail that follows the view gives way to it. 0 sets none.
    Shading shading = Shading::Shaded;
    bool playing = false;
    bool scrubbing = false;
    bool loop = true;
    bool paused = false;  ///< Nothing is evaluated, so the view may be out of date.
    bool posing = false;  ///< For a picture, the viewport leaves out the selection and the tools.
    NavigationPreset navigation = NavigationPreset::Standard;

    GridScale gridBase() const {
        return snapStep > 0 ? GridScale{snapStep, binaryGrid} : GridScale();
    }

    bool operator==(const EditorSettings&) const = default;
};

/// A message for the bar above the viewport.
struct Notice {
    enum class Level { Information, Warning, Error };

    struct Choice {
        QString text;
        std::function<void()> run;
    };

    Level level;
    QString text;
    std::vector<Choice> choices{};

    /// Though it has choices, it goes as plain ones do, once the document is saved or replaced.
    bool isAboutFile = false;
};

/// The state that panels, tools and actions share: the document, its evaluation and its views.
/// They know this and not each other.
class Editor : public QObject {
    Q_OBJECT

public:
    /// Work that has gone on long enough to show.
    struct Activity {
        QString title;
        double fraction;
        ObjectId object;
        bool cancellable;
    };

    Editor();

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Scene& scene() const { return document_.scene(); }
    const Selection& selection() const { return document_.selection(); }

    /// Null if there is none.
    const Object* activeObject() const { return scene().find(selection().active()); }

    Cache& cache() { return cache_; }
    ScriptReports& scriptReports() { return scriptReports_; }
    const BackgroundEvaluator& evaluator() const { return evaluator_; }
    const DisplayList& display() const { return display_; }
    const ImageStore& images() const { return images_; }
    ViewSet& views() { return views_; }
    const ViewSet& views() const { return views_; }

    /// Saves have a queue of their own, so that no import or export delays one.
    JobQueue& fileJobs() { return fileJobs_; }
    JobQueue& saveJobs() { return saveJobs_; }

    const EditorSettings& settings() const { return settings_; }
    void setSettings(const EditorSettings& settings);

    template <typename Type>
    void set(Type EditorSettings::* member, Type value) {
        EditorSettings next = settings_;
        next.*member = std::move(value);
        setSettings(next);
    }

    /// Makes an edit one undo step. If it throws, the user is told and nothing changes.
    void edit(const QString& text, const std::function<Scene(const Scene&)>& change);

    /// The same, and selects what was added. Once that has been evaluated, the view widens if
    /// none of it is in sight.
    void add(const QString& text, const std::function<Addition(const Scene&)>& change);

    /// Whether any object shows control points, so that clicks and boxes go to those.
    bool isEditingPoints() const;

    /// Whether gizmos and commands act on points, and not on whole objects.
    bool hasSelectedPoints() const { return isEditingPoints() && !selection().points.empty(); }

    /// Switches to the textured mode, so that a texture that was just chosen is seen.
    void showTextures() { set(&EditorSettings::shading, Shading::Textured); }

    /// Frames the selected points, or else the selected objects, or else everything.
    void frameSelection();

    /// Frames everything, once it has been evaluated.
    void frameAll();

    /// The same, and shows these objects from a file as suits them: textured if they bring their
    /// own images, and through a wide lens if they are a level.
    void present(std::span<const ObjectId> arrivals);

    /// 0 follows the grid that the view shows.
    void setSnapStep(double step, bool binary);

    /// Chooses a level editor's grid for a map that came in at this scale, until it is closed.
    void useMapGrid(double scale);

    /// Changes the scene on its way to the viewport, as a slice does. Files never see the change.
    void setViewFilter(std::function<Scene(const Scene&)> filter) {
        viewFilter_ = std::move(filter);
    }

    /// The viewport reports here how long each frame of a movement took.
    void recordFrame(double milliseconds);

    /// Asks an object how it made the face that a ray in the world meets. That reruns its script,
    /// so the answer comes later, with changed().
    void explain(ObjectId id, const Ray& ray);

    /// Null unless that object is still active and unchanged.
    const ExplainedFace* explained() const;

    /// Its last good output, or null.
    const Output* outputOf(ObjectId id) const;

    /// What is wrong with an object, for its badge and its inspector.
    std::optional<Notice> problemWith(ObjectId id) const;

    std::optional<Activity> activity() const;
    void cancelWork();
    void evaluateAgain();

    /// Whether nothing is being read, written, evaluated, explained or packed.
    bool isSettled() const;

signals:
    /// The display list, a result or a setting changed.
    void changed();

    /// The viewport alone has something new to draw, such as a moved camera.
    void viewChanged();

    /// Sent several times a second while there is an activity(), and once after.
    void activityChanged();

    void noticed(const formwright::Notice& notice);

    /// Asks whichever panel shows names to edit the active object's.
    void renameRequested();

    /// Asks whichever panel shows scripts to come forward with the active object's.
    void scriptRequested();

    /// A passing word for the status bar.
    void reported(const QString& text);

private:
    void onDocumentChanged(Document::Changes what);
    void startAfresh();
    void request(Quality quality);
    void weighPoints();
    void refresh();
    void frameWhatArrived();
    void suitArrivals();
    void watchActivity();
    void tick();

    Cache cache_;
    ScriptReports scriptReports_;
    Document document_;
    BackgroundEvaluator evaluator_{cache_};
    DisplayList display_;
    ImageStore images_;
    LinkWatcher links_;
    ViewSet views_;
    DetailGovernor detail_{evaluator_, display_, views_};
    EditorSettings settings_;
    SoftSelection softSelection_;
    std::optional<ExplainedFace> explained_;
    std::uint64_t questions_ = 0;  ///< Counts the calls of explain(). Only the last is answered.
    std::vector<ObjectId> arrivals_;
    std::vector<ObjectId> toReveal_;
    std::function<Scene(const Scene&)> viewFilter_ = std::identity();
    JobQueue fileJobs_;
    JobQueue saveJobs_;
    JobQueue explainJobs_;
    QTimer activityTimer_;
    bool showsActivity_ = false;
    bool framePending_ = false;
    bool hasMapGrid_ = false;
};

/// A notice of an error, such as "Could not save: ...".
Notice failureNotice(const QString& what, const Message& reason);

}  // namespace formwright
