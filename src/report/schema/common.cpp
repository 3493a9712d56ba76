// The keys that reports of several kinds have.

#include "report/display.hpp"
#include "report/schema/reports.hpp"

namespace kfactor::schema {
namespace {

Keys<Problem> problem_keys() {
    return {"Problem",
            {
                {"file", or_null(&Problem::file)},
                {"line", &Problem::line},
                {"message", &Problem::message},
                {"skipped", &Problem::skipped},
                {"consequence", or_null(&Problem::consequence)},
            }};
}

} // namespace

Keys<Context> heading_keys(const System& system) {
    const auto speed = [&system](const Context& context) {
        return or_null(system.about().speeds.empty() ? "" : to_string(context.speed));
    };
    return {"Heading",
            {
                {"system", [&system](auto& /*context*/) { return system.about().name; }},
                {"system_title", [&system](auto& context) { return show_system(system, context); }},
                {"speed", speed},
                {"date", [](auto& context) { return to_string(context.date); }},
            }};
}

std::vector<std::string> texts_of(const Notes& notes) {
    std::vector<std::string> texts;
    for (const Note& note : notes) {
        texts.push_back(note.text);
    }
    return texts;
}

std::vector<std::string> warnings_of(const Notes& notes) {
    std::vector<std::string> texts;
    for (const Note& note : notes) {
        if (note.warning) {
            texts.push_back(note.text);
        }
    }
    return texts;
}

Keys<Notes> note_keys() {
    return {"Noted", {{"notes", texts_of}, {"warnings", warnings_of}}};
}

Keys<Findings> finding_keys() {
    return {"Findings",
            {
                {"skipped", &Findings::skipped},
                {"problem_count", &Findings::problem_count},
                {"problems", &Findings::problems, problem_keys()},
            }};
}

Keys<FileFacts> origin_keys() {
    return {"Origin",
            {
                {"title", or_null(&FileFacts::title)},
                {"name", or_null(&FileFacts::player)},
                {"birth_year", &FileFacts::birth_year},
                {"stated_k", &FileFacts::stated_k},
                {"published_change", &FileFacts::published_change},
                {"own_title", [](auto& file) { return or_null(file.profile.title); }},
                {"federation", [](auto& file) { return or_null(file.profile.federation); }},
                {"woman", [](auto& file) { return is_woman(file.profile); }},
                {"last_day", &FileFacts::last_day},
                {"period", [](auto& file) { return Date{file.period.year, file.period.month}; }},
                {keys_of, &FileFacts::findings, finding_keys()},
            }};
}

std::vector<Record> all_reports() {
    const System& any = *systems().front(); // it affects values, but no key or type
    return {game_keys(any),    stakes_keys(any),     event_keys(any),      k_keys(),
            history_keys(any), tournament_keys(any), ladder_keys(any, {}), norm_report_keys(),
            fit_keys(),        read_keys(),          recorded_game_keys()};
}

Keys<CoursePoint> point_keys() {
    return {"Point", {{"date", &CoursePoint::when}, {"rating", &CoursePoint::rating}}};
}

} // namespace kfactor::schema
