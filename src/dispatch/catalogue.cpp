#include "dispatch/replies.hpp"
#include "kfactor/formats/editing.hpp"
#include "report/json_parts.hpp"
#include "systems/system.hpp"

#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

Json system_json(const System* system) {
    const Descriptor& about = system->about();
    Json json = json_object({{"name", text_value(about.name)},
                             {"title", text_value(about.title)},
                             {"summary", text_value(about.summary)},
                             {"other_name", text_value(about.other_name)}});
    json["grades"] = about.scale.grades;
    json["jobs"] = Json::array();
    for (const dispatch::Job& job : dispatch::jobs()) {
        if (system->serves(job.name)) {
            json["jobs"].push_back(job.name);
        }
    }
    json["inputs"] = about.inputs;
    json["speeds"] = json_array(about.speeds, [](Speed speed) { return to_string(speed); });
    return json;
}

Json job_json(const dispatch::Job& job) {
    Json json = json_object({{"name", text_value(job.name)}, {"summary", text_value(job.summary)}});
    json["positionals"] = job.positionals;
    return json;
}

Json option_json(const Option& option) {
    constexpr std::array kinds{"flag",   "number", "rating", "date",
                               "choice", "list",   "text",   "file"};
    Json json = json_object({{"name", text_value(option.name)},
                             {"kind", text_value(kinds[std::to_underlying(option.kind)])},
                             {"label", text_value(option.label)},
                             {"help", option.help},
                             {"depends_on_system", depends_on_system(option.name)}});
    json["commands"] = option.commands;
    json["choices"] = option.choices;
    const std::array<Json, 3> forms{Json(), "array", "object"};
    json["also"] =
        option.kind == Option::Kind::list ? Json() : forms[std::to_underlying(option.items)];
    return json;
}

Json result_json(const ResultChoice& choice) {
    return json_object({{"spelling", choice.spelling},
                        {"label", text_value(choice.label)},
                        {"pending", choice.status == Status::pending},
                        {"bye", choice.status == Status::bye},
                        {"forfeit", choice.status == Status::forfeit}});
}

} // namespace

std::string catalogue_reply() {
    Json all;
    all["systems"] = json_array(systems(), system_json);
    all["jobs"] = json_array(dispatch::jobs(), job_json);
    all["options"] = json_array(options(), option_json);
    all["front_end_options"] = json_array(dispatch::front_end_options(), option_json);
    all["results"] = json_array(result_choices(), result_json);
    return json_line(all);
}

} // namespace kfactor::detail
