#include "jobs/ladder/store.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace kfactor::detail {

std::string decoded(const std::string& name, const Ladder::Decode& decode) {
    return decode && !std::ranges::all_of(name, is_ascii) ? decode(name + '\n') : name;
}

KeptGame GameStore::number(const FedGame& game, LadderFeed::Gathered& feed) {
    constexpr auto unknown = std::numeric_limits<std::uint32_t>::max();
    const auto spelling_of = [&](std::uint32_t number, const Interner::Key& key) {
        if (number >= feed.spellings.size()) {
            feed.spellings.resize(2 * std::size_t{number} + 1, unknown);
        }
        std::uint32_t& spelling = feed.spellings[number];
        if (spelling == unknown) {
            const std::string_view name = feed.names.name_of(key);
            Interner::Key own_key;
            file_names_.make_key(name, own_key);
            spelling = static_cast<std::uint32_t>(first_spelling_) + file_names_.number_of(own_key);
            if (spelling == spellings_.size()) {
                spellings_.push_back({std::string(name)});
                earliest_times_.push_back(std::numeric_limits<std::uint64_t>::max());
            }
        }
        return spelling;
    };
    KeptGame kept{.white = spelling_of(game.white, game.white_name),
                  .black = spelling_of(game.black, game.black_name),
                  .position = static_cast<std::uint32_t>(games_.size())};
    kept.set_time(timeline_.place(game.when));
    kept.white_halves = static_cast<unsigned>(game.result.white) & 3U;
    kept.black_halves = static_cast<unsigned>(game.result.black) & 3U;
    kept.dated = game.when.date.known() ? 1 : 0;
    kept.sides_known = game.sides_known ? 1 : 0;
    return kept;
}

void GameStore::keep(const KeptGame& game, const FedGame& fed) {
    games_.push_back(game);
    for (const auto& [number, rating] :
         {std::pair{game.white, fed.white_rating}, {game.black, fed.black_rating}}) {
        if (rating > 0 && game.time() <= earliest_times_[number]) {
            earliest_times_[number] = game.time();
            Spelling& spelling = spellings_[number];
            spelling.reversed = {game.when(), game.position, rating};
            spelling.first =
                spelling.reversed.before(spelling.first) ? spelling.reversed : spelling.first;
        }
    }
}

void GameStore::close_file(bool may_turn, const Ladder::Decode& decode) {
    const bool turn = may_turn && timeline_.newest_first();
    const auto mirrored = [&](std::uint32_t position) {
        return static_cast<std::uint32_t>(first_game_ + games_.size() - 1 - position);
    };
    if (turn) {
        const auto first = games_.begin() + static_cast<std::ptrdiff_t>(first_game_);
        std::reverse(first, games_.end());
        std::for_each(first, games_.end(),
                      [&](KeptGame& game) { game.position = mirrored(game.position); });
    }

    // All names go to the decoder together, which gives it the most to tell the encoding by.
    std::vector<Spelling*> foreign;
    std::string bytes;
    for (std::size_t number = first_spelling_; number < spellings_.size(); ++number) {
        Spelling& spelling = spellings_[number];
        if (turn) {
            spelling.first = {spelling.reversed.when, mirrored(spelling.reversed.position),
                              spelling.reversed.rating};
        }
        if (decode && !std::ranges::all_of(spelling.text, is_ascii)) {
            foreign.push_back(&spelling);
            bytes += spelling.text + '\n';
        }
    }
    const std::string text = foreign.empty() ? "" : decode(bytes);
    const auto names = split(text, '\n');
    for (std::size_t index = 0; index < foreign.size(); ++index) {
        foreign[index]->text = names.size() == foreign.size() + 1
                                   ? names[index]
                                   : decoded(foreign[index]->text, decode);
    }

    file_names_ = {};
    first_spelling_ = spellings_.size();
    first_game_ = games_.size();
    timeline_ = {};
}

} // namespace kfactor::detail
