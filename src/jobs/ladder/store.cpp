#include "jobs/ladder/store.hpp"

#include "model/text.hpp"

#include <limits>

namespace kfactor {

std::string decoded(const std::string& name, const Ladder::Decode& decode) {
    return decode && !std::ranges::all_of(name, is_ascii) ? decode(name + '\n') : name;
}

KeptGame GameStore::number(const FedGame& game, LadderFeed::Gathered& feed) {
    constexpr auto unknown = std::numeric_limits<std::uint32_t>::max();
    const auto spelling_of = [&](std::uint32_t name) {
        if (name >= feed.spellings.size()) {
            feed.spellings.resize(feed.names.size(), unknown);
        }
        std::uint32_t& spelling = feed.spellings[name];
        if (spelling == unknown) {
            spelling =
                static_cast<std::uint32_t>(first_spelling_) + file_names_[feed.names.text(name)];
            if (spelling == spellings_.size()) {
                spellings_.push_back({feed.names.text(name)});
            }
        }
        return spelling;
    };
    KeptGame kept{.white = spelling_of(game.white), .black = spelling_of(game.black)};
    kept.set_time(timeline_.place(game.when));
    kept.white_halves = static_cast<unsigned>(game.result.white) & 3U;
    kept.black_halves = static_cast<unsigned>(game.result.black) & 3U;
    kept.dated = game.when.date.known() ? 1 : 0;
    kept.sides_known = game.sides_known ? 1 : 0;
    return kept;
}

void GameStore::keep(KeptGame game, const FedGame& fed) {
    game.position = static_cast<std::uint32_t>(games_.size());
    games_.push_back(game);
    for (const auto& [number, rating] :
         {std::pair{game.white, fed.white_rating}, {game.black, fed.black_rating}}) {
        if (rating > 0) {
            Spelling& spelling = spellings_[number];
            const Sighting sighting{game.when(), game.position, rating};
            if (spelling.first.rating == 0 || sighting.when <= spelling.first.when) {
                spelling.reversed = sighting;
                spelling.first = sighting.before(spelling.first) ? sighting : spelling.first;
            }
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

} // namespace kfactor
