#include "catalogue.hpp"

#include <array>
#include <utility>

namespace kfactor::page {
namespace {

Json system_json(const Descriptor& about) {
    Json speeds = Json::array();
    for (const Speed speed : about.speeds) {
        speeds.push_back(to_string(speed));
    }
    return {{"name", about.name},     {"title", about.title}, {"summary", about.summary},
            {"inputs", about.inputs}, {"speeds", speeds},     {"rates_pools", about.rates_pools}};
}

Json option_json(const Option& option) {
    constexpr std::array kinds{"flag",   "number", "rating", "date",
                               "choice", "list",   "text",   "file"};
    return {{"name", option.name},
            {"kind", kinds[std::to_underlying(option.kind)]},
            {"label", option.label},
            {"help", option.help},
            {"commands", option.commands},
            {"choices", option.choices},
            {"depends_on_system", depends_on_system(option.name)}};
}

} // namespace

Json catalogue() {
    Json all;
    for (const System* system : systems()) {
        all["systems"].push_back(system_json(system->about()));
    }
    for (const Option& option : options()) {
        all["options"].push_back(option_json(option));
    }
    for (const ResultChoice& choice : result_choices()) {
        all["results"].push_back({{"spelling", choice.spelling},
                                  {"label", choice.label},
                                  {"pending", choice.status == Status::pending}});
    }
    return all;
}

} // namespace kfactor::page
