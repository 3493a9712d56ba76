#include "kfactor/report/own_log.hpp"

#include "jobs/reading.hpp"
#include "kfactor/model/numbers.hpp"
#include "kfactor/report/display.hpp"

#include <utility>

namespace kfactor {

using namespace detail;

Result<std::vector<LogEntry>> to_own_log(const Request& request, const Document& document) {
    KFACTOR_TRY(const PlayerRecord record, record_in(document, request, read_options(request)));
    Notes unused;
    if (auto whole =
            report_problems(record.origin.findings, document.name, {.strict = true}, unused);
        !whole) {
        whole.error().remedy = "Correct it, then import the file again.";
        whole.error().remedy_mentions.clear();
        return std::unexpected(std::move(whole.error()));
    }
    const auto number = [](std::optional<double> value) {
        return value ? show_number(*value, 6) : "";
    };
    const System& system =
        *find_system(record.origin.system.empty() ? "fide" : record.origin.system);
    std::vector<LogEntry> entries;
    for (const Game& game : record.games) {
        const Timing timing = game.timing.known() ? game.timing : record.origin.timing;
        const auto rating = game.own_rating ? game.own_rating : record.player.rating;
        entries.push_back({
            {"date", to_string(game.when)},
            {"event", game.event},
            {"period", to_string(Date{game.period.year, game.period.month})},
            {"speed", timing.known() ? std::string(to_string(
                                           timing.named ? *timing.named : system.speed_of(timing)))
                                     : ""},
            {"rating", !rating && record.unrated ? "unrated" : number(rating)},
            {"k", number(game.own_k ? game.own_k : record.player.k)},
            {"round", game.round},
            {"colour", std::string(to_string(game.colour))},
            {"opponent", game.opponent_name},
            {"opponent_rating", number(game.opponent) + (game.opponent_at_limit ? "*" : "")},
            {"opponent_rd", number(game.opponent_rd)},
            {"result", show_result(game)},
        });
    }
    return entries;
}

} // namespace kfactor
