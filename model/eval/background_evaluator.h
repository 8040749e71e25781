#pragma once

#include <QObject>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>

#include "model/eval/evaluator.h"

namespace formwright {

/// Evaluates the shown objects of the newest scene on a thread of its own.
///
/// A request cancels full-quality work at once but lets a running draft finish, since cancelling
/// on every mouse move would never show a result. Only the newest request waits.
class BackgroundEvaluator : public QObject {
    Q_OBJECT

public:
    /// The object that is being worked on.
    struct Activity {
        ObjectId object = ObjectId::None;
        double fraction = 0;
    };

    explicit BackgroundEvaluator(Cache& cache, QObject* parent = nullptr);
    ~BackgroundEvaluator() override;

    void request(const Scene& scene, Quality quality, double time = 0, Viewpoints viewpoints = {});

    /// Stops all work. The results stay as they are, and wasCancelled() until the next request.
    void cancel();

    /// Stops all work and forgets the results, for a scene that has nothing to do with the last.
    void reset();

    /// The newest result of each object. One with an error keeps its last good output.
    const Results& results() const { return results_; }

    bool isBusy() const { return settled_ != requested_; }
    bool wasCancelled() const { return cancelled_; }
    Activity activity() const;

    /// The wall time of the last evaluation that ran to its end.
    double milliseconds() const { return milliseconds_; }

signals:
    /// The results changed, or work began or ended.
    void changed();

private:
    struct Request {
        Scene scene;
        Quality quality;
        double time;
        Viewpoints viewpoints;
        std::uint64_t serial;
    };

    struct Delivery {
        Results results;
        std::uint64_t serial;
        std::optional<double> milliseconds;  ///< Set once the request is complete.
    };

    void work(const std::stop_token& closing);
    void run(const Request& request, const std::stop_token& stop);
    void deliver(Delivery delivery);
    void collect();
    void accept(const Delivery& delivery);

    Cache& cache_;

    // Used on the owner's thread alone.
    Results results_;
    std::uint64_t requested_ = 0;
    std::uint64_t settled_ = 0;
    double milliseconds_ = 0;
    bool cancelled_ = false;

    mutable std::mutex mutex_;
    std::condition_variable_any wake_;
    std::optional<Request> waiting_;
    std::stop_source running_;
    Quality runningQuality_ = Quality::Full;
    Activity activity_;
    std::vector<Delivery> deliveries_;

    std::jthread thread_;
};

}  // namespace formwright
