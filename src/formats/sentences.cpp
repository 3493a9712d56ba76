#include "formats/sentences.hpp"

#include "formats/game_facts.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace kfactor::detail {
namespace {

std::string ending_for(Moment when) {
    return when.date.known()
               ? fmt::format(" {} {}.", when.date.day > 0 ? "on" : "in", to_string(when.date))
               : ".";
}

} // namespace

std::string sentence_of(const GameRecord& game) {
    const std::array pair{seat_of(game, Colour::white), seat_of(game, Colour::black)};
    std::map<std::pair<int, int>, std::string> sides; // by place
    for (const Seat& seat : game.seats.empty() ? std::span<const Seat>(pair) : game.seats) {
        std::string& side = sides[{seat.place, seat.side}];
        side += (side.empty() ? "" : " & ") + tidy_name(seat.name);
    }
    std::vector<std::string> first;
    std::vector<std::string> rest;
    for (const auto& [key, names] : sides) {
        (key.first == sides.begin()->first.first ? first : rest).push_back(names);
    }
    const Status status = game.result.status;
    std::string text = listed(first, "and");
    if (status == Status::pending) {
        text += " have no result yet";
    } else if (status == Status::bye || is_bye_name(game.white) || is_bye_name(game.black)) {
        text = tidy_name(is_bye_name(game.white) ? game.black : game.white) + " had a bye";
    } else if (rest.empty()) {
        text += status == Status::forfeit ? " did not play" : " drew";
    } else {
        text += fmt::format(" beat {}{}", listed(rest, "and"),
                            status == Status::forfeit ? " by forfeit" : "");
    }
    return text + ending_for(game.when);
}

std::string sentence_of(const Game& game) {
    if (game.status == Status::bye) {
        return "A bye" + ending_for(game.when);
    }
    constexpr std::array<std::string_view, 3> results{"A loss", "A draw", "A win"};
    const std::string rating = game.opponent ? show_number(*game.opponent, 2) : "unrated";
    return fmt::format(
        "{}{} against {}{}",
        game.status == Status::pending ? "A game to play" : results[half_points(game.score)],
        game.status == Status::forfeit ? " by forfeit" : "",
        game.against.name.empty() ? rating : fmt::format("{} ({})", game.against.name, rating),
        ending_for(game.when));
}

} // namespace kfactor::detail
