#include "formats/logs/log_columns.hpp"

#include "formats/values/typed_lists.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

struct RoleHeadings {
    std::string_view name;
    std::string_view spellings; ///< As heading_key writes them, the surest first.
};

constexpr std::array<RoleHeadings, LogColumns::role_count> role_headings{{
    {"white", "white whiteplayer playerwhite whitename weiß weiss blancas blancs player1 playera "
              "playerone p1 spieler1 team1 teama hometeam home heim whiteusername whiteid"},
    {"black", "black blackplayer playerblack blackname schwarz negras noirs player2 playerb "
              "playertwo p2 spieler2 team2 teamb awayteam away gast blackusername blackid"},
    {"result", "result ergebnis resultat resultado résultat outcome res erg whiteresult result1 "
               "ftr score ft"},
    {"winner", "winner winnername sieger gewinner ganador"},
    {"loser", "loser losername verlierer perdedor"},
    {"draw", "draw drawn isdraw tie remis unentschieden tablas"},
    {"white_score", "whitescore scorewhite whitepoints score1 scorea player1score p1score "
                    "team1score wins1 points1 goals1 homescore homegoals fthg"},
    {"black_score", "blackscore scoreblack blackpoints score2 scoreb player2score p2score "
                    "team2score wins2 points2 goals2 awayscore awaygoals ftag"},
    {"date", "date datum fecha datetime timestamp gamedate dateplayed playedon playedat utcdate "
             "createdat when day"},
    {"round", "round rd runde ronda"},
    {"white_rating", "whiterating ratingwhite whiteelo elowhite eloweiß eloweiss rating1 elo1 "
                     "player1rating winnerrating"},
    {"black_rating",
     "blackrating ratingblack blackelo eloblack eloschwarz rating2 elo2 player2rating loserrating"},
    {"event", "event tournament turnier torneo"},
    {"speed", "speed timecontrol"},
    {"site", "site"},
    {"variant", "variant"},
    {"white_id", "whitefideid whiteid"},
    {"black_id", "blackfideid blackid"},
    {"white_title", "whitetitle"},
    {"black_title", "blacktitle"},
    {"white_change", "whiteratingdiff"},
    {"black_change", "blackratingdiff"},
    {"white_uscf", "whiteuscf"},
    {"black_uscf", "blackuscf"},
}};

} // namespace

bool LogColumns::complete() const {
    return by_winner() ? has(winner) && has(loser)
                       : has(result) || has(winner) || (has(white_score) && has(black_score));
}

LogColumns::LogColumns(std::span<const std::string> keys) {
    for (std::size_t role = 0; role < role_count; ++role) {
        columns_[role] = find_column(keys, role_headings[role].spellings).value_or(absent);
    }
    // A table of pairings has a plain "Rtg" after each name.
    for (const auto& [name, rating] : {std::pair{white, white_rating}, {black, black_rating}}) {
        if (has(name) && !has(rating) && columns_[name] + 1 < keys.size() &&
            one_of(keys[columns_[name] + 1], {"rtg", "elo", "rating"})) {
            columns_[rating] = columns_[name] + 1;
        }
    }
    // Beside a winner, "Score" is the winner's and not white's.
    if (has(winner) && has(result) && keys[columns_[result]] == "score") {
        columns_[result] = absent;
    }
}

std::optional<LogColumns> LogColumns::from_header(std::span<const std::string_view> cells) {
    const LogColumns columns(heading_keys(cells));
    return columns.complete() ? std::optional(columns) : std::nullopt;
}

std::string_view LogColumns::missing_from(std::span<const std::string_view> cells) {
    const LogColumns columns(heading_keys(cells));
    std::vector<Role> missing{white, black, result};
    std::erase_if(missing, [&](Role role) { return columns.has(role); });
    return missing.size() == 1 ? role_headings[missing[0]].name : "";
}

Result<LogColumns> LogColumns::from_roles(std::string_view roles) {
    LogColumns columns;
    const auto names = split_list_with_gaps(roles);
    for (std::size_t column = 0; column < names.size(); ++column) {
        if (names[column] == "-" || names[column].empty()) {
            continue;
        }
        const auto role =
            std::ranges::find(role_headings, lower(names[column]), &RoleHeadings::name) -
            role_headings.begin();
        if (role == role_count || columns.has(static_cast<Role>(role))) {
            std::vector<std::string> known;
            std::ranges::transform(
                role_headings, std::back_inserter(known),
                [](const RoleHeadings& headings) { return std::string(headings.name); });
            return fail(
                fmt::format("{} is {}.", quote(names[column]),
                            role == role_count ? "not a role" : "named twice"),
                fmt::format("Give {} once each, and - for a column to skip.", listed(known, "or")));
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
