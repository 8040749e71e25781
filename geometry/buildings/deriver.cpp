#include "geometry/buildings/deriver.h"

#include "geometry/buildings/dividing.h"
#include "geometry/buildings/split_layout.h"
#include "geometry/formats/text_encoding.h"
#include "geometry/script/compiler.h"

namespace formwright::cga {

namespace {

using Usage = Dependencies::Usage;

bool isWall(const Shape& shape) {
    return shape.scope.size.z() == 0 && std::abs(shape.scope.axes(1, 2)) < 0.2;
}

}  // namespace

Deriver::Deriver(const RuleSet& rules, const Dependencies& dependencies, const Library& library,
                 const Context& context)
    : rules_(rules),
      dependencies_(dependencies),
      library_(library),
      context_(context),
      machine_(rules.program, {}, Random(0), context),
      start_{{}, nullptr} {
    machine_.setOracle(
        [this](std::uint32_t query, bool atStart) { return answer(query, atStart); });
}

void Deriver::startOn(const Site& site) {
    start_ = shapeOfLot(site);
    density_ = site.density;
    machine_.restart(Random(site.seed).branch(0));
}

std::variant<double, std::string> Deriver::constantOn(const Site& site, std::uint32_t function) {
    startOn(site);
    asked_ = &start_;
    const Scalar value = machine_.constant(function);
    if (isText(value)) {
        return machine_.texts().spelling(value);
    }
    return value;
}

Model Deriver::build(const Site& site) {
    startOn(site);
    model_ = {};
    target_ = &model_.whole;
    usage_.assign(rules_.rules.size(), Usage::None);
    doubted_.clear();
    cornersMade_ = 0;
    depth_ = 0;
    candidate_ = nullptr;
    call(site.rule, start_, nullptr);
    model_.uses = dependencies_.fingerprintsOf(usage_);
    model_.whole.leaves.shrink_to_fit();
    model_.whole.placements.shrink_to_fit();
    return std::move(model_);
}

Trace Deriver::trace(const Site& site, const Ray& ray) {
    tracer_ = Tracer{ray};
    build(site);
    return std::exchange(tracer_, std::nullopt)->nearest;
}

void Deriver::call(std::uint32_t index, Shape shape, const Scalar* arguments) {
    const Rule& rule = rules_.rules[index];
    usage_[index] = std::max(usage_[index], Usage::Own);
    if (tracer_) {
        tracer_->path.push_back({index, shape.scope.size, shape.piece});
    }
    const PartRule* part = shape.isDetail && !tracer_ ? dependencies_.asPart(index) : nullptr;
    if (!rule.isDefined) {
        addLeaf(shape);
    } else if (part && canPlace(shape)) {
        place(index, *part, shape, arguments);
    } else {
        run(rule.items, shape, {rule, arguments});
    }
    if (tracer_) {
        tracer_->path.pop_back();
    }
}

void Deriver::run(const Items& items, Shape& shape, const Frame& frame) {
    const Scope previous = shape.scope;
    bool isLeft = true;
    ++depth_;
    for (const Item& item : items) {
        try {
            if (depth_ > maxRuleDepth) {
                throw LimitExceeded(
                    message("rules and blocks are nested more than %1 deep").with(maxRuleDepth));
            }
            const Use* use = std::get_if<Use>(&item.action);
            const bool stillLeft = perform(item, shape, previous, frame);
            isLeft =
                use && use->operation->effect == Operation::Effect::Remark ? isLeft : stillLeft;
            if (isLeft && &item == &items.back()) {
                addLeaf(shape);
            }
        } catch (const ScriptError&) {
            throw;
        } catch (const Error& error) {
            rules_.program.source.fail(
                item.span,
                message("in the rule “%1”, %2").with(excerpt(frame.rule.name), error.reason()));
        }
        if (std::holds_alternative<Discard>(item.action)) {
            break;
        }
    }
    --depth_;
}

bool Deriver::perform(const Item& item, Shape& shape, const Scope& previous, const Frame& frame) {
    if (const auto* use = std::get_if<Use>(&item.action)) {
        apply(*use, item.span, shape, previous, frame);
        return true;
    }
    if (const auto* next = std::get_if<Call>(&item.action)) {
        follow(*next, shape, frame);
    } else if (const auto* pattern = std::get_if<Split>(&item.action)) {
        split(*pattern, shape, frame);
    } else if (const auto* parting = std::get_if<Parting>(&item.action)) {
        part(*parting, shape, frame);
    } else if (const auto* choice = std::get_if<Choice>(&item.action)) {
        run(choose(*choice, shape, frame), shape, frame);
    } else if (const auto* bracket = std::get_if<Bracket>(&item.action)) {
        spend(1, 0);
        const auto saved = std::make_unique<Shape>(shape);
        saved->random = Random(shape.random.bits());
        run(bracket->items, *saved, frame);
    }
    return false;
}

void Deriver::follow(const Call& next, Shape& shape, const Frame& frame) {
    spend(1, 0);
    std::array<Scalar, maxArguments> arguments;
    for (std::size_t index = 0; index < next.arguments.size(); ++index) {
        arguments[index] = evaluate(next.arguments[index], shape, frame);
    }
    Shape child = shape;
    child.random = Random(shape.random.bits());
    call(next.rule, std::move(child), arguments.data());
}

void Deriver::apply(const Use& use, TextSpan span, Shape& shape, const Scope& previous,
                    const Frame& frame) {
    std::array<Argument, 6> arguments;
    for (std::size_t index = 0; const Measure& measure : use.arguments) {
        arguments[index++] = {measure.word.empty() ? evaluate(measure.value, shape, frame) : 0,
                              measure.sizing, measure.word};
    }
    const Polyhedron* before = shape.geometry.get();
    std::vector<Message> doubts;
    Step step{shape,
              previous,
              std::span(arguments).first(use.arguments.size()),
              machine_.texts(),
              library_,
              rules_.files[frame.rule.file],
              stores_,
              model_.notes,
              doubts};
    use.operation->apply(step);
    if (!isUsablePosition(shape.scope.origin) || !isUsablePosition(shape.scope.size)) {
        throw InvalidInput(message("a face lies more than %1 m away").with(maxCoordinate));
    }
    spend(0, shape.geometry.get() == before || shape.geometry->identity != Hash()
                 ? 1
                 : shape.geometry->corners.size());
    if (!doubts.empty() && std::ranges::count(doubted_, span) == 0 &&
        doubted_.size() < Outline::mostFaults) {
        doubted_.push_back(span);
        model_.notes.warn(rules_.program.source.at(span, doubts.front()));
    }
}

const Items& Deriver::choose(const Choice& choice, Shape& shape, const Frame& frame) {
    double lot = choice.isByChance ? 100 * shape.random.share() : 0;
    for (std::size_t index = 0; index < choice.tests.size(); ++index) {
        const double value = number(choice.tests[index], shape, frame);
        lot -= value;
        if (choice.isByChance ? lot < 0 : value != 0) {
            return choice.branches[index];
        }
    }
    return choice.branches.back();
}

void Deriver::split(const Split& pattern, Shape& shape, const Frame& frame) {
    const double length = std::abs(shape.scope.size[pattern.axis]);
    std::vector<SplitSize> sizes;
    sizes.reserve(pattern.entries.size());
    for (const Split::Entry& entry : pattern.entries) {
        const double scale = entry.size.sizing == Sizing::Relative ? length : 1;
        const double size = std::min(scale * number(entry.size.value, shape, frame), maxCoordinate);
        sizes.push_back({size, entry.size.sizing == Sizing::Floating, entry.repeat});
    }
    const std::vector<SplitPiece> pieces = layOutSplit(sizes, length);
    spend(pieces.size(), 0);
    const Eigen::Vector4d paintBefore = target_->paint;
    const bool startsDetail = !shape.isDetail && isWall(shape);
    Slicer slicer(shape, pattern.axis, pattern.adjusts);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        std::optional<Shape> piece =
            slicer.slice(pieces[index].from / length, pieces[index].to / length);
        spend(0, slicer.work());
        if (piece) {
            piece->piece = {static_cast<int>(index), static_cast<int>(pieces.size())};
            piece->random = Random(shape.random.bits());
            piece->isDetail |= startsDetail;
            run(pattern.entries[pieces[index].entry].items, *piece, frame);
        }
    }
    if (startsDetail) {
        addRoughWall(shape, target_->paint - paintBefore);
    }
}

