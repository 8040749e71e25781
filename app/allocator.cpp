// The settings that jemalloc reads when a program starts. MALLOC_CONF overrides them.

#include <jemalloc/jemalloc.h>

// Large meshes are bound by page faults and address translation, and huge pages spare most of both.
// NOLINTNEXTLINE(readability-identifier-naming): jemalloc gives the name.
const char* malloc_conf = "thp:always";
