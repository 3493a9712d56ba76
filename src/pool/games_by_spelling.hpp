#pragma once

#include "model/playing_order.hpp"
#include "pool/collector.hpp"
#include "pool/duplicate_search.hpp"

#include <cmath>
#include <deque>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace kfactor::detail {

/// Turns names from PGN, one to a line, into UTF-8.
using DecodeNames = std::function<std::string(std::string_view)>;

enum class GameOrder : std::uint8_t {
    time,
    file, ///< As they come, in memory that does not grow.
    any,  ///< For a job that takes all games together. They stay in the files' order.
};

/// Who is who, and the games among them that count.
struct PlayerPool {
    Directory directory;
    GameTable games;
    GameTable fixtures;            ///< In the files' order.
    std::deque<Partners> partners; ///< Either game of these may have been left out.

    // What any game so far has had.
    bool has_groups = false;
    bool has_seasons = false;
    bool has_hosts = false; ///< A first side on its own ground.
    std::size_t with_own_k = 0;
    std::set<PlayerNumber> self_players;
};

/// The games of all files with their players still as spellings. Who is who has to wait: names
/// are decoded when their file ends, and FIDE's list is read for known names only.
class GamesBySpelling {
public:
    explicit GamesBySpelling(GameOrder order)
        : order_(order), duplicates_(order == GameOrder::file) {}

    /// Empties the collector, which belongs to the open file.
    void take(GameCollector& collector);

    /// Takes a whole table as the open file, dated by its first day.
    void take(const Tournament& tournament, const Selection& selection, Findings& findings);

    /// Ends a file: turns it round if it runs newest first, and decodes its names.
    void close_file(const DecodeNames& decode);

    /// The names and ids so far.
    std::vector<Entrant> entrants() const;

    /// Replaces the pool's games by those that have come since the last call and count, in playing
    /// order. `decode` is for the names of a file that is still open.
    void hand_over(PlayerPool& pool, const DecodeNames& decode, std::span<const std::string> files,
                   Findings& findings);

    /// The number, from 1, that the games of a season share.
    std::uint32_t season_label(std::string_view name);
    const std::string& season_name(std::uint32_t label) const { return season_names_[label - 1]; }

    std::size_t size() const { return games_.size(); }
    const UnusualGames& unusual() const { return unusual_; }
    const DuplicateSearch& duplicates() const { return duplicates_; }

private:
    /// A rating that a file gives, with the place of its game in time.
    struct Sighting {
        std::uint64_t time = 0;
        std::uint32_t position = 0;
        PoolRound round;
        double rating = no_rating;

        bool before(const Sighting& other) const {
            if (std::isnan(rating) || std::isnan(other.rating)) {
                return !std::isnan(rating);
            }
            if (time != other.time) {
                return time < other.time;
            }
            return round.precedes(other.round) ||
                   (!other.round.precedes(round) && position < other.position);
        }
    };

    struct Spelling {
        Identity who;
        Sighting first;    ///< The earliest, if the file runs oldest first.
        Sighting reversed; ///< The earliest, if it runs newest first.
    };

    std::uint32_t add_spelling(Identity who);
    std::uint32_t spelling_of(std::uint32_t number, const Interner::Key& key,
                              GameCollector& collector);
    std::uint32_t event_number(std::uint32_t event);
    void settle(PoolGame& kept, const FedLabels& labels, double white_rating, double black_rating);
    void keep_with_extras(const FedGame& fed, GameCollector& collector);
    void sight(std::uint32_t number, const PoolGame& game, double rating);
    std::uint32_t number_in(GameCollector& collector, std::uint32_t number,
                            const Interner::Key& key);
    void decode_names(const DecodeNames& decode);
    void enter_new_spellings(Directory& directory, const DecodeNames& decode);

    GameOrder order_;
    DuplicateSearch duplicates_;
    GameTable games_;
    GameTable fixtures_;
    PartnerSearch partners_;
    std::vector<PoolSeat> group_; ///< Of the game at hand.
    tsl::robin_map<std::string, std::uint32_t> seasons_;
    std::vector<std::string> season_names_;
    tsl::robin_map<std::uint32_t, std::uint32_t> events_; ///< Their numbers, by their digests.
    PoolRound round_;                                     ///< Of the game at hand.
    UnusualGames unusual_;

    std::deque<Spelling> waiting_;              ///< Those that no directory has yet.
    std::vector<PlayerNumber> player_of_;       ///< For the spellings before them.
    std::vector<std::uint64_t> earliest_times_; ///< Of all spellings' sightings, close together.

    // Of the open file.
    std::uint16_t file_ = 0;
    Interner names_;
    std::uint32_t first_spelling_ = 0;
    std::uint32_t first_position_ = 0;
    Timeline<std::uint64_t> timeline_;
};

} // namespace kfactor::detail
