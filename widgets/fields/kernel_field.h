#pragma once

#include <vector>

#include "widgets/fields/field.h"

namespace formwright {

class NumberField;

/// The 27 weights of a convolution, as three layers of three rows.
class KernelField : public Field {
public:
    explicit KernelField(const Parameter& parameter);

    void display(const Value& value) override;

private:
    FieldEdit editOf(std::size_t index, double weight) const;

    std::vector<NumberField*> weights_;
};

}  // namespace formwright
