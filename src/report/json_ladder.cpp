#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

namespace kfactor {

using namespace detail;

namespace {

template <class Item>
Json objects_of(const std::vector<Item>& items) {
    return json_array(items, [](const Item& item) { return json_object(fields_of(item)); });
}

Json course_json(const Course& course, const System& system) {
    Json json = json_object(fields_of(course.rung, system));
    json["course"] = json_array(points_of(course), point_json);
    json["games"] = objects_of(course.rows);
    json["rivals"] = objects_of(course.rivals);
    return json;
}

Json week_json(const Week& week, const LadderReport& report) {
    Json json = json_object(
        {{"since", to_string(week.since)}, {"played", static_cast<double>(week.played)}});
    json["movers"] =
        json_array(week.movers, [&](std::size_t place) { return report.players[place].name; });
    json["upsets"] = json_array(week.upsets, [](const Upset& upset) {
        return json_object({{"date", text_value(to_string(upset.date))},
                            {"winner", upset.winner},
                            {"loser", upset.loser},
                            {"winner_rating", upset.winners_rating},
                            {"loser_rating", upset.losers_rating},
                            {"expected", upset.expected}});
    });
    return json;
}

Json validation_json(const Validation& validation) {
    Json json = json_object({{"tuned_on", static_cast<double>(validation.tuned_on)},
                             {"tested_on", static_cast<double>(validation.tested_on)},
                             {"k", validation.k},
                             {"home", validation.home},
                             {"log_loss", validation.log_loss},
                             {"brier", validation.brier},
                             {"untuned_log_loss", validation.untuned_log_loss},
                             {"untuned_brier", validation.untuned_brier}});
    json["calibration"] = json_array(validation.calibration, [](const Band& band) {
        return json_object({{"from", band.from},
                            {"to", band.to},
                            {"games", band.games},
                            {"expected", band.expected},
                            {"scored", band.scored}});
    });
    return json;
}

void add_club_keys(Json& json, const LadderReport& report) {
    json["settings"] = report.settings;
    json["validation"] = report.validation ? validation_json(*report.validation) : Json();
    json["week"] = report.week ? week_json(*report.week, report) : Json();
    json["forecasts"] = objects_of(report.forecasts);
    json["head_to_head"] = Json();
    if (const auto& pair = report.head_to_head) {
        json["head_to_head"] = json_object(fields_of(pair->record));
        json["head_to_head"].erase("name");
        json["head_to_head"]["next"] = json_object(fields_of(pair->next));
    }
    const Suggestion suggestion = report.suggestion.value_or(Suggestion());
    json["pairings"] = objects_of(suggestion.games);
    json.update(json_object({{"sits_out", text_value(suggestion.sits_out)}}));
}

} // namespace

std::string to_json(const LadderReport& report) {
    Json json = json_heading(*report.system, report.context);
    const auto played = static_cast<double>(report.played);
    json.update(json_object({{"k", number_value(report.k)},
                             {"played", played},
                             {"rated", played},
                             {"pool_size", static_cast<double>(report.pool_size)},
                             {"best_k", number_value(report.best_k)},
                             {"best_home", number_value(report.best_home)}}));
    add_findings(json, report.findings);
    add_notes(json, report.notes);
    json["trials"] = objects_of(report.trials);
    add_club_keys(json, report);
    json["courses"] = json_array(
        report.courses, [&](const Course& course) { return course_json(course, *report.system); });

    return with_players(json, report.players.size(), [&](std::size_t place) {
        return listed_fields(report, report.players[place]);
    });
}

} // namespace kfactor
