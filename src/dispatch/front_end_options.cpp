#include "dispatch/forms.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <iterator>

namespace kfactor::dispatch {
namespace {

bool takes(std::string_view job, const System& system) {
    return (job == "read" || system.serves(job)) &&
           (job != "k" || system.k_factor({.rating = 1500}, {.date = {2026, 1, 1}}).has_value());
}

std::vector<std::string> form_names() {
    std::vector<std::string> names;
    for (const OutputForm& form : output_forms()) {
        names.emplace_back(form.name);
    }
    return names;
}

} // namespace

std::span<const Option> front_end_options() {
    using Kind = Option::Kind;
    // clang-format off
    static const std::vector<Option> all{
        {"file", Kind::file, "File", "The file, or - for standard input",
         {"history", "tournament", "ladder", "fit", "read"}},
        {"from", Kind::file, "File",
         "A chess-results.com card or FIDE calculation page, pasted into a file or saved; - reads "
         "standard input. norm also takes a tournament's file", {"event", "norm"}, {}, "Reading files"},
        {"players", Kind::file, "Table of players", "A table of players, or FIDE's monthly list",
         {"norm", "history", "tournament", "ladder", "fit"}, {}, "Reading files"},
        {"export", Kind::file, "Every game",
         "Write every game, with the ratings before and after, as CSV; - for standard output", {"ladder"},
         {}, "Output"},
        {"threads", Kind::number, "Threads", "Threads that read; default one per core, up to 8",
         {"ladder", "fit", "read"}, {}, "Reading files"},
        {"encoding", Kind::text, "Encoding", "The files' encoding, if the guess is wrong",
         {"event", "norm", "history", "tournament", "ladder", "fit", "read"}, {}, "Reading files"},
        {"format", Kind::choice, "Format", "The form of the output",
         {"game", "event", "norm", "k", "history", "tournament", "ladder", "fit", "read"},
         form_names(), "Output"},
        {"output", Kind::file, "Output",
         "Write the report to a file, such as list.html or list.xlsx; the ending picks the format",
         {"game", "event", "norm", "k", "history", "tournament", "ladder", "fit", "read"},
         {}, "Output"},
    };
    // clang-format on
    return all;
}

std::vector<Option> options_of(std::string_view job) {
    std::vector<Option> found;
    for (const std::span<const Option> list : {options(), front_end_options()}) {
        std::ranges::copy_if(list, std::back_inserter(found), [&](const Option& option) {
            return std::ranges::find(option.commands, job) != option.commands.end();
        });
    }
    if (const auto system = std::ranges::find(found, "system", &Option::name);
        system != found.end()) {
        std::erase_if(system->choices,
                      [&](const std::string& name) { return !takes(job, *find_system(name)); });
    }
    return found;
}

} // namespace kfactor::dispatch
