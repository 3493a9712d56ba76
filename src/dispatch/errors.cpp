#include "dispatch/replies.hpp"
#include "report/json_parts.hpp"

namespace kfactor::detail {
namespace {

/// A place such as "--results, item 2" starts with the option at fault.
Mentions place_mentions(const Error& error) {
    const std::string flag = typed_name(error.option);
    if (error.option.empty() || !error.place.starts_with(flag)) {
        return {};
    }
    return {{0, flag.size(), error.option}};
}

Json error_json(const Error& error) {
    Json json =
        json_object({{"kind", text_value(error.kind == Error::Kind::usage ? "usage" : "input")},
                     {"option", error.option},
                     {"item", static_cast<double>(error.item)},
                     {"place", error.place},
                     {"message", error.message},
                     {"remedy", error.remedy}});
    Json& phrases = json["phrases"];
    phrases["place"] = phrase_json(error.place, place_mentions(error));
    phrases["message"] = phrase_json(error.message, error.message_mentions);
    phrases["remedy"] = phrase_json(error.remedy, error.remedy_mentions);
    return json;
}

} // namespace

std::string errors_reply(const std::vector<Error>& errors) {
    Json reply;
    reply["errors"] = json_array(errors, error_json);
    return json_line(reply);
}

} // namespace kfactor::detail
