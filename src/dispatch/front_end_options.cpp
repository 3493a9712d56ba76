#include "kfactor/dispatch/jobs.hpp"

#include <algorithm>
#include <iterator>

namespace kfactor::dispatch {

std::span<const Option> front_end_options() {
    using Kind = Option::Kind;
    // clang-format off
    static const std::vector<Option> all{
        {"file", Kind::file, "File", "The file, or - for standard input",
         {"history", "tournament", "ladder"}},
        {"from", Kind::file, "File",
         "A player card or FIDE calculation page, pasted or saved; - for standard input", {"event"}},
        {"players", Kind::file, "Table of players", "A table of players, or FIDE's monthly list",
         {"tournament", "ladder"}},
        {"export", Kind::file, "Every game",
         "Write every game, with the ratings before and after, as CSV", {"ladder"}},
        {"threads", Kind::number, "Threads", "Threads that read; default one per core, up to 8",
         {"ladder"}},
        {"encoding", Kind::text, "Encoding", "The files' encoding, if the guess is wrong",
         {"event", "history", "tournament", "ladder"}},
        {"format", Kind::choice, "Format", "The form of the output",
         {"game", "event", "k", "history", "tournament", "ladder"}, {"text", "json", "csv", "excel"}},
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
    return found;
}

} // namespace kfactor::dispatch
