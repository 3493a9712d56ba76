#pragma once

#include "kfactor/model/error.hpp"
#include "kfactor/model/game.hpp"

#include <array>
#include <map>
#include <string>

namespace kfactor::detail {

/// Follows which results of a log could be read, to tell a few slips from a spelling that kfactor
/// does not know. Skipping the latter would rate some outcomes and not the others.
class UnreadResults {
public:
    void read(Score first_side) { ++outcomes_[half_points(first_side)]; }

    /// `text` is the cell as a message quotes it.
    void unreadable(std::size_t line, std::string text, const Error& complaint, bool is_time);

    bool has_draws() const { return outcomes_[half_points(Score::draw)] > 0; }

    /// Fails if the unreadable results follow a pattern.
    Result<void> check() const;

private:
    struct Spelling {
        std::size_t line = 0;
        Error complaint;
        std::size_t uses = 0;
    };

    std::array<std::size_t, 3> outcomes_{};
    std::map<std::string, Spelling> spellings_; ///< The first hundred.
    std::size_t unreadable_ = 0;
    std::size_t times_ = 0;
};

} // namespace kfactor::detail
