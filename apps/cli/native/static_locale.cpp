#include <langinfo.h>

/// Only the static program calls this, in place of nl_langinfo. It may have no locale to load, and
/// libarchive would then drop every path in a zip archive that has an accent.
extern "C" const char* __wrap_nl_langinfo(nl_item item) { // NOLINT: the linker's name
    return item == CODESET ? "UTF-8" : "";
}
