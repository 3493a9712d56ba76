#include "jobs/ladder/watch.hpp"

#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

void add_remark(GameRow& row, const std::string& remark) {
    row.note.append(row.note.empty() ? "" : "; ").append(remark);
}

} // namespace

Watch::Watch(const Request& request, const System& system, const Directory& directory)
    : system_(system), directory_(directory), names_(request.listing.players, directory) {}

void Watch::update() {
    watched_.resize(directory_.size());
    for (const PlayerNumber number : names_.update()) {
        watched_[number] = true;
    }
}

GameRow Watch::row_of(const Move& own, const PoolGame& game, std::span<const Move> moves) const {
    GameRow row{.game = {.score = own.score, .when = game.dated != 0 ? game.when() : Moment()},
                .counted = true,
                .expected = own.expected,
                .change = own.new_rating - own.rating,
                .rating = own.rating,
                .new_rating = own.new_rating};
    const auto sides = sides_of(moves);
    if (sides.size() == 2) {
        const Colour colour = own.side == 0 ? Colour::white : Colour::black;
        row.game.colour = game.sides_known != 0 && game.plain_sides == 0 ? colour : Colour::unknown;
        row.game.opponent = strength_of(sides[1 - own.side], system_);
        row.game.against.name = side_name(sides[1 - own.side], directory_);
    } else {
        double sum = -strength_of(sides[own.side], system_);
        for (const auto side : sides) {
            sum += strength_of(side, system_);
        }
        row.game.opponent = sum / static_cast<double>(sides.size() - 1);
        row.game.against.name = count_of(sides.size() - 1, "other");
        add_remark(row, fmt::format("place {}", own.place + 1));
    }
    if (sides[own.side].size() > 1) {
        add_remark(row, "as " + side_name(sides[own.side], directory_));
    }
    if (own.season_step != 0) {
        add_remark(row, fmt::format("after {} for the new season", show_change(own.season_step)));
    }
    return row;
}

void Watch::see(const PoolGame& game, std::span<const Move> moves) {
    for (const Move& own : moves) {
        if (!watched_[own.player]) {
            continue;
        }
        auto& [rows, rivals] = records_[own.player];
        // The games of one period share their ratings, and the first of them carries the change.
        const bool same_step = system_.about().batches.by != Batching::game && !rows.empty() &&
                               rows.back().rating == own.rating &&
                               rows.back().new_rating == own.new_rating;
        GameRow& row = rows.emplace_back(row_of(own, game, moves));
        row.change = same_step ? 0 : row.change;
        rivals.see(own, moves);
    }
}

Result<std::vector<PlayerNumber>> Watch::chosen() const {
    std::vector<PlayerNumber> numbers;
    for (std::size_t index = 0; index < names_.wanted().size(); ++index) {
        std::vector<PlayerNumber> played;
        std::ranges::copy_if(
            names_.of(index), std::back_inserter(played), [&](PlayerNumber number) {
                return records_.contains(number) || directory_[number].so_far() != nullptr;
            });
        KFACTOR_TRY(const PlayerNumber number, names_.choose(index, played));
        numbers.push_back(number);
    }
    return numbers;
}

} // namespace kfactor::detail
