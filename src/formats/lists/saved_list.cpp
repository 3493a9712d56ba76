#include "formats/lists/saved_list.hpp"

#include "formats/values/typed_lists.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace kfactor::detail {

SavedColumns::SavedColumns(const Cells& header, std::span<const Row> rows) {
    for (std::size_t column = 0; column < header.size(); ++column) {
        columns_.try_emplace(heading_key(header[column]), column);
    }
    for (const Row& row : rows) {
        const std::string_view day = in(cells_of(row), "lastgame");
        dates_.observe(DateReadings(day), day, row.line);
    }
}

ListForm form_of_list(const Cells& header) {
    const std::vector<std::string> keys = heading_keys(header);
    const auto has = [&](std::initializer_list<std::string_view> wanted) {
        return std::ranges::all_of(
            wanted, [&](std::string_view key) { return std::ranges::count(keys, key) > 0; });
    };
    if (has({"newrating", "rating", "wins", "draws", "losses", "lastgame"})) {
        return ListForm::saved;
    }
    return has({"rank", "name", "games", "lastgame"}) ? ListForm::published : ListForm::other;
}

std::string_view SavedColumns::in(const Cells& cells, std::string_view key) const {
    const auto found = columns_.find(key);
    return found == columns_.end() ? "" : unguarded(cell_at(cells, found->second));
}

Result<Moment> SavedColumns::moment_in(const Cells& cells, std::string_view key) const {
    const DateReadings readings(in(cells, key));
    const auto moment = dates_.ambiguous() ? readings.certain() : dates_.read(readings);
    if (!moment) {
        return fail(quote(in(cells, key)) + (readings.valid()
                                                 ? " can be read as more than one date."
                                                 : " is not a date."),
                    "");
    }
    return *moment;
}

Result<void> SavedColumns::read(const Cells& cells, ListedPlayer& listed, SavedPool& pool) const {
    const auto count = [&](std::string_view key) {
        return in(cells, key).empty()
                   ? 0
                   : read_whole_number(in(cells, key), 0, std::numeric_limits<int>::max() / 4);
    };
    const auto number = [&](std::string_view key) {
        return read_rating_on(Scale().widened(), in(cells, key));
    };
    KFACTOR_TRY(const auto start, number("rating"));
    std::optional<double>& rating = listed.player.rating;
    rating = rating ? rating : start; // in a row that was added by hand
    pool.system = pool.system.empty() ? lower(in(cells, "system")) : pool.system;
    KFACTOR_TRY(const int size, count("poolsize"));
    pool.size = std::max(pool.size, static_cast<std::size_t>(size));

    GamesSoFar so_far;
    KFACTOR_TRY(so_far.wins, count("wins"));
    KFACTOR_TRY(so_far.draws, count("draws"));
    KFACTOR_TRY(so_far.losses, count("losses"));
    if (so_far.wins + so_far.draws + so_far.losses == 0) {
        return {};
    }
    if (!rating) {
        return fail(quote(listed.name) + " has games and no rating.", "");
    }
    KFACTOR_TRY(const Moment last_game, moment_in(cells, "lastgame"));
    so_far.last_game = last_game.date;
    KFACTOR_TRY(so_far.last_rated, moment_in(cells, "lastrated"));
    KFACTOR_TRY(so_far.last_rd, number("lastrd"));
    if (const std::string_view text = in(cells, "seasons"); !text.empty()) {
        auto seasons = split_at_bars(text);
        so_far.seasons = static_cast<int>(seasons.size());
        if (seasons.size() > pool.seasons.size()) {
            pool.seasons = std::move(seasons);
        }
    }
    listed.so_far = so_far;
    return {};
}

} // namespace kfactor::detail
