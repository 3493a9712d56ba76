#include "man_page.hpp"

#include "manual.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

namespace kfactor::cli {
namespace {

/// A line of text that roff prints as it is.
std::string roff_line(std::string_view text) {
    std::string line = "\\&";
    for (const char c : text) {
        if (c == '\'') {
            line += "\\(aq";
        } else {
            line += c == '-' || c == '\\' ? std::string{'\\', c} : std::string{c};
        }
    }
    return line + '\n';
}

std::string roff_entry(std::string_view term, std::string_view meaning) {
    return ".TP\n.B\n" + roff_line(term) + roff_line(meaning);
}

} // namespace

std::string man_page() {
    std::string page = ".TH KFACTOR 1 \"\" \"kfactor " KFACTOR_VERSION
                       "\"\n.SH NAME\nkfactor \\- chess rating calculator\n.SH SYNOPSIS\n";
    for (const Command& command : commands()) {
        page += roff_line(usage(command)) + ".br\n";
    }
    page += ".SH DESCRIPTION\nShows what games do to a rating, by the rating body's own rules, "
            "with the working.\nThese are the systems:\n";
    for (const System* system : systems()) {
        page += roff_entry(system->about().name, system->about().summary);
    }
    page += ".SH COMMANDS\n";
    for (const Command& command : commands()) {
        page +=
            fmt::format(".SS {}\n", command.name) + roff_line(fmt::format("{}.", command.summary));
        for (const Option& option : options_of(command)) {
            page += roff_entry(synopsis(command, option), description(command, option));
        }
        page += ".PP\n";
        for (const std::string_view example : command.examples) {
            page += roff_line(fmt::format("$ kfactor {}", example)) + ".br\n";
        }
    }
    return page + ".SH EXIT STATUS\n" + roff_line(exit_statuses) + ".SH ENVIRONMENT\n" +
           roff_entry("NO_COLOR", "If set, no bold type is used.") +
           ".SH SEE ALSO\nThe manual in /usr/share/doc/kfactor.\n";
}

} // namespace kfactor::cli
