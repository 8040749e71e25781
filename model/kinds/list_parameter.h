#pragma once

#include "model/data/list_data.h"

namespace formwright {

/// A ListData that starts empty.
template <typename List>
Parameter listParameter(const std::string& key, const Message& label, const Message& help) {
    return {.key = key,
            .label = label,
            .help = help,
            .type = ParameterType::Data,
            .defaultValue = List::make(),
            .dataType = &List::type};
}

}  // namespace formwright
