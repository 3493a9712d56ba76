#include "dispatch/replies.hpp"
#include "formats/values/results.hpp"
#include "jobs/read/wording.hpp"
#include "systems/system.hpp"

#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

Message system_json(const System* system) {
    const Descriptor& about = system->about();
    std::vector<std::string_view> jobs;
    for (const dispatch::Job& job : dispatch::jobs()) {
        if (system->serves(job.name)) {
            jobs.push_back(job.name);
        }
    }
    return {{"name", about.name},
            {"title", about.title},
            {"summary", about.summary},
            {"other_name", about.other_name.empty() ? Message() : Message(about.other_name)},
            {"grades", about.scale.grades},
            {"jobs", jobs},
            {"inputs", about.inputs},
            {"speeds", json_array(about.speeds, [](Speed speed) { return to_string(speed); })}};
}

Message job_json(const dispatch::Job& job) {
    return {{"name", job.name}, {"summary", job.summary}, {"positionals", job.positionals}};
}

Message option_json(const Option& option) {
    constexpr std::array kinds{"flag",   "number", "rating", "date",
                               "choice", "list",   "text",   "file"};
    const std::array<Message, 4> forms{Message(), "array", "object", "either"};
    return {{"name", option.name},
            {"kind", kinds[std::to_underlying(option.kind)]},
            {"label", option.label},
            {"help", option.help},
            {"depends_on_system", depends_on_system(option.name)},
            {"commands", option.commands},
            {"choices", option.choices},
            {"also", option.kind == Option::Kind::list ? Message()
                                                       : forms[std::to_underlying(option.items)]}};
}

Message choice_json(const Choice& choice) {
    return {{"value", choice.value}, {"label", choice.label}, {"group", choice.group}};
}

/// Every result that a round can have, the usual ones first.
Message results_json() {
    const auto choice = [](Score score, Status status, std::string_view label) {
        return Message{{"spelling", spell({score, status})},
                       {"label", label},
                       {"pending", status == Status::pending},
                       {"bye", status == Status::bye},
                       {"forfeit", status == Status::forfeit}};
    };
    return {
        choice(Score::win, Status::played, "Win"),
        choice(Score::draw, Status::played, "Draw"),
        choice(Score::loss, Status::played, "Loss"),
        choice(Score::loss, Status::pending, "To play"),
        choice(Score::win, Status::forfeit, "Forfeit won"),
        choice(Score::loss, Status::forfeit, "Forfeit lost"),
        choice(Score::win, Status::bye, "Bye"),
        choice(Score::draw, Status::bye, "Half bye"),
        choice(Score::loss, Status::bye, "Absent"),
    };
}

} // namespace

std::string catalogue_reply() {
    return reply_text(
        {{"systems", json_array(systems(), system_json)},
         {"jobs", json_array(dispatch::jobs(), job_json)},
         {"options", json_array(options(), option_json)},
         {"front_end_options", json_array(dispatch::front_end_options(), option_json)},
         {"roles", json_array(role_choices(), choice_json)},
         {"meanings", json_array(meaning_choices(), choice_json)},
         {"date_orders", json_array(date_order_choices(), choice_json)},
         {"results", results_json()}});
}

} // namespace kfactor::detail
