#include "formats/logs/log_columns.hpp"

#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

constexpr std::array<std::string_view, LogColumns::role_count> role_names{
    "white",        "black",       "result",    "winner",      "loser",        "draw",
    "white_score",  "black_score", "date",      "round",       "white_rating", "black_rating",
    "event",        "speed",       "neutral",   "k",           "season",       "handicap",
    "game",         "team",        "time",      "colour",      "rated",        "site",
    "variant",      "white_id",    "black_id",  "white_title", "black_title",  "white_change",
    "black_change", "white_uscf",  "black_uscf"};

} // namespace

std::string_view LogColumns::name_of(Role role) {
    return role_names[role];
}

bool LogColumns::takes(std::size_t column) const {
    const auto in = [&](const auto& list) { return std::ranges::find(list, column) != list.end(); };
    return in(columns_) || in(partners[0]) || in(partners[1]) || in(field.players) ||
           in(field.values);
}

bool LogColumns::complete() const {
    if (has_field()) {
        return field.players.size() == field.values.size() &&
               has(game) == (field.players.size() == 1);
    }
    return by_winner() ? has(winner) && has(loser)
                       : has(result) || has(winner) || (has(white_score) && has(black_score));
}

Result<LogColumns> LogColumns::from_roles(std::span<const std::string> names) {
    LogColumns columns;
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (names[column] == "-" || names[column].empty()) {
            continue;
        }
        const std::string name = lower(names[column]);
        const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
        const auto role =
            static_cast<Role>(std::ranges::find(role_names, stem) - role_names.begin());
        const bool names_a_side = role == white || role == black || role == winner || role == loser;
        if (one_of(stem, {"player", "score", "place"})) {
            (stem == "player" ? columns.field.players : columns.field.values).push_back(column);
            columns.field.by_place |= stem == "place";
        } else if (names_a_side && columns.has(role)) {
            columns.partners[role == black || role == loser ? 1 : 0].push_back(column);
        } else if (role == role_count || columns.has(role)) {
            return fail(
                fmt::format("{} is {}.", quote(names[column]),
                            role == role_count ? "not a role" : "named twice"),
                fmt::format("Give {}, player, score or place, and - for a column to skip.",
                            fmt::join(role_names.begin(), role_names.begin() + time, ", ")));
        } else {
            columns.columns_[role] = column;
        }
    }
    if (!columns.complete() || columns.field.players.size() != columns.field.values.size()) {
        return fail("The columns do not make a game.",
                    "Name white, black and result; or winner and loser; or white, black, "
                    "white_score and black_score; or game, player and place; or a score for each "
                    "of several players.");
    }
    return columns;
}

} // namespace kfactor::detail
