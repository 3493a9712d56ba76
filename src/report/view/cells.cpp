#include "report/view/cells.hpp"

#include "kfactor/model/numbers.hpp"
#include "report/display.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace kfactor::view::building {

Cell number(std::optional<double> value, int decimals) {
    if (!value) {
        return {};
    }
    std::string text = show_number(*value, decimals);
    const auto kept = text.contains('.') ? static_cast<int>(text.size() - text.find('.')) - 1 : 0;
    return {std::move(text), *value, Look{kept}};
}

Cell fixed(std::optional<double> value, int decimals) {
    return value ? Cell{fmt::format("{:.{}f}", *value, decimals), *value, Look{decimals}} : Cell();
}

Cell whole(std::optional<double> value) {
    return value ? Cell{show_number(std::round(*value)), *value, Look()} : Cell();
}

Cell count(std::size_t value) {
    return {std::to_string(value), static_cast<double>(value), Look()};
}

Cell change(std::optional<double> value, int decimals) {
    return value ? Cell{show_change(*value, decimals), *value,
                        Look{.decimals = decimals, .with_sign = true}}
                 : Cell();
}

Cell percent(double share, int decimals) {
    return {fmt::format("{:.{}f}%", 100 * share, decimals), share,
            Look{.decimals = decimals, .percent = true}};
}

Cell chance(std::optional<double> share) {
    if (!share) {
        return {};
    }
    if (*share > 0.999 || *share < 0.001) {
        return {*share > 0.5 ? ">99.9%" : "<0.1%", *share};
    }
    return percent(*share, 1);
}

Cell date(Date value) {
    return value.known() ? Cell{to_string(value), value} : Cell();
}

Cell words(std::string text) {
    return {.text = std::move(text)};
}

Cell chess_points(double value) {
    return {show_points(value), value, Look{value == std::floor(value) ? 0 : 1}};
}

Cell score(double value, int games) {
    return marked(chess_points(value), true, fmt::format("/{}", games));
}

Cell rating(const System& system, std::optional<double> value) {
    if (!value) {
        return words(show_rating(system, value));
    }
    return {show_rating(system, value), *value,
            Look{.decimals = system.about().scale.decimals, .cut_off = system.published(0.9) == 0}};
}

Cell rating(const System& system, const Player& player) {
    return marked(rating(system, player.rating), system.provisional(player),
                  system.about().display.provisional_mark);
}

Cell bars_of(std::span<const double> trend) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    if (trend.size() < 2) {
        return {};
    }
    const std::size_t count = std::min<std::size_t>(trend.size(), 7);
    const auto [low, high] = std::ranges::minmax(trend);
    Cell cell;
    for (std::size_t index = 0; index < count; ++index) {
        const double value = trend[index * (trend.size() - 1) / (count - 1)];
        cell.text += bars[high > low ? std::lround((value - low) / (high - low) * 7) : 3];
    }
    return cell;
}

Cell result(const Game& game) {
    if (game.status == Status::pending) {
        return words(show_result(game));
    }
    // A forfeit's "1F" is no win.
    return game.status == Status::played ? chess_points(points(game.score))
                                         : Cell{show_result(game), points(game.score)};
}

Cell own_figure(const Detail& detail) {
    const auto* value = std::get_if<double>(&detail.value);
    return value != nullptr ? number(*value, detail.decimals) : words(show_detail(detail));
}

Cell marked(Cell cell, bool condition, std::string_view mark) {
    if (condition && !cell.text.empty()) {
        cell.text += mark;
        if (cell.look) {
            cell.look->mark += mark;
        }
    }
    return cell;
}

Format as_fixed(int decimals) {
    return [decimals](std::optional<double> value) { return fixed(value, decimals); };
}

Format as_change() {
    return [](std::optional<double> value) { return change(value); };
}

Format as_percent() {
    return [](std::optional<double> value) { return value ? percent(*value) : Cell(); };
}

Format as_points() {
    return [](std::optional<double> value) { return value ? chess_points(*value) : Cell(); };
}

Format as_rating(const System& system) {
    return [&system](std::optional<double> value) { return rating(system, value); };
}

} // namespace kfactor::view::building
