#include "commands.hpp"

#include "runners.hpp"

#include <algorithm>

namespace kfactor::cli {
namespace {

std::span<const Option> own_options() {
    using Kind = Option::Kind;
    static const std::vector<Option> all{
        {"format",
         Kind::choice,
         "",
         "The form of the output",
         {"game", "event", "k"},
         {"text", "json", "csv"}},
    };
    return all;
}

} // namespace

std::span<const Command> commands() {
    static const std::vector<Command> all{
        {"game",
         "One game; with no result, what is at stake",
         "RATING OPPONENT [RESULT] [OPTIONS]",
         {"rating", "opponent", "result"},
         {"game 1400 1600 win -k 40", "game 2750 2725 draw --system fide", "game 1500 1700"},
         run_game},
        {"event",
         "One player's games in one event",
         "RATING --opponents LIST --results LIST [OPTIONS]",
         {"rating"},
         {"event 1800 --opponents 1750,1820,1900 --results 1,0.5,0",
          "event 1800 --opponents 1750,1820,1900 --results 'W ? ?' --target 1820",
          "event unrated --system fide --opponents 1750,1820 --results W,D"},
         run_event},
        {"k",
         "Which K applies, and why",
         "RATING [OPTIONS]",
         {"rating"},
         {"k 1650 --games 12", "k 2100 --birth-year 2012"},
         run_k},
        {"web", "Open the calculator in the browser; it works offline", "", {}, {"web"}, run_web},
    };
    return all;
}

std::vector<Option> options_of(const Command& command) {
    std::vector<Option> found;
    for (const std::span<const Option> list : {options(), own_options()}) {
        std::ranges::copy_if(list, std::back_inserter(found), [&](const Option& option) {
            return std::ranges::find(option.commands, command.name) != option.commands.end();
        });
    }
    return found;
}

bool is_own_option(std::string_view name) {
    return std::ranges::find(own_options(), name, &Option::name) != own_options().end();
}

} // namespace kfactor::cli
