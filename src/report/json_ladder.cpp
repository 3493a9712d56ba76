#include "kfactor/report/json.hpp"
#include "report/json_parts.hpp"

namespace kfactor {

using namespace detail;

namespace {

Json course_json(const Course& course, const System& system) {
    Json json = json_object(fields_of(course.rung, system));
    json["course"] = json_array(points_of(course), point_json);
    json["games"] =
        json_array(course.rows, [](const GameRow& row) { return json_object(fields_of(row)); });
    return json;
}

} // namespace

std::string to_json(const LadderReport& report) {
    Json json = json_heading(*report.system, report.context);
    const auto played = static_cast<double>(report.played);
    json.update(json_object({{"k", number_value(report.k)},
                             {"played", played},
                             {"rated", played},
                             {"pool_size", static_cast<double>(report.pool_size)},
                             {"best_k", number_value(report.best_k)}}));
    add_findings(json, report.findings);
    add_notes(json, report.notes);
    json["trials"] =
        json_array(report.trials, [](const Trial& trial) { return json_object(fields_of(trial)); });
    json["courses"] = json_array(
        report.courses, [&](const Course& course) { return course_json(course, *report.system); });

    // A million players as one tree would take gigabytes, so they are written a line at a time.
    std::string text = json_text(json);
    text.resize(text.rfind("\n}"));
    text += ",\n  \"players\": [";
    for (const Rung& rung : report.players) {
        text += &rung == report.players.data() ? "\n    " : ",\n    ";
        text += json_line(json_object(fields_of(rung, *report.system)));
    }
    text += "\n  ]\n}\n";
    return text;
}

} // namespace kfactor
