#include "geometry/motion/vocabulary.h"

#include <algorithm>

namespace formwright::mml {

namespace {

constexpr std::array keywords{"primitives", "generate", "motion", "render", "const",  "jointed",
                              "at",         "every",    "per",    "make",   "from",   "to",
                              "fade",       "weight",   "verb",   "each",   "let",    "if",
                              "else",       "die",      "hide",   "report", "and",    "or",
                              "not",        "true",     "false",  "pi",     "parent", "children"};

const std::vector<Outline::Completion>& variables() {
    static const std::vector<Outline::Completion> all{
        {"time", message("In seconds")},
        {"step", message("The seconds from one step to the next")},
        {"ground", message("The height of the ground")},
        {"has_plant", message("Whether an L-system is connected")},
        {"has_parent", message("Whether the primitive that made it is alive")},
        {"speed", message("The length of its velocity")},
        {"direction", message("Along a joint, or else the way that it moves")},
        {"displacement", message("How far it is from its place of rest")},
        {"force", message("What this verb adds to the others")},
        {"least_mass",
         message("A lighter primitive would overshoot in one step, and is held back")},
        {"solid", message("Set it, and the ground and the obstacles stop the primitive")},
        {"bounciness", message("The share of its speed that it rebounds with")},
        {"roughness", message("How much it is held back as it slides")},
        {"spin", message("Turns an instance about its direction, in degrees")}};
    return all;
}

}  // namespace

std::span<const UsualAttribute> usualAttributes() {
    static const std::vector<UsualAttribute> all{
        {"position", column::Position, true, true, message("Where it is, or the tip of a joint")},
        {"velocity", column::Velocity, true, true, {}},
        {"acceleration", column::Acceleration, true, false, message("In the last step")},
        {"colour", column::Colour, true, true, {}},
        {"age", column::Age, false, false, message("In seconds")},
        {"life", column::Life, false, true, message("The age at which it dies")},
        {"mass", column::Mass, false, true, {}},
        {"size", column::Size, false, true, message("Across a point or a tube, in metres")},
        {"index", column::Index, false, false, message("Among those made with it, from 0")},
        {"siblings", column::Siblings, false, false, message("How many were made together")},
        {"generation", column::Generation, false, false, message("0 without a parent")},
        {"hit", column::Hit, false, false, message("Whether it was stopped in the last step")},
        {"home", column::Home, true, true,
         message("Where a spring pulls it; at first its birthplace")},
        {"base", column::Base, true, true, message("Where a joint, a line or a tube starts")},
        {"flex", column::Flex, false, true, message("How far a joint turns for its displacement")}};
    return all;
}

bool isReserved(std::string_view name) {
    return name.find('.') != std::string_view::npos || std::ranges::count(keywords, name) > 0 ||
           std::ranges::count(usualAttributes(), name, &UsualAttribute::name) > 0 ||
           std::ranges::count(variables(), name, &Outline::Completion::word) > 0;
}

// No part of the turbulence depends on its own axis, so it has no divergence, and does not gather
// particles in sheets.
std::string_view prelude() {
    return R"mml(
const dot(a, b) = a.x * b.x + a.y * b.y + a.z * b.z
const cross(a, b) = (a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x)
const length(v) = sqrt(dot(v, v))
const normalize(v) = v / max(length(v), 1e-18)
const smoothstep(low, high, x) = eased_(clamp((x - low) / (high - low), 0, 1))
const eased_(t) = t * t * (3 - 2 * t)
const turbulence(v) = (noise((v.y, v.z, 0.3 * time)), noise((v.z, v.x, 0.3 * time + 17.3)),
                       noise((v.x, v.y, 0.3 * time + 31.4)))
const hue(angle) = clamp(abs((angle / 60 + (600, 604, 602)) % 6 - 3) - 1, 0, 1)
const compass(bearing) = (sin(bearing), 0, -cos(bearing))
const rotate(v, axis, angle) = rotated_(v, normalize(axis), cos(angle), sin(angle))
const rotated_(v, n, c, s) = c * v + s * cross(n, v) + (1 - c) * dot(n, v) * n
const tilt(axis, angle, around) = tilted_(normalize(axis), angle, around)
const tilted_(n, angle, around) = cos(angle) * n + sin(angle) * rotate(beside_(n), n, around)
const beside_(n) = normalize(abs(n.z) < 0.99 ? (n.y, -n.x, 0) : (n.z, 0, -n.x))
const cone(axis, angle) = tilt(axis, acos(rand(cos(angle), 1)), rand(360))

motion
verb gravity(strength = 9.81 [0, 30]) { force.y = -mass * strength }

verb drag(amount = 0.5 [0, 5]) {
    force = -amount * velocity
    least_mass = 2 * step * amount
}

verb wind(speed = 3 [0, 20], bearing = 90 [0, 360], gusts = 0.5 [0, 2], grip = 1 [0, 5]) {
    let way = compass(bearing)
    let air = speed * (way + gusts * turbulence((position - way * speed * time) / 5))
    force = grip * (air - velocity)
    least_mass = 2 * step * grip
}

verb vortex(strength = 5 [-30, 30], radius = 2 [0.1, 10], pull = 0.5 [0, 3],
            centre = (0, 0, 0), axis = (0, 1, 0)) {
    let along = normalize(axis)
    let out = (position - centre - dot(position - centre, along) * along) / radius
    force = 2 * mass * (strength * cross(along, out) - pull * abs(strength) * out)
          / (1 + dot(out, out))
}

verb attract(strength = 5 [-30, 30], radius = 1 [0.1, 10], target = (0, 0, 0)) {
    let toward = (target - position) / radius
    force = 2 * mass * strength * toward / (1 + dot(toward, toward))
}

verb spring(stiffness = 20 [0, 200], damping = 1 [0, 10]) {
    force = -stiffness * displacement - damping * velocity
    least_mass = 2 * step * (damping + step * stiffness)
}

verb bounce(restitution = 0.5 [0, 1], friction = 0.2 [0, 2]) {
    solid = true
    bounciness = restitution
    roughness = friction
}

verb vanish() {
    solid = true
    roughness = 1e6
    if hit { die }
}
)mml";
}

