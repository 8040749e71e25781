#pragma once

#include "geometry/buildings/rules.h"
#include "geometry/script/outline.h"

namespace formwright::cga {

const std::vector<Operation>& operations();

/// Null if there is none of that name.
const Operation* findOperation(std::string_view name);

struct PartingName {
    std::string_view name;
    Parting::Sort sort;
    std::size_t depths;  ///< How many it takes.
    Message help;
};

const std::vector<PartingName>& partingNames();

/// The operations and the keywords.
std::vector<Outline::Completion> wordsOfRules();

/// Whether it is an operation of CGA that is not in our subset.
bool isUnsupported(std::string_view name);

}  // namespace formwright::cga
