#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

namespace kfactor {

using namespace detail;

namespace {

Json match_json(const MatchResult& match) {
    Json json = json_object({{"name", match.name},
                             {"opponent", match.opponent},
                             {"wins", match.wins},
                             {"draws", match.draws},
                             {"losses", match.losses},
                             {"difference", match.difference},
                             {"error", number_value(match.error)},
                             {"low", match.low},
                             {"high", match.high},
                             {"superiority", number_value(match.superiority)},
                             {"normalised_elo", number_value(match.normalised_elo)}});
    json["pairs"] =
        match.pairs
            ? json_array(*match.pairs,
                         [](double count) { return Json(static_cast<std::uint64_t>(count)); })
            : Json();
    return json;
}

} // namespace

std::string to_json(const FitReport& report) {
    Json json = json_object({{"played", report.played},
                             {"rated", report.rated},
                             {"pool_size", static_cast<double>(report.pool_size)},
                             {"anchor", text_value(report.anchor)},
                             {"start", report.start},
                             {"prior", report.prior},
                             {"home", number_value(report.home)},
                             {"home_error", number_value(report.home_error)},
                             {"approximate", false}, // release 1.1 has the key
                             {"paired", report.paired},
                             {"unfitted_count", static_cast<double>(report.unfitted_count)}});
    json["match"] = report.match ? match_json(*report.match) : Json();
    add_findings(json, report.findings);
    add_notes(json, report.notes);
    json["unfitted"] = json_array(report.unfitted, [](const UnfittedPlayer& player) {
        return json_object(
            {{"name", player.name}, {"id", text_value(player.id)}, {"reason", player.reason}});
    });
    return with_players(json, report.players.size(),
                        [&](std::size_t place) { return fields_of(report.players[place]); });
}

} // namespace kfactor
