#include "jobs/options/ranges.hpp"

#include "formats/values/values.hpp"
#include "systems/system.hpp"

#include <algorithm>

namespace kfactor::detail {
namespace {

/// Typed, 0 means unrated; in a request that is no value at all.
Result<void> check_rating(std::optional<double> rating, const Scale& scale) {
    return check_value(rating, [&](std::string_view text) {
        return read_number(text, scale.lowest, scale.highest);
    });
}

Result<void> check_game(const Game& game, const Scale& scale) {
    if (game.score > Score::win || game.status > Status::pending || game.colour > Colour::black) {
        return fail("The result or the colour is out of range.", "Use the enumerators.");
    }
    KFACTOR_CHECK(check_rating(game.opponent, scale));
    KFACTOR_CHECK(check_rating(game.shown.rating, scale));
    KFACTOR_CHECK(check_value(game.handicap, read_handicap));
    KFACTOR_CHECK(check_value(game.against.rd, read_deviation));
    KFACTOR_CHECK(check_value(game.shown.k, read_k));
    for (const Date date : {game.when.date, game.event.start, game.event.end, game.event.period}) {
        KFACTOR_CHECK(check_date(date));
    }
    return {};
}

} // namespace

Result<void> check_date(Date date) {
    const auto or_first = [](int part) { return part == 0 ? 1 : part; };
    if (date == Date() || exists({date.year, or_first(date.month), or_first(date.day)})) {
        return {};
    }
    return fail(fmt::format("{}-{}-{} is not a date.", date.year, date.month, date.day),
                "Give a year, a month and a day that the calendar has.");
}

Scale scale_of(const Request& request) {
    return request.system != nullptr ? request.system->about().scale : Scale();
}

Result<void> check_own_rating(const Request& request) {
    KFACTOR_CHECK(check_rating(request.player.standard_rating, {}));
    return check_rating(request.player.rating, scale_of(request));
}

Result<void> check_games(const Request& request) {
    for (std::size_t index = 0; index < request.games.size(); ++index) {
        if (auto checked = check_game(request.games[index], scale_of(request)); !checked) {
            checked.error().item = index + 1;
            return checked;
        }
    }
    return {};
}

} // namespace kfactor::detail
