#pragma once

#include <QObject>
#include <atomic>
#include <deque>
#include <functional>
#include <thread>

#include "geometry/core/context.h"

namespace formwright {

/// Runs slow work, such as reading and writing files, in order on a thread of its own.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the owner's thread.
    using Finish = std::function<void()>;

    struct Job {
        QString title;
        std::function<Finish(Context&)> work;

        /// Called on the owner's thread if the work or its Finish throws.
        std::function<void(const Message& reason)> failed;
    };

    explicit JobQueue(QObject* parent = nullptr);

    /// Cancels, and waits for the running job to notice.
    ~JobQueue() override;

    void add(Job job);

    /// Drops the waiting jobs and asks the running one to stop. One that ends anyway is finished.
    void cancel();

    bool isBusy() const { return !jobs_.empty(); }

    /// Of the running job.
    QString title() const { return jobs_.empty() ? QString() : jobs_.front().title; }
    double progress() const { return progress_; }

signals:
    /// A job began or ended.
    void changed();

private:
    void startNext();
    void finish(const Finish& rest);

    std::deque<Job> jobs_;  ///< The first is running.
    std::atomic<double> progress_ = 0;
    std::jthread thread_;
};

}  // namespace formwright
