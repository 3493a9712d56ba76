#include "terminal.hpp"

#include "posix.hpp"
#include "report/display.hpp"

#include <unicode/uchar.h>

#include <cstdlib>

namespace kfactor::cli {
namespace {

std::size_t columns_taken(char32_t character) {
    const auto code = static_cast<UChar32>(character);
    if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) {
        return 0;
    }
    const auto width = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

} // namespace

TextStyle terminal_style() {
    const char* no_colour = std::getenv("NO_COLOR");
    return {.width_of = columns_taken,
            .bold = is_terminal(stdout) && (no_colour == nullptr || *no_colour == '\0')};
}

std::string paragraph(std::string_view text, std::string_view lead) {
    return to_paragraph(text, lead, {.width_of = columns_taken});
}

} // namespace kfactor::cli
