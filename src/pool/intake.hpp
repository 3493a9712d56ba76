#pragma once

#include "pool/admission.hpp"
#include "pool/game_table.hpp"
#include "pool/interner.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// Which of a file's games the user wants in the pool.
struct Selection {
    const System* system = nullptr;
    std::optional<Date> since;
    std::optional<Date> until;
    std::optional<Speed> speed;

    /// The key in a report's `skipped` for a game of that day; empty if it is wanted.
    std::string_view refuses(Date day) const;

    bool fits(const Timing& timing, std::string_view site) const;
};

/// A selected game whose players are still names.
struct FedGame {
    Interner::Key white_name{};
    Interner::Key black_name{};
    PoolGame row; ///< With the intake's numbers for the names, once `number_names` has run.
    double white_rating = 0; ///< 0 for none.
    double black_rating = 0;
};

/// Collects one file's games for a pool. It shares nothing, so each thread can have its own.
class Intake {
public:
    explicit Intake(const Selection& selection) : selection_(selection) {}

    void add(const GameRecord& game, Findings& findings);

    /// The costly part of handing the games on, which needs no lock.
    void number_names();

    std::size_t size() const { return games_.size(); }

    /// The player whose name, id and title make up the text of a key.
    static Identity identity_in(std::string_view spelling);

private:
    friend class Gathering;

    void make_key(std::string_view name, std::string_view id, std::string_view title,
                  Interner::Key& key);
    bool fits_speed(const GameRecord& game);

    Selection selection_;
    Interner names_;
    std::vector<std::uint32_t> spellings_; ///< The pool's number for each name, once it has one.
    std::vector<FedGame> games_;
    std::size_t numbered_ = 0; ///< How many of the games have their numbers.
    Oddities oddities_;
    std::string scratch_;
    tsl::robin_map<std::string, bool> speed_fits_;
};

} // namespace kfactor::detail
