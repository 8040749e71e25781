#include "model/eval/evaluator.h"

#include <chrono>
#include <unordered_set>

#include "geometry/solids/repair.h"
#include "model/eval/evaluation.h"
#include "model/eval/linked_files.h"
#include "model/scene/pose.h"

namespace formwright {
namespace {

Hash keyOf(const Object& object, const Inputs& inputs) {
    Hasher hasher;
    hasher.add("output").add(object.kindId).add(object.parameters.hash());
    for (const std::string& path : filesReadBy(object)) {
        hasher.add(stampOfFile(path));
    }
    for (const auto& [slot, arrivals] : inputs) {
        hasher.add(slot).add(arrivals.size());
        for (const Input& input : arrivals) {
            hasher.add(input.key).add(input.restKey);
        }
    }
    return hasher.finish();
}

std::vector<Cache::Block> blocksOf(const Output& output) {
    std::vector<Cache::Block> blocks{{&output, sizeof output + output.parts.size() * sizeof(Part)}};
    blocks.reserve(output.parts.size() + 1);
    for (const Part& part : output.parts) {
        blocks.push_back({part.address(), bytesOf(part)});
    }
    for (const Part& aid : output.aids) {
        blocks.push_back({aid.address(), bytesOf(aid)});
    }
    for (const Guide& guide : output.guides) {
        blocks.push_back({guide.lines.get(), bytesOf(*guide.lines)});
    }
    return blocks;
}

ObjectResult unknownKindResult(const Object& object) {
    return {std::make_shared<const Output>(), {}, hashOf(object.kindId)};
}

/// What an evaluation asked for besides its values and inputs.
struct Reads {
    bool time;
    bool quality;
    bool viewpoint;
};

/// One walk over a scene, inputs first.
class SceneEvaluator {
public:
    SceneEvaluator(const Scene& scene, Cache& cache, const EvaluationOptions& options,
                   bool isAtRest = false)
        : unposed_(scene),
          moment_(isAtRest ? 0 : options.time, scene.settings().frameRate, isAtRest),
          scene_(posed(scene, moment_.time)),
          cache_(cache),
          options_(options) {
        for (const ObjectPtr& object : scene.objects()) {
            std::ranges::copy(object->allInputs(), std::inserter(feeders_, feeders_.end()));
        }
    }

    const ObjectResult& resultOf(ObjectId id) {
        if (const auto found = results_.find(id); found != results_.end()) {
            return found->second;
        }
        ObjectResult result;
        try {
            const Object& object = scene_.at(id);
            if (object.pose && object.pose->fault) {
                throw InvalidInput(
                    message("its keyframes at this frame: %1").with(*object.pose->fault));
            }
            result = object.kind ? cachedOrFresh(object) : unknownKindResult(object);
            if (result.output->workings.has_value() && !moment_.isAtRest) {
                cache_.setLatest(hashOf(id), result.output);
            }
        } catch (const Cancelled&) {
            throw;
        } catch (const FlawedShape& failure) {
            result.error = failure.reason();
            result.flaws = failure.flaws();
        } catch (const ScriptError& failure) {
            result.error = failure.reason();
            result.faultyText = failure.span();
        } catch (const std::exception& failure) {
            result.error = reasonFor(failure);
            result.isOverLimit = dynamic_cast<const LimitExceeded*>(&failure) != nullptr;
        }
        if (options_.finished && !moment_.isAtRest) {
            options_.finished(id, result);
        }
        return results_[id] = std::move(result);
    }

    Results takeResults() { return std::move(results_); }

private:
    Input arrival(const Object& object, const InputSlot& slot, ObjectId source) {
        const ObjectResult& result = resultOf(source);
        const std::string& name = scene_.at(source).name;
        if (result.error) {
            throw Error(message("its input “%1” has an error").with(name));
        }
        if (!result.output->fits(slot)) {
            throw Error(message("its input “%1” must give %2").with(name, payloadName(slot)));
        }
        // An object that works on an input does so in that input's space, wherever it moves.
        const ObjectId space =
            object.kind->worksOnInput ? object.inputs.at(object.kind->inputs[0].key)[0] : object.id;
        Affine toLocal = Affine::Identity();
        if (source != space) {
            const Affine world = scene_.worldTransform(space);
            if (isSingular(world)) {
                throw Error(message("it is scaled to nothing along an axis"));
            }
            toLocal = world.inverse() * scene_.worldTransform(source);
        }
        return {slot.accepts == PayloadType::Mesh ? asMeshes(result) : result.output, toLocal,
                hashOf(result.key, toLocal)};
    }

    /// Inputs are gathered even for an object whose result is cached, so this is cached too.
    std::shared_ptr<const Output> asMeshes(const ObjectResult& result) {
        if (!result.output->has(PayloadType::Instances)) {
            return result.output;
        }
        const Hash key = hashOf("as meshes", result.key);
        if (const auto found = cache_.find(key)) {
            return std::static_pointer_cast<const Output>(found);
        }
        auto plain = withoutInstances(result.output, Context(options_.stop));
        cache_.insert(key, plain, blocksOf(*plain), options_.quality);
        return plain;
    }

