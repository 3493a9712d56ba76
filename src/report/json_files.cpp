// The JSON of the reports that come from files.

#include "kfactor/report/display.hpp"
#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

namespace kfactor {

using namespace detail;

namespace {

Json period_json(const Period& period, const System& system) {
    return json_object({{"period", period.label},
                        {"rating", number_value(period.rating)},
                        {"k", number_value(period.k)},
                        {"games_counted", number_value(period.counted)},
                        {"score", period.score},
                        {"change", number_value(period.change)},
                        {"new_rating", number_value(period.new_rating)},
                        {"shown_rating", show_rating(system, period.new_rating)}});
}

Json form_json(const Form& form) {
    return json_object({{"label", form.label},
                        {"games_counted", number_value(form.games)},
                        {"score", form.score},
                        {"expected", form.expected}});
}

Json standing_json(const Standing& standing) {
    Json json = json_object(fields_of(standing));
    json.update(json_object(profile_fields(standing)));
    add_calculation(json, standing);
    json["norms"] = json["norms_depending_on_host"] = Json::array();
    for (const Norm& norm : standing.norms) {
        json[norm.achieved ? "norms" : "norms_depending_on_host"].push_back(to_string(norm.title));
    }
    return json;
}

Json named_json(const Standing& standing) {
    Json json = standing_json(standing);
    add_plan(json, *standing.system, standing.to_play, standing.plan, standing.target,
             standing.assumed_opponent);
    return json;
}

Json progress_json(const TitleProgress& progress) {
    Json json = json_object({{"title", text_value(to_string(progress.title))},
                             {"games", number_value(progress.games)},
                             {"rating_needed", number_value(progress.rating_needed)},
                             {"rating_reached", progress.rating_reached}});
    json["norms"] = json_array(progress.norms, [](const EarnedNorm& earned) {
        Json norm = json_object(
            {{"event", text_value(earned.event)}, {"date", text_value(to_string(earned.date))}});
        norm.update(norm_json(earned.norm));
        return norm;
    });
    return json;
}

} // namespace

std::string to_json(const HistoryReport& report) {
    Json json = json_heading(*report.system, report.context);
    add_source(json, report.source);
    json["periods"] = json_array(
        report.periods, [&](const Period& period) { return period_json(period, *report.system); });
    json["peak"] = report.trend.peak ? point_json(*report.trend.peak) : Json();
    json["course"] = json_array(report.trend.course, point_json);
    json["recent"] = json_array(report.trend.recent, form_json);
    json["by_strength"] = json_array(report.trend.by_strength, form_json);
    json["pools"] = json_array(report.pools, [](const Pool& pool) {
        return json_object({{"speed", text_value(to_string(pool.speed))},
                            {"variant", text_value(pool.variant)},
                            {"played", number_value(pool.played)}});
    });
    json["titles"] = json_array(report.titles, progress_json);
    add_calculation(json, report);
    return json_text(json);
}

std::string to_json(const TournamentReport& report) {
    Json json = json_heading(*report.system, report.context);
    json.update(json_object({{"title", text_value(report.title)},
                             {"played", number_value(report.played)},
                             {"rated", number_value(report.rated)}}));
    add_findings(json, report.findings);
    json["players"] = json_array(exported_players(report), [](const Standing* standing) {
        Json player = standing_json(*standing);
        player.erase("games");
        return player;
    });
    json["player"] = report.chosen ? named_json(report.players[*report.chosen]) : Json();
    json["squad"] = json_array(
        report.squad, [&](std::size_t index) { return named_json(report.players[index]); });
    add_notes(json, report.notes);
    return json_text(json);
}

} // namespace kfactor
