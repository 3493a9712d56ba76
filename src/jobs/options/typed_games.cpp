#include "jobs/options/typed_games.hpp"

#include "formats/values/profile.hpp"
#include "formats/values/results.hpp"
#include "formats/values/values.hpp"
#include "jobs/options/ranges.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

namespace kfactor::detail {
namespace {

using SetItem = std::function<Result<void>(std::string_view, Game&)>;

Result<void> set_opponent(std::string_view text, Game& game, const Scale& scale) {
    game.status = lower(text) == "bye" ? Status::bye : Status::pending;
    return game.status == Status::bye ? Result<void>() : read_opponent(text, game, scale);
}

Result<void> set_result(std::string_view text, Game& game) {
    KFACTOR_TRY(const OwnResult result, read_own_result(text));
    game.score = result.score;
    game.status = game.status == Status::bye ? Status::bye : result.status;
    game.against.unpaired &= game.status == Status::pending;
    return {};
}

Result<void> set_result_or_letter(std::string_view text, Game& game) {
    const bool is_letter_code = one_of(lower(text), {"x", "f", "b", "h", "u"});
    return set_result(is_letter_code ? spell(*parse_uschess_result(text[0])) : std::string(text),
                      game);
}

/// Elsewhere an X may be a draw, so the letters are read only for a system that has them.
SetItem result_reader(const Request& request) {
    return request.system != nullptr && request.system->about().reading.letter_results
               ? set_result_or_letter
               : set_result;
}

/// An empty item is an error, because skipping it would pair the rest with the wrong games.
Result<void> set_each(Items items, std::vector<Game>& games, const SetItem& set) {
    constexpr std::size_t longest_list = 10'000;
    if (items.size() > longest_list) {
        return fail(
            fmt::format("The list has {} items, and the limit is {}.", items.size(), longest_list),
            "Put so many games in a file.");
    }
    std::vector<Game> changed = games;
    changed.resize(std::max(items.size(), games.size()));
    for (std::size_t index = 0; index < items.size(); ++index) {
        const std::string_view item = trim(items[index].text);
        auto done = item.empty()
                        ? fail("This item is empty.", "Fill it in, or remove the extra separator.")
                        : set(item, changed[index]);
        if (!done) {
            done.error().item = index + 1;
            return done;
        }
    }
    games = std::move(changed);
    return {};
}

/// Applies a list that must have an item for each opponent.
Result<void> apply_list(Items items, Request& request, std::string_view noun, const SetItem& set) {
    const std::size_t opponents = request.games.size();
    // A bad item is named first, since it often explains a wrong length.
    KFACTOR_CHECK(set_each(items, request.games, set));
    request.games.resize(opponents);
    if (items.size() != opponents) {
        return fail(fmt::format("There {} {} but {}.", opponents == 1 ? "is" : "are",
                                count_of(opponents, "opponent"), count_of(items.size(), noun)),
                    fmt::format("Give one {} for each opponent{}.", noun,
                                noun == "result" ? ", with ? for a game still to play" : ""));
    }
    return {};
}

} // namespace

Result<void> apply_opponent(std::string_view text, Request& request) {
    return set_opponent(text, request.games.emplace_back(), scale_of(request));
}

Result<void> apply_result(std::string_view text, Request& request) {
    Game unused;
    return result_reader(request)(text, request.games.empty() ? unused : request.games.front());
}

Result<void> apply_opponents(Items items, Request& request) {
    return set_each(items, request.games, [&](std::string_view item, Game& game) {
        game.against.unpaired = item == "?";
        return set_opponent(item, game, scale_of(request));
    });
}

Result<void> apply_results(Items items, Request& request) {
    return apply_list(items, request, "result", result_reader(request));
}

Result<void> apply_opponent_rds(Items items, Request& request) {
    return apply_list(items, request, "RD", [](std::string_view item, Game& game) -> Result<void> {
        if (!one_of(item, {"?", "-", "0"})) {
            KFACTOR_TRY(game.against.rd, read_deviation(item));
        }
        return {};
    });
}

Result<void> apply_quick_opponents(Items items, Request& request) {
    Request quick{.games = request.games};
    KFACTOR_CHECK(apply_list(items, quick, "Quick rating", [](std::string_view item, Game& game) {
        return read_opponent(item, game);
    }));
    for (const Game& game : quick.games) {
        request.event.quick_opponents.push_back(game.opponent);
    }
    return {};
}

Result<void> apply_earlier_games(Items items, Request& request) {
    request.player.had_first_event = true;
    if (items.size() == 1 && lower(trim(items[0].text)) == "none") {
        return {};
    }
    std::vector<Game> games;
    KFACTOR_CHECK(set_each(items, games, [](std::string_view text, Game& game) -> Result<void> {
        const auto parts = split(text, ':');
        if (parts.size() != 2 || !read_opponent(parts[0], game) || !game.opponent ||
            !set_result(parts[1], game) || game.status != Status::played) {
            return fail(fmt::format("{} is not a rated opponent and a result.", quote(text)),
                        "Write it as 1750:1, 1750:0.5 or 1750:0.");
        }
        return {};
    }));
    for (const Game& game : games) { // of no known list, so that none is too old
        request.player.qualifying.push_back(
            {{9999, 1, 1}, static_cast<int>(std::lround(*game.opponent)), game.score});
    }
    return {};
}

Result<void> apply_titles(Items items, Request& request) {
    return apply_list(items, request, "title",
                      [](std::string_view item, Game& game) -> Result<void> {
                          KFACTOR_TRY(game.against.profile.title, read_title(item));
                          return {};
                      });
}

Result<void> apply_federations(Items items, Request& request) {
    return apply_list(items, request, "federation",
                      [](std::string_view item, Game& game) -> Result<void> {
                          KFACTOR_TRY(game.against.profile.federation, read_federation(item));
                          return {};
                      });
}

Result<void> apply_handicaps(Items items, Request& request) {
    return apply_list(items, request, "handicap",
                      [](std::string_view item, Game& game) -> Result<void> {
                          KFACTOR_TRY(game.handicap, read_handicap(item));
                          return {};
                      });
}

Result<void> apply_colours(Items items, Request& request) {
    return apply_list(items, request, "colour",
                      [](std::string_view item, Game& game) -> Result<void> {
                          KFACTOR_TRY(game.colour, read_colour(item));
                          return {};
                      });
}

} // namespace kfactor::detail
