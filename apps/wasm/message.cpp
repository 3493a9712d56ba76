#include "message.hpp"

namespace kfactor::page {
namespace {

int whole_of(const Json& value) {
    return value.is_number_integer() ? value.get<int>() : 0;
}

} // namespace

const Json& member(const Json& object, const char* name) {
    static const Json nothing;
    const auto found = object.find(name);
    return found == object.end() ? nothing : *found;
}

std::string text_of(const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string errors_reply(const std::vector<Error>& errors) {
    Json list = Json::array();
    for (const Error& error : errors) {
        list.push_back({{"option", error.option},
                        {"item", error.item},
                        {"place", error.place},
                        {"message", error.message},
                        {"remedy", error.remedy}});
    }
    return dumped({{"errors", list}});
}

std::expected<Request, std::vector<Error>> request_of(std::string_view command,
                                                      const Json& message) {
    OptionValues values;
    for (const auto& item : member(message, "options").items()) {
        values[item.key()] = text_of(item.value());
    }
    const Json& day = member(message, "today");
    const Date today{whole_of(member(day, "year")), whole_of(member(day, "month")),
                     whole_of(member(day, "day"))};

    std::vector<Error> errors;
    auto request = read_request(command, values, today);
    for (; !request; request = read_request(command, values, today)) {
        errors.push_back(request.error());
        // The lists that follow the opponents' cannot be checked without it.
        if (values.erase(request.error().option) == 0 || request.error().option == "opponents") {
            break;
        }
    }
    if (!errors.empty()) {
        return std::unexpected(std::move(errors));
    }
    return std::move(*request);
}

} // namespace kfactor::page
