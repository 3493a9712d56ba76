#include "report/view/cells.hpp"

#include "kfactor/model/numbers.hpp"
#include "kfactor/report/display.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace kfactor::view::building {

Cell number(std::optional<double> value, int decimals) {
    return value ? Cell{show_number(*value, decimals), *value} : Cell();
}

Cell fixed(std::optional<double> value, int decimals) {
    return value ? Cell{fmt::format("{:.{}f}", *value, decimals), *value} : Cell();
}

Cell whole(std::optional<double> value) {
    return value ? Cell{show_number(std::round(*value)), *value} : Cell();
}

Cell count(std::size_t value) {
    return {std::to_string(value), static_cast<double>(value)};
}

Cell change(std::optional<double> value, int decimals) {
    return value ? Cell{show_change(*value, decimals), *value} : Cell();
}

Cell date(Date value) {
    return value.known() ? Cell{to_string(value), value} : Cell();
}

Cell words(std::string text) {
    return {.text = std::move(text)};
}

Cell chess_points(double value) {
    return {show_points(value), value};
}

Cell score(double value, int games) {
    return {fmt::format("{}/{}", show_points(value), games), value};
}

Cell rating(const System& system, std::optional<double> value) {
    return value ? Cell{show_rating(system, value), *value} : words(show_rating(system, value));
}

Cell rating(const System& system, const Player& player) {
    Cell cell = rating(system, player.rating);
    cell.text = show_rating(system, player);
    return cell;
}

Cell result(const Game& game) {
    return game.status == Status::pending ? words(show_result(game))
                                          : Cell{show_result(game), points(game.score)};
}

Cell own_figure(const Detail& detail) {
    const auto* value = std::get_if<double>(&detail.value);
    return value != nullptr ? Cell{show_detail(detail), *value} : words(show_detail(detail));
}

Cell marked(Cell cell, bool condition, std::string_view mark) {
    if (condition && !cell.text.empty()) {
        cell.text += mark;
    }
    return cell;
}

} // namespace kfactor::view::building
