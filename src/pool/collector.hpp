#pragma once

#include "pool/admission.hpp"
#include "pool/game_table.hpp"
#include "pool/interner.hpp"
#include "pool/partners.hpp"

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Which of a file's games the user wants in the pool.
struct Selection {
    const System* system = nullptr;
    std::optional<Date> since;
    std::optional<Date> until;
    std::optional<Speed> speed;
    bool teams = false;    ///< A cell may name partners.
    bool margins = false;  ///< Every game needs its scores.
    bool lines = false;    ///< Every game keeps its line.
    bool partners = false; ///< Games from one opening are matched. It takes the files' order.
    std::vector<std::pair<std::string, std::string>> where; ///< For PGN's scanner.
    Scale scale;                                            ///< Of the ratings that are taken.

    /// The key in a report's `skipped` for a game of that day; empty if it is wanted.
    std::string_view refuses(Date day) const;

    bool fits(const Timing& timing, std::string_view site) const;
};

/// Zero will not do, since it is a rating in Go.
inline constexpr double no_rating = std::numeric_limits<double>::quiet_NaN();

/// A file's rating, unless it is from another scale than the system's.
inline double rating_on(const Scale& scale, std::optional<double> rating) {
    return rating && scale.holds(*rating) ? *rating : no_rating;
}

/// What orders a game and tells it from others, beside its row.
struct FedLabels {
    Mark mark;
    int round = 0;
    std::uint32_t event = 0; ///< A digest, if there is a round.
};

/// A selected game whose players are still names.
struct FedGame {
    Interner::Key white_name{};
    Interner::Key black_name{};
    PoolGame row; ///< With the collector's numbers for the names, once `number_names` has run.
    std::uint32_t extras = 0; ///< Their place in the collector, if the row has any.
    FedLabels labels;
    double white_rating = no_rating;
    double black_rating = no_rating;
};

struct FedSeat {
    Interner::Key name{};
    PoolSeat seat;
    double rating = no_rating;
};

struct FedExtras {
    GameExtras extras;
    std::string season;
};

struct FedOpening {
    PartnerKeys keys;
    std::uint32_t game = 0; ///< Its place in the collector.
};

/// Collects one file's games for a pool. It shares nothing, so each thread can have its own.
class GameCollector {
public:
    explicit GameCollector(Selection selection) : selection_(std::move(selection)) {}

    void add(const GameRecord& game, Findings& findings);

    /// The costly part of handing the games on, which needs no lock.
    void number_names();

    std::size_t size() const { return games_.size(); }

    /// The first game for which the whole file is refused.
    struct Refusal {
        std::size_t line = 0;
        Error error;
    };
    const std::optional<Refusal>& refusal() const { return refusal_; }

    /// The player whose name, id and title make up the text of a key.
    static Identity identity_in(std::string_view spelling);

private:
    friend class GamesBySpelling;

    FedGame& add_pair(const GameRecord& game);
    void add_with_extras(GameRecord game, Findings& findings);
    bool settle_margin(GameRecord& game, Findings& findings);
    std::span<FedSeat> group_of(const FedGame& game);
    void make_key(std::string_view name, std::string_view id, std::string_view title,
                  Interner::Key& key);
    bool fits_speed(const GameRecord& game);

    Selection selection_;
    Interner names_;
    std::vector<std::uint32_t> spellings_; ///< The pool's number for each name, once it has one.
    std::vector<FedGame> games_;
    std::vector<FedExtras> extras_;
    std::vector<FedSeat> seats_;
    std::vector<FedOpening> openings_;
    std::vector<Seat> seats_at_hand_; ///< Those of the game at hand.
    std::optional<Refusal> refusal_;
    std::size_t numbered_ = 0; ///< How many of the games have their numbers.
    UnusualGames unusual_;
    std::string scratch_;
    tsl::robin_map<std::string, bool> speed_fits_;
};

} // namespace kfactor::detail
