// From a message's typed values to those of the options.

#include "dispatch/message.hpp"
#include "jobs/options/option_table.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace kfactor::detail {
namespace {

std::optional<std::string> scalar_text(const Message& value) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_number()) {
        return fmt::format("{}", value.get<double>());
    }
    return std::nullopt;
}

Result<OptionValue> items_in(const std::string& name, const Message& value) {
    std::vector<OptionItem> items;
    for (const auto& item : value.items()) {
        auto text = scalar_text(item.value());
        if (!text) {
            auto wrong = misuse(name, fmt::format("Item {} is not one value.", items.size() + 1),
                                "Give a number or text.");
            wrong.error().item = items.size() + 1;
            return wrong;
        }
        items.push_back({std::move(*text), value.is_object() ? item.key() : ""});
    }
    return items;
}

Result<OptionValue> option_value(const std::string& name, const Message& value) {
    const auto option = std::ranges::find(options(), name, &Option::name);
    if (option == options().end()) {
        return ""; // read_request names it
    }
    if (option->kind == Option::Kind::flag) {
        if (value == true || value == "on") {
            return "";
        }
        return misuse(name, fmt::format("{} is a switch.", quote(name)), "Give true or false.");
    }
    if ((option->items == Option::Items::array && value.is_array()) ||
        (option->items == Option::Items::object && value.is_object()) ||
        (option->items == Option::Items::either && value.is_structured())) {
        return items_in(name, value);
    }
    if (auto text = scalar_text(value)) {
        return std::move(*text);
    }
    return misuse(name, fmt::format("{} cannot be a JSON {}.", quote(name), value.type_name()),
                  "Give a number or text.");
}

bool is_unset(const std::string& name, const Message& value) {
    const auto option = std::ranges::find(options(), name, &Option::name);
    return option != options().end() &&
           (value.is_null() || (option->kind == Option::Kind::flag && value == false));
}

Result<Date> today_of(const Message& message) {
    const Message& day = member(message, "today");
    const auto part = [&](const char* name) {
        const Message& value = member(day, name);
        return value.is_number_unsigned() && value.get<double>() <= 9999 ? value.get<int>() : 0;
    };
    const Date today{part("year"), part("month"), part("day")};
    if (!day.is_null() && !exists(today)) {
        return malformed("\"today\" is not the year, month and day of a date.");
    }
    return today;
}

Result<void> name_opponents(Request& request, const Message& names) {
    if (names.empty()) {
        return {};
    }
    if (names.size() != request.games.size() ||
        !std::all_of(names.begin(), names.end(), [](auto& name) { return name.is_string(); })) {
        return malformed("\"opponent_names\" does not hold one text for each game.");
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        request.games[index].against.name = names[index].get<std::string>();
    }
    return {};
}

} // namespace

std::expected<Request, std::vector<Error>> request_of(std::string_view job,
                                                      const Message& message) {
    const auto today = today_of(message);
    if (!today) {
        return std::unexpected(std::vector{today.error()});
    }
    std::vector<Error> errors;
    OptionValues values;
    for (const auto& item : member(message, "options").items()) {
        if (is_unset(item.key(), item.value())) {
            continue;
        }
        auto value = option_value(item.key(), item.value());
        if (!value) {
            return std::unexpected(std::vector{value.error()});
        }
        values[item.key()] = std::move(*value);
    }

    Request request = read_sound_options(job, values, *today, errors);
    if (!errors.empty()) {
        return std::unexpected(std::move(errors));
    }
    if (const auto named = name_opponents(request, member(message, "opponent_names")); !named) {
        return std::unexpected(std::vector{named.error()});
    }
    return request;
}

} // namespace kfactor::detail
