#include "geometry/lsystems/turtle.h"

#include <algorithm>
#include <bit>

#include "geometry/formats/text_encoding.h"
#include "geometry/lsystems/open_polygons.h"
#include "geometry/lsystems/palette.h"
#include "geometry/lsystems/rewriter.h"
#include "geometry/lsystems/turtle_limits.h"

namespace formwright {

namespace {

using enum Command;

struct Turn {
    double cosine;
    double sine;

    /// Right angles are exact, so that curves on a grid stay on it.
    static Turn by(double angle) {
        const Turn turn{std::cos(radians(angle)), std::sin(radians(angle))};
        const bool isSquare = std::abs(turn.cosine * turn.sine) < 1e-14;
        return isSquare ? Turn{std::round(turn.cosine), std::round(turn.sine)} : turn;
    }

    void apply(Vec3& from, Vec3& toward, double sign = 1) const {
        const Vec3 turned = cosine * from + sign * sine * toward;
        toward = cosine * toward - sign * sine * from;
        from = turned;
    }
};

/// What a branch saves.
struct State {
    Vec3 position = Vec3::Zero();
    Vec3 heading = Vec3::UnitY();
    Vec3 left = -Vec3::UnitX();
    Vec3 up = Vec3::UnitZ();
    double step;
    double angle;
    double tropism;
    double handedness;
    double width = 1;
    double distance = 0;
    double aside = 0;  ///< Fractint's second heading, in degrees.
    std::uint32_t segment = Skeleton::root;
    std::uint8_t colour = 0;
    bool isJoined = false;
    bool hasOwnWidth = false;
};

class Turtle {
public:
    Turtle(const Derivation& derivation, const TurtleOptions& options)
        : derivation_(derivation),
          options_(options),
          random_(options.seed),
          now_{.step = options.step,
               .angle = derivation.angle,
               .tropism = options.tropism,
               .handedness = options.turnsRight ? -1.0 : 1.0},
          palette_(derivation.colours) {}

    Skeleton walk(const Context& context) {
        reserve();
        std::size_t done = 0;
        arguments_ = derivation_.word.arguments.data();
        for (const Symbol symbol : derivation_.word.symbols) {
            if (++done % 0x4000 == 0) {
                context.checkStop();
            }
            module_ = &derivation_.symbols[symbol];
            if (const Command command = module_->command; isTurn(command)) {
                turn(command);
            } else if (command > SetTropism) {
                change(command);
            } else if (command != None) {
                advance(command);
            }
            arguments_ += module_->arity;
        }
        skeleton_.colours = palette_.colours();
        return std::move(skeleton_);
    }

private:
    void reserve() {
        const auto counts = countSymbols(derivation_.word);
        std::size_t segments = 0;
        std::size_t organs = 0;
        for (std::size_t symbol = 0; symbol < derivation_.symbols.size(); ++symbol) {
            segments += draws(derivation_.symbols[symbol].command) ? counts[symbol] : 0;
            organs += placesOrgan(derivation_.symbols[symbol].command) ? counts[symbol] : 0;
        }
        requireAtMost(segments, maxSegments, message("it would draw %1 segments"));
        requireAtMost(organs, maxOrgans, message("it would place %1 objects"));
        skeleton_.segments.reserve(segments);
        skeleton_.organs.reserve(organs);
    }

    double argument(double usual, std::size_t index = 0) const {
        if (index >= module_->arity) {
            return usual;
        }
        if (isText(arguments_[index])) {
            throw InvalidInput(
                message("“%1” has text where a number is needed").with(excerpt(module_->name)));
        }
        return arguments_[index];
    }

    /// Lengths, widths and angles all stay within this, so that nothing made of them overflows.
    double bounded(double value) const {
        if (!(std::abs(value) <= 1e9)) {
            throw InvalidInput(message("“%1” takes the turtle to a value beyond %2")
                                   .with(excerpt(module_->name), 1e9));
        }
        return value;
    }

    void advance(Command command) {
        const double length =
            argument(command == DrawHalf || command == MoveHalf ? now_.step / 2 : now_.step);
        Vec3 way = now_.heading;
        if (command == DrawAside || command == MoveAside) {
            const Turn aside = Turn::by(now_.aside);
            way = {-aside.sine, aside.cosine, 0};
        }
        const bool addsCorner =
            !polygons_.empty() && command != DrawWithoutCorner && command != MoveWithoutCorner;
        if (addsCorner && !polygons_.isBegun()) {
            addCorner();
        }
        const Vec3f start = now_.position.cast<float>();
        now_.position += bounded(length) * way;
        bounded(now_.position.cwiseAbs().maxCoeff());
        if (draws(command)) {
            skeleton_.segments.push_back({start, now_.position.cast<float>(),
                                          static_cast<float>(std::abs(now_.width)),
                                          static_cast<float>(now_.distance), now_.segment,
                                          static_cast<std::uint16_t>(saved_.size()), now_.colour,
                                          now_.isJoined, now_.hasOwnWidth});
            now_.segment = skeleton_.segments.size() - 1;
            bend(now_.tropism);
        }
        now_.isJoined = draws(command);
        now_.distance += std::abs(length);
        if (addsCorner) {
            addCorner();
        }
    }

    /// Turns toward the tropism's direction, the more so the more it heads across it.
    void bend(double amount) {
        if (amount == 0) {
            return;
        }
        const Vec3 axis = now_.heading.cross(options_.tropismDirection);
        if (const double across = axis.norm(); across > 1e-9) {
            const Eigen::Matrix3d turn = Eigen::AngleAxisd(amount * across, axis / across).matrix();
            for (Vec3* each : {&now_.heading, &now_.left, &now_.up}) {
                *each = turn * *each;
            }
        }
    }

