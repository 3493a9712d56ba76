#include "formats/tables/meanings.hpp"

#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_columns = 100'000;

/// "player" again is the next side, and "white" again a partner.
Result<void> tell_repeats_apart(std::map<std::size_t, Role>& roles) {
    std::map<std::string, int> uses;
    for (const auto& entry : roles) {
        ++uses[to_string(entry.second)];
    }
    std::map<std::string, int> so_far;
    for (auto& [column, role] : roles) {
        const std::string name = to_string(role);
        const int turn = ++so_far[name];
        if (uses[name] == 1 || role.topic == Topic::unknown || role.topic == Topic::set) {
            continue;
        }
        if (role.who.party == Party::nobody && role.owner.empty() &&
            role.topic >= Topic::finisher && role.topic <= Topic::federation) {
            role.who = {Party::numbered, turn};
        } else if (role.topic == Topic::name) {
            role.partner |= turn > 1;
        } else {
            return misuse("columns", fmt::format("{} is named twice.", quote(name)),
                          "Give it to one column.");
        }
    }
    return {};
}

} // namespace

Meanings::Meanings(const Survey& survey) : grounds_(survey.width(), Ground::heading) {
    for (std::size_t column = 0; column < survey.width(); ++column) {
        written_.push_back(heading_of(cell_at(survey.header(), column)));
    }
    meant_ = written_;
    for (std::size_t column = 0; column < size(); ++column) {
        Heading& heading = meant_[column];
        const Topic topic = heading.topic;
        if (heading.who.party == Party::winner && heading.who.number > 0 && topic == Topic::name &&
            survey.holds(column, Survey::Kind::numbers) && survey.values(column).size() <= 2 &&
            survey.share(column, [](auto cell) { return cell == "0" || cell == "1"; }).mostly()) {
            // "winner_model_a" holds 1 if that side won.
            heading = {{{Party::numbered, heading.who.number}, Topic::score}, heading.vagueness};
        } else if (heading.who.party == Party::numbered &&
                   (topic == Topic::place || topic == Topic::grade) &&
                   survey.holds(column, Survey::Kind::text) &&
                   !survey
                        .share(column,
                               [](auto cell) {
                                   return cell.size() <= 4 && std::ranges::any_of(cell, is_digit);
                               })
                        .mostly()) {
            heading.topic = Topic::finisher; // "1st place" holds a name
        }
    }
}

Result<Meanings> Meanings::of(const Survey& survey, const NamedValues& given) {
    Meanings meanings(survey);
    std::map<std::size_t, Role> roles;
    for (std::size_t index = 0; index < given.size(); ++index) {
        const auto& [heading, role] = given[index];
        KFACTOR_TRY(const std::size_t column,
                    heading.empty() ? index : column_headed(survey.header(), heading, "columns"));
        KFACTOR_TRY(roles[column], read_role(role));
    }
    for (std::size_t column = 0; is_by_position(given) && column < meanings.size(); ++column) {
        roles.try_emplace(column);
    }
    KFACTOR_CHECK(tell_repeats_apart(roles));
    for (auto& [column, role] : roles) {
        meanings.set(column, std::move(role), Ground::given);
    }
    return meanings;
}

void Meanings::set(std::size_t column, Role role, Ground ground) {
    const std::size_t width = std::max(size(), column + 1);
    written_.resize(width);
    meant_.resize(width);
    grounds_.resize(width, Ground::heading);
    meant_[column] = {std::move(role), ground == Ground::given ? -2 : -1};
    grounds_[column] = ground;
}

std::optional<std::size_t> column_headed(const Cells& header, std::string_view name) {
    const auto exact = std::ranges::find(header, name);
    const auto number = name.starts_with('#') ? parse_digits(name.substr(1)) : std::nullopt;
    if (exact == header.end() && number > 0 && std::cmp_less(*number, most_columns)) {
        return *number - 1;
    }
    const std::u32string key = key_of_heading(name);
    const auto found = exact != header.end() || key.empty()
                           ? exact
                           : std::ranges::find(header, key, key_of_heading);
    return found == header.end() ? std::nullopt
                                 : std::optional<std::size_t>(found - header.begin());
}

Result<std::size_t> column_headed(const Cells& header, std::string_view name,
                                  std::string_view option) {
    if (const auto column = column_headed(header, name)) {
        return *column;
    }
    return misuse(option, fmt::format("No column is headed {}.", quote(name)),
                  header.empty() ? "The table has no header: write #1 for its first column."
                                 : fmt::format("The headings are {}.", headings_in(header)));
}

std::string name_for_column(const Cells& header, std::size_t column) {
    constexpr std::size_t longest = 60;
    const std::string_view heading = cell_at(header, column);
    const bool is_plain =
        !heading.empty() && heading.size() <= longest && heading[0] != '-' &&
        std::ranges::none_of(heading, [](char c) {
            return (c < ' ' && is_ascii(c)) || std::string_view(",=\"\\").contains(c);
        });
    return is_plain && column_headed(header, heading) == column ? std::string(heading)
                                                                : fmt::format("#{}", column + 1);
}

std::string headings_in(const Cells& header) {
    constexpr std::size_t most_shown = 20;
    std::vector<std::string> headings(header.begin(), header.end());
    std::erase(headings, "");
    return some_names(headings, most_shown);
}

} // namespace kfactor::detail