bool Deriver::selects(const Parting::Clause& clause, Shape& shape, const Frame& frame) {
    using enum Parting::Clause::Test;
    asked_ = &shape;
    if (clause.test == Condition || clause.test == Index) {
        const double value = number(clause.value, shape, frame);
        return clause.test == Condition ? value != 0 : value == shape.component[0];
    }
    return clause.test == Selector && answer(clause.selector, false) != 0;
}

void Deriver::part(const Parting& parting, Shape& shape, const Frame& frame) {
    std::vector<double> depths;
    depths.reserve(parting.depths.size());
    for (const Expression depth : parting.depths) {
        depths.push_back(number(depth, shape, frame));
    }
    const auto select = [&](const Candidate& candidate, std::array<int, 2> numbering) {
        std::swap(shape.component, numbering);
        candidate_ = &candidate;
        const auto found = std::ranges::find_if(
            parting.clauses,
            [&](const Parting::Clause& clause) { return selects(clause, shape, frame); });
        candidate_ = nullptr;
        shape.component = numbering;
        return found == parting.clauses.end()
                   ? std::nullopt
                   : std::optional<std::size_t>(found - parting.clauses.begin());
    };
    spend(0, shape.geometry->corners.size());
    std::vector<Parted> parts = cga::part(shape, parting, depths, select);
    spend(parts.size(), 0);
    for (auto& [clause, piece] : parts) {
        piece.random = Random(shape.random.bits());
        run(parting.clauses[clause].items, piece, frame);
    }
}

Scalar Deriver::evaluate(Expression expression, Shape& shape, const Frame& frame) {
    asked_ = &shape;
    machine_.drawFrom(shape.random);
    return machine_.evaluate(expression, frame.locals);
}

double Deriver::number(Expression expression, Shape& shape, const Frame& frame) {
    asked_ = &shape;
    machine_.drawFrom(shape.random);
    return machine_.number(expression, frame.locals);
}

double Deriver::answer(std::uint32_t index, bool atStart) {
    const Query& query = queries()[index];
    if (query.isSelector && (!candidate_ || atStart)) {
        throw InvalidInput(
            message("“%1” selects faces, so it belongs before a colon of comp or setback")
                .with(query.name));
    }
    const Shape& shape = atStart ? start_ : *asked_;
    if (query.name.starts_with("geometry")) {
        spend(0, shape.geometry->corners.size());
    }
    return query.answer({shape, start_.scope.axes, density_, candidate_});
}

void Deriver::spend(std::size_t shapes, std::size_t corners) {
    model_.shapes += shapes;
    cornersMade_ += corners;
    context_.checkStop();
    if (model_.shapes > maxShapes) {
        throw LimitExceeded(message("one lot would have more than %1 shapes").with(maxShapes));
    }
    if (cornersMade_ > maxCornersMade) {
        throw LimitExceeded(
            message("one lot would need work on more than %1 corners").with(maxCornersMade));
    }
}

}  // namespace formwright::cga
