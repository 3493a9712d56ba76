#include "jobs/read/wording.hpp"

#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

/// Most topics are clear from their names.
std::string topic_in_words(Topic topic) {
    const std::string name = to_string(Role{{}, topic});
    const std::vector<Choice> unclear{{"-", "not read"},
                                      {"game", "game that the row belongs to"},
                                      {"finisher", "player in place"},
                                      {"change", "rating change"},
                                      {"uscf", "US Chess rating"},
                                      {"rd", "RD"},
                                      {"draw", "mark for a draw"},
                                      {"game_id", "game's id or link"},
                                      {"rated", "rated or not"},
                                      {"neutral", "neutral ground"}};
    return replace_all(label_among(unclear, name), "_", " ");
}

std::string role_in_words(const Role& role) {
    std::string topic = topic_in_words(role.topic);
    if (!role.owner.empty()) {
        return fmt::format("{} of {}", topic, role.owner);
    }
    if (role.who.party == Party::nobody) {
        return topic;
    }
    const bool is_numbered = role.who.party == Party::numbered;
    if (is_numbered && (role.topic == Topic::finisher || role.topic == Topic::team)) {
        return fmt::format("{} {}", topic, role.who.number);
    }
    std::string who = is_numbered ? fmt::format("player {}", role.who.number)
                                  : to_string(Role{role.who, Topic::name});
    if (role.topic == Topic::name && !role.partner) {
        return who;
    }
    return fmt::format("{}: {}", who, role.topic == Topic::name ? "partner" : topic);
}

} // namespace

std::string label_of(const Role& role) {
    std::string label = role_in_words(role);
    label[0] = is_letter(label[0]) ? static_cast<char>(lower(label[0]) - 'a' + 'A') : label[0];
    return label;
}

std::vector<Choice> role_choices() {
    const std::initializer_list<std::pair<std::string_view, std::string_view>> groups{
        {"", "-"},
        {"The game", "result date time round event draw game_id speed season neutral handicap k"},
        {"Winner and loser", "winner loser winner2 loser2 winner_score loser_score"},
        {"White and Black", "white black white2 black2 white_score black_score white_rating "
                            "black_rating white_id black_id"},
        {"Home and away", "home away home_score away_score"},
        {"Numbered players", "player1 player2 player3 player4 player5 player6 partner1 partner2 "
                             "score1 score2 score3 score4 score5 score6 rating1 rating2"},
        {"A row for each player", "player opponent game place score team rating opponent_rating "
                                  "opponent_score colour"},
        {"Counts of games", "wins draws losses"}};
    std::vector<Choice> choices;
    for (const auto& [group, names] : groups) {
        for (const std::string_view name : words(names)) {
            choices.push_back({std::string(name), label_of(*read_role(name)), group});
        }
    }
    choices.push_back({"score:", "Score of the heading's player", "A column for each player"});
    return choices;
}

std::vector<Choice> meaning_choices() {
    return {{"win", "A win"},           {"draw", "A draw"},          {"loss", "A loss"},
            {"1F", "A win by forfeit"}, {"0F", "A loss by forfeit"}, {"-", "Not played"}};
}

std::vector<Choice> date_order_choices() {
    return {{"ymd", "Year, month, day"}, {"dmy", "Day, month, year"}, {"mdy", "Month, day, year"}};
}

std::string label_among(std::span<const Choice> choices, std::string_view value) {
    const auto found = std::ranges::find(choices, value, &Choice::value);
    return found == choices.end() ? std::string(value) : found->label;
}

Choice shape_in_words(Reading::Shape shape) {
    const std::array<Choice, 6> shapes{{
        {"", "a table whose columns make no game"},
        {"two_sides", "a table with a game between two sides in each row"},
        {"several", "a table with a game between several players in each row"},
        {"row_per_player", "a table with a row for each player of a game"},
        {"counts", "a table that counts the games of a pair in each row"},
        {"own_log", "a player's own log, with a game in each row"},
    }};
    return shapes[std::to_underlying(shape)];
}

} // namespace kfactor::detail
