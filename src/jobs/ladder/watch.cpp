#include "jobs/ladder/watch.hpp"

#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "pool/choice.hpp"

#include <algorithm>
#include <utility>

namespace kfactor::detail {

Watch::Watch(const Request& request, const Directory& directory) : directory_(directory) {
    for (const std::string_view name : split(request.player_name, '|')) {
        if (!trim(name).empty()) {
            wanted_.emplace_back(trim(name));
        }
    }
}

bool Watch::watches(std::uint32_t number) {
    while (watched_.size() <= number) {
        const Person& person = directory_[static_cast<PlayerNumber>(watched_.size())];
        const std::string& name = listed_name(person);
        watched_.push_back(std::ranges::any_of(wanted_, [&](const std::string& wanted) {
            return name_key(wanted) == name_key(name) ||
                   is_part_of_name(name_words(wanted), name) ||
                   (!person.id.empty() && player_id(wanted) == person.id);
        }));
    }
    return watched_[number];
}

void Watch::see(const PoolGame& game, const LadderGame& rated) {
    for (const bool white : {true, false}) {
        const std::uint32_t number = white ? game.white : game.black;
        if (!watches(number)) {
            continue;
        }
        const LadderGame::Side& own = white ? rated.white : rated.black;
        const LadderGame::Side& other = white ? rated.black : rated.white;
        const Colour colour = white ? Colour::white : Colour::black;
        std::vector<GameRow>& rows = rows_[number];
        // The games of one period share their ratings, and the first of them carries the change.
        const bool same_step = !rows.empty() && rows.back().rating == own.rating &&
                               rows.back().new_rating == own.new_rating;
        rows.push_back({.game = {.opponent = other.rating,
                                 .score = own.score,
                                 .colour = game.sides_known != 0 ? colour : Colour::unknown,
                                 .opponent_name = std::string(other.name),
                                 .when = rated.when},
                        .counted = true,
                        .expected = white ? rated.expected : 1 - rated.expected,
                        .change = same_step ? 0 : own.new_rating - own.rating,
                        .rating = own.rating,
                        .new_rating = own.new_rating});
    }
}

Result<std::vector<std::pair<std::uint32_t, std::vector<GameRow>>>> Watch::courses() const {
    std::vector<std::uint32_t> numbers;
    Candidates players;
    for (const auto& entry : rows_) {
        numbers.push_back(entry.first);
        players.add(listed_name(directory_[entry.first]), directory_[entry.first].id);
    }
    std::vector<std::pair<std::uint32_t, std::vector<GameRow>>> courses;
    for (const std::string& wanted : wanted_) {
        KFACTOR_TRY(const std::size_t chosen, players.choose(wanted));
        courses.emplace_back(numbers[chosen], rows_.at(numbers[chosen]));
    }
    return courses;
}

} // namespace kfactor::detail
