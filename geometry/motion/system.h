#pragma once

#include <memory>

#include "geometry/motion/syntax.h"

namespace formwright::mml {

using lanes::Register;

/// Where one of a kernel's inputs comes from.
struct Source {
    enum class Of {
        Own,
        Parent,
        Children,  ///< Their mean.
        HasParent,
        ChildCount,
        Time,  ///< This and the rest are the same for all primitives.
        Step,
        Ground,
        HasPlant,
        Count,
    };

    Of of;
    std::uint32_t index = 0;  ///< Of a column, or for a count of a type.

    bool operator==(const Source&) const = default;
};

/// Code that is run for the primitives of one type.
struct Kernel {
    struct Store {
        std::uint32_t column;
        Register value;
    };

    lanes::Code code;
    std::vector<Source> sources;
    std::vector<Store> stores;      ///< The attributes that it changes.
    std::vector<Register> results;  ///< In the order of one of the enumerations below.
    std::uint64_t salt;             ///< Tells its draws from those of other kernels.

    bool changes(std::uint32_t column) const {
        return std::ranges::count(stores, column, &Store::column) > 0;
    }
};

namespace result {
enum OfMotion { Force = 0, Dies = 3, Solid, Bounciness, Roughness };
enum OfTrigger { Seconds, Count };
enum OfLook { Position = 0, Base = 3, Direction = 6, Colour = 9, Size = 12, Spin, Hidden };
}  // namespace result

/// A script that is ready to run.
struct System {
    struct Species {
        std::vector<bool> hasColumn;
        std::vector<TypeId> parents;  ///< The types that make it.
        Kernel motion;                ///< All its verbs together.
    };

    struct Birth {
        Kernel trigger;  ///< For the source.
        Kernel setup;    ///< For the newborn.
    };

    std::unique_ptr<const Script> script;

    // In the order of the script's types, rules and looks.
    std::vector<Species> species;
    std::vector<Birth> births;
    std::vector<Kernel> looks;

    Kernel frame;  ///< Its results are the reports.
    std::vector<std::string> reports;
    std::vector<Message> warnings;
};

std::size_t bytesOf(const System& system);

/// Throws ScriptError or LimitExceeded.
System compileMotion(std::string_view text);

/// For an editor. It runs nothing, and does not throw.
Outline examineMotion(std::string_view text);

}  // namespace formwright::mml
