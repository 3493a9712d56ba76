// From a message's typed values to the text that the option table reads.

#include "dispatch/message.hpp"
#include "kfactor/formats/editing.hpp"
#include "kfactor/jobs/options.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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

Result<std::string> list_text(const std::string& name, const Message& items) {
    std::string list;
    std::size_t position = 0;
    for (const Message& item : items) {
        ++position;
        const auto text = scalar_text(item);
        if (!text || list_items(*text).size() != 1) { // it would shift the rest
            auto wrong = misuse(name, fmt::format("Item {} is not one value.", position),
                                "Give a number, or a word without spaces or commas.");
            wrong.error().item = position;
            return wrong;
        }
        list += (position == 1 ? "" : "; ") + *text;
    }
    return list;
}

Result<std::string> collection_text(const Collection& collection, const Message& items) {
    const std::string name(collection.option);
    if (name == "anchor" && items.size() > 1) {
        return misuse(name, "Only one player can be pinned.", "Give one name and rating.");
    }
    std::string list;
    for (const auto& item : items.items()) {
        const std::string key = items.is_object() ? item.key() : "";
        const auto text = scalar_text(item.value());
        if (!text || (key + *text).find_first_of(collection.reserved) != std::string::npos) {
            return misuse(name, fmt::format("{} is not one value.", quote(item.value().dump())),
                          fmt::format("Give text without {}.", quote(collection.reserved)));
        }
        list.append(list.empty() ? "" : collection.reserved.substr(0, 1));
        list.append(key).append(items.is_object() ? "=" : "").append(*text);
    }
    return list;
}

Result<std::string> option_text(const std::string& name, const Message& value) {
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
    if (option->kind == Option::Kind::list && value.is_array()) {
        return list_text(name, value);
    }
    if (const Collection* collection = collection_of(name);
        collection != nullptr && collection->type == value.type_name()) {
        return collection_text(*collection, value);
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
        request.games[index].opponent_name = names[index].get<std::string>();
    }
    return {};
}

} // namespace

const Collection* collection_of(std::string_view option) {
    static constexpr std::array<Collection, 5> all{{{"player", "array", "|"},
                                                    {"present", "array", "|;"},
                                                    {"columns", "array", ","},
                                                    {"aliases", "object", ";="},
                                                    {"anchor", "object", ""}}};
    const auto found = std::ranges::find(all, option, &Collection::option);
    return found == all.end() ? nullptr : &*found;
}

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
        auto text = option_text(item.key(), item.value());
        if (!text) {
            return std::unexpected(std::vector{text.error()});
        }
        values[item.key()] = std::move(*text);
    }

    auto request = read_request(job, values, *today);
    for (; !request; request = read_request(job, values, *today)) {
        errors.push_back(request.error());
        // The lists that follow the opponents' cannot be checked without it.
        if (values.erase(request.error().option) == 0 || request.error().option == "opponents") {
            break;
        }
    }
    if (!errors.empty()) {
        return std::unexpected(std::move(errors));
    }
    if (const auto named = name_opponents(*request, member(message, "opponent_names")); !named) {
        return std::unexpected(std::vector{named.error()});
    }
    return std::move(*request);
}

} // namespace kfactor::detail
