#include "kfactor/model/numbers.hpp"
#include "report/view/cells.hpp"
#include "report/view/parts.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::view::building {

Movement movement_of(const Calculation& calculation) {
    const System& system = *calculation.system;
    auto from = calculation.before.rating ? calculation.before.rating : calculation.first_rating;
    if (!from || !calculation.change || !calculation.after.rating) {
        return {number(from), change(calculation.change)};
    }
    // The hidden decimals of a site's rating are only our estimate.
    const bool hidden = !calculation.before.rating ||
                        (calculation.context.from_history && system.about().batches.game_by_game);
    from = hidden ? system.published(*from) : from;
    const double by_games = *calculation.change;
    const double real = system.published(*calculation.after.rating) - *from;
    if (system.published(*from + by_games) == *from + real || std::abs(real - by_games) < 0.5001) {
        return {number(from), change(by_games)};
    }

    std::string causes = "games " + show_change(by_games);
    double rest = real - by_games;
    for (const auto& [cause, points] : calculation.adjustments) {
        if (std::abs(points) >= 0.005) {
            causes += fmt::format(", {} {}", cause, show_change(points));
            rest -= points;
        }
    }
    causes += std::abs(rest) >= 0.005 ? ", rounding " + show_change(rest) : "";
    return {number(from), change(real, real == std::round(real) ? 0 : 2), causes, true};
}

std::string other_endings(const Calculation& calculation, const Movement& moved) {
    const System& system = *calculation.system;
    std::string text;
    for (const Otherwise& other : calculation.otherwise) {
        // The change is the games' alone only where the headline's is.
        const double* from = std::get_if<double>(&moved.from.value);
        const Cell moves =
            !moved.is_whole || from == nullptr
                ? change(other.change)
                : change(system.published(other.new_rating) - system.published(*from), 0);
        text = joined(text, ", ",
                      fmt::format("{}{} if {}", rating(system, other.new_rating).text,
                                  from == nullptr ? "" : " (" + moves.text + ")", other.condition));
    }
    return text;
}

} // namespace kfactor::view::building
