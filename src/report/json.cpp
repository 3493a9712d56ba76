#include "kfactor/report/json.hpp"

#include "kfactor/report/display.hpp"
#include "report/json_parts.hpp"
#include "systems/system.hpp"

#include <utility>

namespace kfactor {

using namespace detail;

namespace {

Fields ending(const System& system, std::optional<double> change,
              std::optional<double> new_rating) {
    return {{"change", number_value(change)},
            {"new_rating", number_value(new_rating)},
            {"shown_rating", show_rating(system, new_rating)}};
}

/// An object with one key of its own in front of a change and a new rating.
Json alternative(Field first, const System& system, std::optional<double> change,
                 std::optional<double> new_rating) {
    Fields fields = ending(system, change, new_rating);
    fields.insert(fields.begin(), std::move(first));
    return json_object(fields);
}

Json comparison_json(const std::optional<Comparison>& other) {
    if (!other) {
        return nullptr;
    }
    Json json = alternative({"system", text_value(other->system->about().name)}, *other->system,
                            other->change, other->new_rating);
    json["system_title"] = other->system->about().title;
    json["reason"] = other->reason;
    return json;
}

Json event_json(const EventReport& report) {
    Json json = json_heading(*report.system, report.context);
    add_calculation(json, report);
    if (report.source) {
        add_source(json, *report.source);
    }
    json["comparison"] = comparison_json(report.comparison);
    add_plan(json, *report.system, report.to_play, report.plan, report.target,
             report.assumed_opponent);
    json["norms"] = json_array(report.norms, norm_json);
    json["quick"] = report.quick ? json_object(fields_of(*report.quick)) : Json();
    return json;
}

Json outcome_json(const GameOutcome& outcome) {
    Json json = event_json(outcome);
    json["working"] = outcome.working;
    json["k_table"] = Json::array();
    for (const KRow& row : outcome.k_table) {
        json["k_table"].push_back(
            alternative({"k", row.k}, *outcome.system, row.change, row.new_rating));
    }
    return json;
}

/// What is known before the result.
Json stakes_json(const GameReport& report) {
    const GameOutcome& any = report.draw;
    Json json = json_heading(*any.system, any.context);
    json["rating"] = json_number(any.before.rating);
    json["k"] = json_number(any.k);
    json["expected"] = json_number(any.totals.expected);
    add_notes(json, notes_of(report));
    return json;
}

} // namespace

void detail::add_plan(Json& json, const System& system, int to_play, std::span<const Prospect> plan,
                      const std::optional<Target>& target, std::optional<double> assumed_opponent) {
    json["to_play"] = to_play;
    json["plan"] = json_array(plan, [&](const Prospect& prospect) {
        Json end =
            alternative({"score", prospect.score}, system, prospect.change, prospect.new_rating);
        end["performance"] = json_number(prospect.performance);
        return end;
    });
    json["target"] = target ? json_object({{"rating", target->rating},
                                           {"score", number_value(target->score)},
                                           {"verdict", target->verdict}})
                            : Json();
    json["assumed_opponent"] = json_number(assumed_opponent);
}

std::string to_json(const GameReport& report) {
    Json json = report.actual ? outcome_json(*report.actual) : stakes_json(report);
    json["outcomes"] = {{"win", outcome_json(report.win)},
                        {"draw", outcome_json(report.draw)},
                        {"loss", outcome_json(report.loss)}};
    return json_text(json);
}

std::string to_json(const EventReport& report) {
    return json_text(event_json(report));
}

std::string to_json(const KReport& report) {
    return json_text(json_object(fields_of(report)));
}

} // namespace kfactor
