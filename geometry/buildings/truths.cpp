#include "geometry/buildings/truths.h"

#include "geometry/buildings/queries.h"
#include "geometry/script/builtins.h"

namespace formwright::cga {

bool givesTruth(const Program& program, Expression expression) {
    constexpr int mostCalls = 64;  // A function may end in a call of itself.
    for (int calls = 0; calls <= mostCalls && expression.end > expression.first; ++calls) {
        const auto [opcode, operand] = program.code[expression.end - 1];
        if (opcode != Opcode::Call && opcode != Opcode::Constant) {
            // As Compiler::logical() writes `&&` and `||`.
            const bool isLogical = expression.end - expression.first > 3 &&
                                   opcode == Opcode::Literal &&
                                   program.code[expression.end - 3].opcode == Opcode::Not;
            return isLogical || opcode == Opcode::Not || isComparison(opcode) ||
                   (opcode == Opcode::Builtin && builtins()[operand].name == "p") ||
                   (opcode == Opcode::Query && queries()[operand].isSelector);
        }
        expression = program.functions[operand].body;
    }
    return false;
}

}  // namespace formwright::cga