    Input arrivalWhenAsked(const Object& object, const InputSlot& slot, ObjectId source) {
        if (slot.moment == InputSlot::Moment::Now) {
            return arrival(object, slot, source);
        }
        if (!moment_.isAtRest && !atRest_) {
            atRest_ = std::make_unique<SceneEvaluator>(unposed_, cache_, options_, true);
        }
        Input rest = (moment_.isAtRest ? *this : *atRest_).arrival(object, slot, source);
        if (slot.moment == InputSlot::Moment::Rest) {
            return rest;
        }
        Input now = arrival(object, slot, source);
        now.rest = rest.output;
        now.restKey = rest.key;
        for (const Object* made = &scene_.at(source);
             now.key != rest.key && made->kind && made->kind->worksOnInput;) {
            made = &scene_.at(made->inputs.at(made->kind->inputs[0].key)[0]);
            now.origins.push_back({resultOf(made->id).output, atRest_->resultOf(made->id).output});
        }
        return now;
    }

    Inputs gatherInputs(const Object& object) {
        Inputs inputs;
        for (const InputSlot& slot : object.kind->inputs) {
            if (const auto found = object.inputs.find(slot.key); found != object.inputs.end()) {
                for (const ObjectId source : found->second) {
                    inputs[slot.key].push_back(arrivalWhenAsked(object, slot, source));
                }
            } else if (!slot.optional) {
                throw Error(message("it needs an object as its input “%1”").with(slot.key));
            }
        }
        return inputs;
    }

    std::optional<Viewpoint> viewpointOf(ObjectId id) const {
        const auto found = options_.viewpoints.find(id);
        return found == options_.viewpoints.end() || feeders_.contains(id)
                   ? std::nullopt
                   : std::optional(found->second);
    }

    /// The key of an output that depends on those of the circumstances that `reads` marks.
    Hash qualified(const Hash& key, ObjectId id, Reads reads) const {
        const auto viewpoint = reads.viewpoint ? viewpointOf(id) : std::nullopt;
        const Hash when =
            reads.time ? hashOf(moment_.time, moment_.frameRate, moment_.isAtRest) : Hash();
        return hashOf(key, when, reads.quality, reads.quality ? options_.quality : Quality::Full,
                      reads.viewpoint, viewpoint ? viewpoint->hash() : Hash());
    }

    ObjectResult cachedOrFresh(const Object& object) {
        const Inputs inputs = gatherInputs(object);
        const Hash key = keyOf(object, inputs);
        for (int bits = 0; bits < 8; ++bits) {
            const Reads reads{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            if (const auto found = cache_.find(qualified(key, object.id, reads))) {
                return *std::static_pointer_cast<const ObjectResult>(found);
            }
        }
        return fresh(object, inputs, key);
    }

    ObjectResult fresh(const Object& object, const Inputs& inputs, const Hash& key) {
        const auto start = std::chrono::steady_clock::now();
        Context context(options_.stop, [&](double fraction) {
            if (options_.progress) {
                options_.progress(object.id, fraction);
            }
        });
        context.report(0);
        if (object.kind->check) {
            object.kind->check(object.parameters);
        }
        Evaluation evaluation(
            object.parameters, inputs, moment_, options_.quality, cache_, context,
            viewpointOf(object.id),
            std::static_pointer_cast<const Output>(cache_.latest(hashOf(object.id))));
        Output output = object.kind->evaluate(evaluation);
        std::ranges::move(context.takeWarnings(), std::back_inserter(output.warnings));

        const std::chrono::duration<double, std::milli> took =
            std::chrono::steady_clock::now() - start;
        const Reads reads{evaluation.hasReadTime(), evaluation.hasReadQuality(),
                          evaluation.hasReadViewpoint()};
        const auto result = std::make_shared<const ObjectResult>(
            ObjectResult{std::make_shared<const Output>(std::move(output)),
                         {},
                         qualified(key, object.id, reads),
                         took.count(),
                         reads.viewpoint});
        cache_.insert(result->key, result, blocksOf(*result->output), options_.quality);
        return *result;
    }

    const Scene& unposed_;
    Moment moment_;
    Scene scene_;
    std::unordered_set<ObjectId> feeders_;
    Cache& cache_;
    const EvaluationOptions& options_;
    Results results_;
    std::unique_ptr<SceneEvaluator> atRest_;  ///< Made when a slot first asks for it.
};

}  // namespace

Results evaluate(const Scene& scene, std::span<const ObjectId> wanted, Cache& cache,
                 const EvaluationOptions& options) {
    cache.beginEvaluation(options.quality);
    SceneEvaluator evaluator(scene, cache, options);
    for (const ObjectId id : wanted) {
        evaluator.resultOf(id);
    }
    return evaluator.takeResults();
}

std::vector<ObjectId> shownObjects(const Scene& scene) {
    std::vector<ObjectId> ids;
    for (const ObjectPtr& object : scene.objects()) {
        if (scene.isShown(object->id)) {
            ids.push_back(object->id);
        }
    }
    return ids;
}

}  // namespace formwright