std::vector<Outline::Completion> wordsOfMotion() {
    std::vector<Outline::Completion> words{
        {"dot("},
        {"cross("},
        {"length("},
        {"normalize("},
        {"smoothstep(", message("From 0 to 1, as the third goes from the first to the second")},
        {"noise(", message("A smooth number from about -1 to 1, for a place")},
        {"turbulence(", message("Eddies that change slowly, for a place")},
        {"hue(", message("A pure colour, for an angle")},
        {"compass(", message("The level direction of a bearing")},
        {"rotate(", message("A vector, about an axis, by an angle")},
        {"tilt(", message("A direction at an angle from an axis, and an angle round it")},
        {"cone(", message("A random direction within an angle of an axis")},
        {"gravity(", Message::verbatim("strength")},
        {"drag(", Message::verbatim("amount")},
        {"wind(", Message::verbatim("speed, bearing, gusts, grip")},
        {"vortex(", Message::verbatim("strength, radius, pull, centre, axis")},
        {"attract(", Message::verbatim("strength, radius, target")},
        {"spring(", Message::verbatim("stiffness, damping")},
        {"bounce(", Message::verbatim("restitution, friction")},
        {"vanish", message("It dies where it hits the ground or an obstacle")}};
    for (const char* word : keywords) {
        words.push_back({word});
    }
    for (const char* word : {"start", "birth", "death", "second", "plant", "frame", "glowing",
                             "points", "lines", "tubes", "instances("}) {
        words.push_back({word});
    }
    for (const UsualAttribute& attribute : usualAttributes()) {
        words.push_back({std::string(attribute.name), attribute.help});
    }
    words.insert(words.end(), variables().begin(), variables().end());
    return words;
}

}  // namespace formwright::mml
