#include "terminal.hpp"

#include "report/display.hpp"
#include "system.hpp"

namespace kfactor::cli {

TextStyle terminal_style() {
    return {.width_of = columns_taken,
            .bold = is_terminal(Stream::output) && environment_variable("NO_COLOR").empty()};
}

std::string paragraph(std::string_view text, std::string_view lead) {
    return to_paragraph(text, lead, {.width_of = columns_taken});
}

} // namespace kfactor::cli
