#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <variant>

#include <nlohmann/json_fwd.hpp>

#include "geometry/core/hash.h"
#include "geometry/core/message.h"
#include "geometry/patches/control_net.h"

namespace formwright {

using Json = nlohmann::ordered_json;

/// Gives the new path of a linked file.
using LinkMap = std::function<std::string(const std::string& path)>;

/// The points of some data that the user can drag, and the lines to draw between them.
struct Handles {
    PointArray points;
    std::shared_ptr<const std::vector<Edge>> edges;  ///< Sorted, each with its lower index first.
};

class Data;
using DataPtr = std::shared_ptr<const Data>;

/// A large authored value, such as a control net or an imported mesh. It is immutable, and shared
/// by every version of the scene that has it.
class Data : public std::enable_shared_from_this<Data> {
public:
    virtual ~Data() = default;

    /// Must take constant time.
    virtual Hash hash() const = 0;
    virtual Json toJson() const = 0;

    /// One line for the inspector.
    virtual Message summary() const = 0;

    /// About the memory that it does not share with another version, which may be null.
    virtual std::size_t bytesBeyond(const Data* other) const = 0;

    virtual Handles handles() const { return {}; }

    /// The same data with its handles at other places.
    virtual DataPtr withPoints(const PointArray& /*points*/) const { return shared_from_this(); }

    /// The same data with the path of each linked file mapped.
    virtual DataPtr withLinks(const LinkMap& /*map*/) const { return shared_from_this(); }
};

using Value = std::variant<bool, int, double, std::string, Vec3, DataPtr>;

Hash hashOfValue(const Value& value);

/// Compares data by content.
bool sameValue(const Value& a, const Value& b);

/// Values by key. Reading a key that is absent, or as the wrong type, is a programming error.
class Values {
public:
    using Map = std::map<std::string, Value, std::less<>>;

    Values() = default;
    Values(std::initializer_list<Map::value_type> values) : map_(values) {}

    const Value& at(std::string_view key) const;
    bool contains(std::string_view key) const { return map_.contains(key); }
    void set(const std::string& key, Value value) { map_.insert_or_assign(key, std::move(value)); }

    /// These values, with those of `changes` in their place.
    [[nodiscard]] Values with(const Values& changes) const;

    template <typename Type>
    const Type& get(std::string_view key) const {
        return std::get<Type>(at(key));
    }

    template <typename Type>
    const Type& data(std::string_view key) const {
        return dynamic_cast<const Type&>(*get<DataPtr>(key));
    }

    Hash hash() const;
    bool operator==(const Values& other) const;

    Map::const_iterator begin() const { return map_.begin(); }
    Map::const_iterator end() const { return map_.end(); }

private:
    Map map_;
};

}  // namespace formwright
