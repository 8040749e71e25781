#include "geometry/script/builtins.h"

#include <algorithm>

namespace formwright {

namespace {

using Arguments = const double*;

/// Box and Muller, 1958.
double normal(Arguments x, Random& random) {
    const double radius = std::sqrt(-2 * std::log(1 - random.share()));
    return x[0] + x[1] * radius * std::cos(radians(360 * random.share()));
}

}  // namespace

const std::vector<Builtin>& builtins() {
    static const Message ofAngle = message("Of an angle in degrees");
    static const Message givesAngle = message("Gives an angle in degrees");
    static const Message rounds = message("Gives a whole number");
    static const Message upTo = message("A random number from 0 up to this");
    static const std::vector<Builtin> all{
        {"sin", 1, ofAngle, [](Arguments x) { return std::sin(radians(x[0])); }},
        {"cos", 1, ofAngle, [](Arguments x) { return std::cos(radians(x[0])); }},
        {"tan", 1, ofAngle, [](Arguments x) { return std::tan(radians(x[0])); }},
        {"asin", 1, givesAngle, [](Arguments x) { return degrees(std::asin(x[0])); }},
        {"acos", 1, givesAngle, [](Arguments x) { return degrees(std::acos(x[0])); }},
        {"atan", 1, givesAngle, [](Arguments x) { return degrees(std::atan(x[0])); }},
        {"atan2", 2, givesAngle, [](Arguments x) { return degrees(std::atan2(x[0], x[1])); }},
        {"sqrt", 1, {}, [](Arguments x) { return std::sqrt(x[0]); }},
        {"exp", 1, {}, [](Arguments x) { return std::exp(x[0]); }},
        {"log", 1, message("The natural logarithm"), [](Arguments x) { return std::log(x[0]); }},
        {"ln", 1, message("The natural logarithm"), [](Arguments x) { return std::log(x[0]); }},
        {"log10", 1, {}, [](Arguments x) { return std::log10(x[0]); }},
        {"pow", 2, {}, [](Arguments x) { return std::pow(x[0], x[1]); }},
        {"abs", 1, {}, [](Arguments x) { return std::abs(x[0]); }},
        {"sign", 1, {}, [](Arguments x) { return x[0] == 0 ? 0 : std::copysign(1.0, x[0]); }},
        {"floor", 1, rounds, [](Arguments x) { return std::floor(x[0]); }},
        {"ceil", 1, rounds, [](Arguments x) { return std::ceil(x[0]); }},
        {"round", 1, rounds, [](Arguments x) { return std::round(x[0]); }},
        {"rint", 1, rounds, [](Arguments x) { return std::rint(x[0]); }},
        {"trunc", 1, rounds, [](Arguments x) { return std::trunc(x[0]); }},
        {"min", 2, {}, [](Arguments x) { return std::min(x[0], x[1]); }},
        {"max", 2, {}, [](Arguments x) { return std::max(x[0], x[1]); }},
        {"clamp", 3, message("Keeps the first between the other two"),
         [](Arguments x) { return std::min(std::max(x[0], x[1]), x[2]); }},
        {"mix", 3, message("From the first to the second, as the third goes from 0 to 1"),
         [](Arguments x) { return x[0] + (x[1] - x[0]) * x[2]; }},
        {"rand", 2, message("A random number between two others"), nullptr,
         [](Arguments x, Random& random) { return random.between(x[0], x[1]); }},
        {"rand", 1, upTo, nullptr,
         [](Arguments x, Random& random) { return x[0] * random.share(); }},
        {"rand", 0, {}, nullptr, [](Arguments /*x*/, Random& random) { return random.share(); }},
        {"ran", 1, upTo, nullptr,
         [](Arguments x, Random& random) { return x[0] * random.share(); }},
        {"p", 1, message("True with this probability"), nullptr,
         [](Arguments x, Random& random) { return random.share() < x[0] ? 1.0 : 0.0; }},
        {"nran", 2, message("A random number with this mean and standard deviation"), nullptr,
         normal},
    };
    return all;
}

}  // namespace formwright
