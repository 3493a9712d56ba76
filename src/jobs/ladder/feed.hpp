#pragma once

#include "kfactor/jobs/ladder.hpp"

#include <tsl/robin_map.h>

#include <deque>

namespace kfactor {

/// Numbers strings in order of first appearance.
class Interner {
public:
    std::uint32_t operator[](std::string_view text) {
        if (const auto found = numbers_.find(text); found != numbers_.end()) {
            return found->second;
        }
        const auto number = static_cast<std::uint32_t>(texts_.size());
        numbers_.emplace(texts_.emplace_back(text), number);
        return number;
    }

    const std::string& text(std::uint32_t number) const { return texts_[number]; }
    std::size_t size() const { return texts_.size(); }

private:
    std::deque<std::string> texts_; ///< A deque never moves them.
    tsl::robin_map<std::string_view, std::uint32_t> numbers_;
};

/// A played game that has passed the filters.
struct FedGame {
    std::uint32_t white = 0;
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
    std::size_t variant_games = 0;

    std::string timing_key;
    tsl::robin_map<std::string, bool> speed_fits;
};

} // namespace kfactor
