#include "model/document/job_queue.h"

#include "geometry/core/error.h"

namespace formwright {

JobQueue::JobQueue(QObject* parent) : QObject(parent) {}

JobQueue::~JobQueue() = default;

void JobQueue::add(Job job) {
    jobs_.push_back(std::move(job));
    if (jobs_.size() == 1) {
        startNext();
    }
    emit changed();
}

void JobQueue::cancel() {
    if (!jobs_.empty()) {
        jobs_.resize(1);
        thread_.request_stop();
    }
}

void JobQueue::startNext() {
    progress_ = 0;
    thread_ = std::jthread([this, work = jobs_.front().work](const std::stop_token& stop) {
        Context context(stop, [this](double fraction) { progress_ = fraction; });
        Finish rest;
        try {
            rest = work(context);
        } catch (const Cancelled&) {
            rest = nullptr;
        } catch (const std::exception& failure) {
            rest = [reason = reasonFor(failure)] { throw Error(reason); };
        }
        QMetaObject::invokeMethod(
            this, [this, rest = std::move(rest)] { finish(rest); }, Qt::QueuedConnection);
    });
}

void JobQueue::finish(const Finish& rest) {
    thread_.join();
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    if (!jobs_.empty()) {
        startNext();
    }
    try {
        if (rest) {
            rest();
        }
    } catch (const std::exception& failure) {
        job.failed(reasonFor(failure));
    }
    emit changed();
}

}  // namespace formwright
