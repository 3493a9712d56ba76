#pragma once

#include "jobs/ladder/interner.hpp"
#include "kfactor/jobs/ladder.hpp"

namespace kfactor {

using namespace detail;

/// A played game that has passed the filters.
struct FedGame {
    Interner::Key white_name{};
    Interner::Key black_name{};
    std::uint32_t white = 0; ///< The feed's number for the name, once `number_names` has run.
    std::uint32_t black = 0;
    Moment when;
    PairResult result;
    bool sides_known = true;
    double white_rating = 0; ///< 0 for none.
    double black_rating = 0;
};

struct LadderFeed::Gathered {
    const Request& request;
    const System& system;

    Interner names;
    std::vector<std::uint32_t> spellings; ///< The ladder's number for each name, once it has one.
    std::vector<FedGame> games;
    std::size_t numbered = 0; ///< How many of the games have their numbers.
    std::size_t variant_games = 0;

    std::string timing_key;
    tsl::robin_map<std::string, bool> speed_fits;
};

} // namespace kfactor
