#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace kfactor {

/// One thing that a user can type. Both front ends build their options and fields from these.
struct Option {
    enum class Kind : std::uint8_t { flag, number, rating, date, choice, list, text, file };
    enum class Items : std::uint8_t { none, array, object, either };

    std::string_view name;
    Kind kind = Kind::text;
    std::string_view label; ///< For a field on a page.
    std::string help;
    std::vector<std::string_view> commands;
    std::vector<std::string> choices;
    std::string_view group;    ///< The heading under which a long list of options has it.
    Items items = Items::none; ///< How its value can also be given, instead of as text.
};

/// One of an option's several values. Only an object's have a key.
struct OptionItem {
    std::string text;
    std::string key;
};

/// Text as it is typed, or items that a front end has apart already and that are never split again.
using OptionValue = std::variant<std::string, std::vector<OptionItem>>;

/// By the name of their option. A flag's value is ignored.
using OptionValues = std::map<std::string, OptionValue, std::less<>>;

std::span<const Option> options();

/// Whether only some systems use the option.
bool depends_on_system(std::string_view option);

/// The option as it is typed on the command line: "--date", "-k", "RATING".
std::string typed_name(std::string_view option);

/// Checks the typed values of a command and turns them into a request.
Result<Request> read_request(std::string_view command, const OptionValues& values, Date today);

} // namespace kfactor
