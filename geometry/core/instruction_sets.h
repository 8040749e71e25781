#pragma once

// Marks a function that is compiled twice, and uses AVX2 where the processor has it. The
// sanitizers' run time is not ready when the loader chooses among clones, and Clang cannot flatten
// a clone.
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__) && \
    !defined(__SANITIZE_ADDRESS__)
#define FOR_EACH_INSTRUCTION_SET __attribute__((target_clones("avx2", "default"), flatten))
#else
#define FOR_EACH_INSTRUCTION_SET
#endif
