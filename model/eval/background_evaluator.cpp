#include "model/eval/background_evaluator.h"

#include <chrono>
#include <utility>

namespace formwright {
namespace {

using Clock = std::chrono::steady_clock;

/// A slow scene shows its finished objects this often, and not only at the end.
constexpr std::chrono::milliseconds partialInterval(100);

}  // namespace

BackgroundEvaluator::BackgroundEvaluator(Cache& cache, QObject* parent)
    : QObject(parent),
      cache_(cache),
      thread_([this](const std::stop_token& closing) { work(closing); }) {}

BackgroundEvaluator::~BackgroundEvaluator() {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.reset();
        running_.request_stop();
    }
    thread_.request_stop();
    thread_.join();
}

void BackgroundEvaluator::request(const Scene& scene, Quality quality, double time,
                                  Viewpoints viewpoints) {
    {
        const std::scoped_lock lock(mutex_);
        waiting_ = Request{scene, quality, time, std::move(viewpoints), ++requested_};
        if (runningQuality_ == Quality::Full) {
            running_.request_stop();
        }
    }
    wake_.notify_one();
    cancelled_ = false;
    emit changed();
}

void BackgroundEvaluator::cancel() {
    {
        const std::scoped_lock lock(mutex_);
        waiting_.reset();
        running_.request_stop();
    }
    cancelled_ = cancelled_ || isBusy();
    settled_ = requested_;
    emit changed();
}

void BackgroundEvaluator::reset() {
    results_.clear();
    cancel();
}

BackgroundEvaluator::Activity BackgroundEvaluator::activity() const {
    const std::scoped_lock lock(mutex_);
    return isBusy() ? activity_ : Activity();
}

void BackgroundEvaluator::work(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, closing, [this] { return waiting_.has_value(); })) {
        const Request request = *std::exchange(waiting_, std::nullopt);
        running_ = {};
        runningQuality_ = request.quality;
        const std::stop_token stop = running_.get_token();
        lock.unlock();
        run(request, stop);
        lock.lock();
    }
}

void BackgroundEvaluator::run(const Request& request, const std::stop_token& stop) {
    const auto start = Clock::now();
    auto lastDelivery = start;
    Results undelivered;
    EvaluationOptions options{request.time, request.quality, stop, request.viewpoints};
    options.progress = [&](ObjectId id, double fraction) {
        const std::scoped_lock lock(mutex_);
        activity_ = {id, fraction};
        if (!undelivered.empty() && Clock::now() - lastDelivery > partialInterval) {
            deliver({std::exchange(undelivered, {}), request.serial, std::nullopt});
            lastDelivery = Clock::now();
        }
    };
    options.finished = [&](ObjectId id, const ObjectResult& result) { undelivered[id] = result; };
    try {
        Results results = evaluate(request.scene, shownObjects(request.scene), cache_, options);
        const std::chrono::duration<double, std::milli> took = Clock::now() - start;
        const std::scoped_lock lock(mutex_);
        activity_ = {};
        deliver({std::move(results), request.serial, took.count()});
    } catch (const Cancelled&) {
        const std::scoped_lock lock(mutex_);
        activity_ = {};
    }
}

// The caller holds the lock. A complete result replaces all that the owner has not collected yet.
void BackgroundEvaluator::deliver(Delivery delivery) {
    if (delivery.milliseconds) {
        deliveries_.clear();
    }
    deliveries_.push_back(std::move(delivery));
    QMetaObject::invokeMethod(this, &BackgroundEvaluator::collect, Qt::QueuedConnection);
}

void BackgroundEvaluator::collect() {
    std::vector<Delivery> deliveries;
    {
        const std::scoped_lock lock(mutex_);
        deliveries.swap(deliveries_);
    }
    std::erase_if(deliveries, [this](const Delivery& each) { return each.serial <= settled_; });
    for (const Delivery& delivery : deliveries) {
        accept(delivery);
    }
    if (!deliveries.empty()) {
        emit changed();
    }
}

void BackgroundEvaluator::accept(const Delivery& delivery) {
    for (const auto& [id, fresh] : delivery.results) {
        ObjectResult& result = results_[id];
        const auto lastGood = result.output;
        result = fresh;
        result.output = fresh.error ? lastGood : fresh.output;
    }
    if (delivery.milliseconds) {
        std::erase_if(results_,
                      [&](const auto& old) { return !delivery.results.contains(old.first); });
        milliseconds_ = *delivery.milliseconds;
        settled_ = delivery.serial;
    }
}

}  // namespace formwright
