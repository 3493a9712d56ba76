#include "formats/logs/log_columns.hpp"

#include "formats/values/typed_lists.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

constexpr std::array<std::string_view, LogColumns::role_count> role_names{
    "white",        "black",       "result",    "winner",      "loser",        "draw",
    "white_score",  "black_score", "date",      "round",       "white_rating", "black_rating",
    "event",        "speed",       "time",      "colour",      "rated",        "site",
    "variant",      "white_id",    "black_id",  "white_title", "black_title",  "white_change",
    "black_change", "white_uscf",  "black_uscf"};

} // namespace

std::string_view LogColumns::name_of(Role role) {
    return role_names[role];
}

bool LogColumns::takes(std::size_t column) const {
    return std::ranges::find(columns_, column) != columns_.end();
}

bool LogColumns::complete() const {
    return by_winner() ? has(winner) && has(loser)
                       : has(result) || has(winner) || (has(white_score) && has(black_score));
}

Result<LogColumns> LogColumns::from_roles(std::string_view roles) {
    LogColumns columns;
    const auto names = split_list_with_gaps(roles);
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (names[column] == "-" || names[column].empty()) {
            continue;
        }
        const auto role = std::ranges::find(role_names, lower(names[column])) - role_names.begin();
        if (role == role_count || columns.has(static_cast<Role>(role))) {
            return fail(fmt::format("{} is {}.", quote(names[column]),
                                    role == role_count ? "not a role" : "named twice"),
                        fmt::format("Give {} once each, and - for a column to skip.",
                                    listed({role_names.begin(), role_names.begin() + time}, "or")));
        }
        columns.columns_[role] = column;
    }
    if (!columns.complete()) {
        return fail("The columns do not make a game.",
                    "Name white, black and result; or winner and loser; or white, black, "
                    "white_score and black_score.");
    }
    return columns;
}

} // namespace kfactor::detail