    /// Words use few angles, so the sines of recent ones are kept.
    const Turn& turnBy(double angle) {
        auto& [known, turn] =
            turns_[std::bit_cast<std::uint64_t>(angle) * 0x9e3779b97f4a7c15 >> 58];
        if (known != angle) {
            turn = Turn::by(bounded(angle));
            known = angle;
        }
        return turn;
    }

    void turn(Command command) {
        Vec3& heading = now_.heading;
        Vec3& left = now_.left;
        Vec3& up = now_.up;
        switch (command) {
        case TurnLeft:
            return turnBy(argument(now_.angle)).apply(heading, left, now_.handedness);
        case TurnRight:
            return turnBy(argument(now_.angle)).apply(heading, left, -now_.handedness);
        case PitchUp:
            return turnBy(argument(now_.angle)).apply(heading, up);
        case PitchDown:
            return turnBy(argument(now_.angle)).apply(heading, up, -1);
        case RollLeft:
            return turnBy(argument(now_.angle)).apply(left, up);
        case RollRight:
            return turnBy(argument(now_.angle)).apply(left, up, -1);
        case TurnRound:
            return turnBy(argument(180)).apply(heading, left, now_.handedness);
        case RollOver:
            return turnBy(180).apply(left, up);
        case RollLevel:
            if (const Vec3 level = Vec3::UnitY().cross(heading); level.norm() > 1e-9) {
                left = level.normalized();
                up = heading.cross(left);
            }
            return;
        case TurnAtRandom:
            for (const auto& [from, toward] :
                 {std::pair(&heading, &left), {&heading, &up}, {&left, &up}}) {
                turnBy(argument(180) * random_.between(-1, 1)).apply(*from, *toward);
            }
            return;
        case TurnAsideLeft:
            now_.aside += now_.handedness * bounded(argument(0));
            return;
        case TurnAsideRight:
            now_.aside -= now_.handedness * bounded(argument(0));
            return;
        case SwapTurns:
            now_.handedness *= -1;
            return;
        case Bend:
            return bend(bounded(argument(0.1)));
        default:
            now_.tropism = bounded(argument(0));
        }
    }

    void change(Command command) {
        constexpr double usualFactor = 0.5;  // Houdini's.
        switch (command) {
        case Push:
            requireRoomToNest(saved_.size());
            return saved_.push_back(now_);
        case Pop:
            if (!saved_.empty()) {
                now_ = saved_.back();
                saved_.pop_back();
            }
            return;
        case Thinner:
            return setWidth(argument(now_.width * options_.thinning), module_->arity > 0);
        case Thicker:
            return setWidth(argument(now_.width / options_.thinning), module_->arity > 0);
        case ScaleWidth:
            return setWidth(now_.width * argument(options_.thinning), false);
        case DivideWidth:
            return setWidth(now_.width / argument(options_.thinning), false);
        case ScaleStep:
            now_.step *= argument(derivation_.stepFactor);
            return;
        case DivideStep:
            now_.step /= argument(derivation_.stepFactor);
            return;
        case ScaleAngle:
            now_.angle *= argument(usualFactor);
            return;
        case DivideAngle:
            now_.angle /= argument(usualFactor);
            return;
        case NextColour:
            return takeColour();
        case AdvanceColour:
            return setColour(now_.colour + argument(1));
        case PreviousColour:
            return setColour(now_.colour - argument(1));
        case OpenPolygon:
            return polygons_.open(now_.segment, static_cast<float>(now_.distance));
        case ClosePolygon:
            return polygons_.close(now_.colour, skeleton_);
        case Corner:
            return addCorner();
        case Organ:
            return place(std::clamp(argument(0), 0.0, 255.0), argument(now_.step, 1));
        case Ball:
            return place(Skeleton::Organ::ball, argument(now_.step));
        default:
            return place(static_cast<int>(command) - static_cast<int>(FirstOrgan),
                         argument(now_.step));
        }
    }

    void setWidth(double width, bool isOwn) {
        now_.width = bounded(width);
        now_.hasOwnWidth = now_.hasOwnWidth || isOwn;
        skeleton_.setsWidths = true;
    }

    void setColour(double index) { now_.colour = palette_.numbered(index); }

    void takeColour() {
        if (module_->arity > 0 && isText(*arguments_)) {
            now_.colour = palette_.spelled(*arguments_, derivation_.texts);
        } else {
            setColour(argument(now_.colour + 1));
        }
    }

    void addCorner() { polygons_.addCorner(now_.position.cast<float>()); }

    void place(double shape, double size) {
        Eigen::Matrix3d axes;
        axes << -now_.left, now_.heading, now_.up;
        if (bounded(size) > 0) {
            skeleton_.organs.push_back(
                {now_.position.cast<float>(), Orientation(axes.cast<float>()).normalized(),
                 static_cast<float>(size), static_cast<float>(now_.distance), now_.segment,
                 static_cast<std::uint16_t>(shape), now_.colour});
        }
    }

    const Derivation& derivation_;
    const TurtleOptions& options_;
    Random random_;
    State now_;
    std::vector<State> saved_;
    Palette palette_;
    OpenPolygons polygons_;
    Skeleton skeleton_;
    std::array<std::pair<std::optional<double>, Turn>, 64> turns_{};
    const SymbolInfo* module_ = nullptr;
    const Scalar* arguments_ = nullptr;
};

}  // namespace

Skeleton walk(const Derivation& derivation, const TurtleOptions& options, const Context& context) {
    return Turtle(derivation, options).walk(context);
}

}  // namespace formwright
