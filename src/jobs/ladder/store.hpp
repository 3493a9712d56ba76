#pragma once

#include "jobs/ladder/feed.hpp"
#include "jobs/ladder/kept_game.hpp"
#include "model/playing_order.hpp"

#include <deque>
#include <tuple>

namespace kfactor::detail {

/// The games of all files with their players still as spellings, until they can be sorted.
class GameStore {
public:
    /// A rating that a file gives, with the place of its game in time.
    struct Sighting {
        Moment when;
        std::uint32_t position = 0;
        double rating = 0; ///< 0 for none.

        bool before(const Sighting& other) const {
            return rating > 0 && (other.rating == 0 ||
                                  std::tie(when, position) < std::tie(other.when, other.position));
        }
    };

    struct Spelling {
        std::string text;
        Sighting first;    ///< The earliest, if the file runs oldest first.
        Sighting reversed; ///< The earliest, if it runs newest first.
    };

    /// Numbers the spellings of the feed's game as the store does.
    KeptGame number(const FedGame& game, LadderFeed::Gathered& feed);

    /// Keeps a numbered game, and notes its ratings.
    void keep(const KeptGame& game, const FedGame& fed);

    /// Ends a file. Turns it round if `may_turn` and it runs newest first, and decodes its names.
    void close_file(bool may_turn, const Ladder::Decode& decode);

    std::deque<Spelling>& spellings() { return spellings_; }
    std::deque<KeptGame>& games() { return games_; }

private:
    std::deque<Spelling> spellings_;
    std::vector<std::uint64_t> earliest_times_; ///< Of the spellings' sightings, close together.
    std::deque<KeptGame> games_;                ///< A deque grows without a second copy.

    Interner file_names_;
    std::size_t first_spelling_ = 0;
    std::size_t first_game_ = 0;
    Timeline timeline_;
};

/// The bytes of a name as UTF-8.
std::string decoded(const std::string& name, const Ladder::Decode& decode);

} // namespace kfactor::detail
