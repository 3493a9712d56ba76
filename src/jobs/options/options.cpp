#include "kfactor/jobs/options.hpp"

#include "jobs/options/option_table.hpp"
#include "jobs/options/ranges.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

bool is_among(std::string_view command, std::span<const std::string_view> commands) {
    return std::ranges::find(commands, command) != commands.end();
}

Result<void> apply_value(const Option& option, const Binding& binding, const OptionValue& value,
                         Request& request) {
    const auto* text = std::get_if<std::string>(&value);
    const auto* items = std::get_if<std::vector<OptionItem>>(&value);
    if (text != nullptr ? option.kind != Option::Kind::flag && trim(*text).empty()
                        : items->empty()) {
        return fail("The value is empty.", "Fill it in.");
    }
    if (text != nullptr) {
        return binding.apply(*text, request);
    }
    return binding.apply_items ? binding.apply_items(*items, request)
                               : fail("This takes one value.", "Give it as text.");
}

Error at_option(Error error, std::string_view option) {
    error.kind = Error::Kind::usage;
    error.option = option;
    error.place = typed_name(option) + (error.item > 0 ? fmt::format(", item {}", error.item) : "");
    return error;
}

} // namespace

std::span<const Option> options() {
    static const std::vector<Option> all = [] {
        std::vector<Option> list;
        std::ranges::transform(option_table(), std::back_inserter(list), &OptionRule::option);
        return list;
    }();
    return all;
}

bool depends_on_system(std::string_view option) {
    return std::ranges::any_of(systems(),
                               [&](const System* system) { return system->uses(option); });
}

std::string typed_name(std::string_view option) {
    if (one_of(option, {"rating", "opponent", "result"})) {
        std::string name(option);
        std::ranges::transform(name, name.begin(),
                               [](char c) { return static_cast<char>(c - 'a' + 'A'); });
        return name;
    }
    return flag_for(option);
}

Result<void> detail::check_ranges(const Request& request) {
    for (const OptionRule& rule : option_table()) {
        for (const Binding* binding : {&rule.binding, &rule.for_exceptions}) {
            if (auto checked = binding->check ? binding->check(request) : Result<void>();
                !checked) {
                return std::unexpected(at_option(std::move(checked.error()), rule.option.name));
            }
        }
    }
    return check_date(request.today);
}

Request detail::read_sound_options(std::string_view command, const OptionValues& values, Date today,
                                   std::vector<Error>& errors) {
    for (const auto& value : values) {
        const auto option = std::ranges::find(options(), value.first, &Option::name);
        if (option == options().end() || !is_among(command, option->commands)) {
            errors.push_back(
                misuse(value.first,
                       fmt::format("{} is not an option of {}.", quote(value.first), command),
                       "Leave it out.")
                    .error());
        }
    }
    Request request{.today = today};
    bool lists_are_sound = true;
    for (const OptionRule& rule : option_table()) {
        const Option& option = rule.option;
        const auto value = values.find(option.name);
        const bool is_list = option.kind == Option::Kind::list;
        // The later lists have an item for each game, so they cannot be checked without games.
        if (value == values.end() || !is_among(command, option.commands) ||
            (is_list && !lists_are_sound && request.games.empty())) {
            continue;
        }
        const Binding& binding =
            is_among(command, rule.exceptions) ? rule.for_exceptions : rule.binding;
        if (auto applied = apply_value(option, binding, value->second, request)) {
            request.given.emplace_back(option.name);
        } else {
            errors.push_back(at_option(std::move(applied.error()), option.name));
            lists_are_sound &= !is_list;
        }
    }
    return request;
}

Result<Request> read_request(std::string_view command, const OptionValues& values, Date today) {
    std::vector<Error> errors;
    Request request = read_sound_options(command, values, today, errors);
    if (!errors.empty()) {
        return std::unexpected(std::move(errors.front()));
    }
    return request;
}

} // namespace kfactor
