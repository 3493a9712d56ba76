#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

namespace kfactor {

using namespace detail;

Json detail::norm_json(const Norm& norm) {
    Json json = json_object({{"title", text_value(to_string(norm.title))},
                             {"achieved", norm.achieved},
                             {"games_counted", number_value(norm.games_counted)},
                             {"score", norm.score},
                             {"average_opponent", number_value(norm.average_opponent)},
                             {"performance", number_value(norm.performance)},
                             {"length", number_value(norm.length)},
                             {"score_needed", number_value(norm.score_needed)},
                             {"games_ahead", number_value(norm.games_ahead)},
                             {"verdict", text_value(norm.verdict)}});
    json["conditions"] = json_array(norm.conditions, [](const NormCondition& condition) {
        return json_object(fields_of(condition));
    });
    json["ignored"] = json_array(norm.ignored, [](std::size_t round) { return round + 1; });
    json["barred_hosts"] = norm.barred_hosts;
    json["open_points"] = norm.open_points;
    json["opponents_needed"] = json_array(norm.demands, [](const NormDemand& demand) {
        Json needed = json_object({{"score", demand.score},
                                   {"rating", number_value(demand.rating)},
                                   {"strong", number_value(demand.strong)},
                                   {"titled", number_value(demand.titled)}});
        needed["barred"] = demand.barred;
        return needed;
    });
    return json;
}

std::string to_json(const NormReport& report) {
    Json json = json_object({{"date", text_value(to_string(report.date))}});
    if (report.source) {
        add_source(json, *report.source);
    }
    json.update(json_object(
        {{"federation", text_value(report.facts.federation)},
         {"pairing", text_value(to_string(report.facts.pairing.value_or(PairingSystem::swiss)))},
         {"exempt", report.facts.exempt}}));
    json["norms"] = json_array(report.norms, norm_json);
    json["games"] =
        json_array(report.rows, [](const GameRow& row) { return json_object(fields_of(row)); });
    add_notes(json, report.notes);
    return json_text(json);
}

} // namespace kfactor
