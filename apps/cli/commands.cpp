#include "commands.hpp"

#include "runners.hpp"

#include <algorithm>

namespace kfactor::cli {
namespace {

std::span<const Option> own_options() {
    using Kind = Option::Kind;
    static const std::vector<Option> all{
        {"file",
         Kind::file,
         "",
         "The file, or - for standard input",
         {"history", "tournament", "ladder"}},
        {"from",
         Kind::file,
         "",
         "A player card or FIDE calculation page, pasted or saved; - for standard input",
         {"event"}},
        {"players",
         Kind::file,
         "",
         "A table of players, or FIDE's monthly list",
         {"tournament", "ladder"}},
        {"export",
         Kind::file,
         "",
         "Write every game, with the ratings before and after, as CSV",
         {"ladder"}},
        {"threads",
         Kind::number,
         "",
         "Threads that read; default one per core, up to 8",
         {"ladder"}},
        {"encoding",
         Kind::text,
         "",
         "The files' encoding, if the guess is wrong",
         {"event", "history", "tournament", "ladder"}},
        {"format",
         Kind::choice,
         "",
         "The form of the output",
         {"game", "event", "k", "history", "tournament", "ladder"},
         {"text", "json", "csv", "excel"}},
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
         "[RATING] (--opponents LIST --results LIST | --from FILE)",
         {"rating"},
         {"event 1800 --opponents 1750,1820,1900 --results 1,0.5,0",
          "event 1800 --opponents 1750,1820,1900 --results 'W ? ?' --target 1820",
          "event unrated --system fide --opponents 1750,1820 --results W,D",
          "event --from card.txt"},
         run_event},
        {"k",
         "Which K applies, and why",
         "RATING [OPTIONS]",
         {"rating"},
         {"k 1650 --games 12", "k 2100 --birth-year 2012"},
         run_k},
        {"history",
         "One player over time: a log, FIDE's page or PGN",
         "FILE [OPTIONS]",
         {"file"},
         {"history log.csv --rating 1650", "history games.pgn --player Polgar"},
         run_history},
        {"tournament",
         "Everybody in one event: TRF, PGN, crosstable or game log",
         "FILE [OPTIONS]",
         {"file"},
         {"tournament open.trf", "tournament open.trf --players players_list.zip --format csv"},
         run_tournament},
        {"ladder",
         "A whole pool, game by game: PGN files or game logs",
         "FILE... [OPTIONS]",
         {"file"},
         {"ladder results.xlsx --min-games 5", "ladder games.pgn.zst --speed blitz --top 100",
          "ladder results.csv --tune"},
         run_ladder},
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
