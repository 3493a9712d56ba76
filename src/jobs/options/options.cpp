#include "kfactor/jobs/options.hpp"

#include "jobs/options/option_table.hpp"
#include "jobs/options/ranges.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

bool belongs_to(const Option& option, std::string_view command) {
    return std::ranges::find(option.commands, command) != option.commands.end();
}

std::unexpected<Error> at_option(Error error, std::string_view option) {
    error.kind = Error::Kind::usage;
    error.option = option;
    error.place = typed_name(option) + (error.item > 0 ? fmt::format(", item {}", error.item) : "");
    return std::unexpected(std::move(error));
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
    for (const auto& [option, binding] : option_table()) {
        if (auto checked = binding.check ? binding.check(request) : Result<void>(); !checked) {
            return at_option(std::move(checked.error()), option.name);
        }
    }
    return check_date(request.today);
}

Result<Request> read_request(std::string_view command, const OptionValues& values, Date today) {
    for (const auto& value : values) {
        const auto option = std::ranges::find(options(), value.first, &Option::name);
        if (option == options().end() || !belongs_to(*option, command)) {
            return misuse(value.first,
                          fmt::format("{} is not an option of {}.", quote(value.first), command),
                          "Leave it out.");
        }
    }
    Request request{.today = today};
    for (const auto& [option, binding] : option_table()) {
        const auto value = values.find(option.name);
        if (value == values.end()) {
            continue;
        }
        if (option.kind != Option::Kind::flag && trim(value->second).empty()) {
            return at_option({.message = "The value is empty.", .remedy = "Fill it in."},
                             option.name);
        }
        if (auto applied = binding.apply(value->second, request); !applied) {
            return at_option(std::move(applied.error()), option.name);
        }
        request.given.emplace_back(option.name);
    }
    return request;
}

} // namespace kfactor
