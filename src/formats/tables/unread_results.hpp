#pragma once

#include "formats/readers.hpp"
#include "formats/tables/reading.hpp"

#include <array>
#include <map>
#include <string>

namespace kfactor::detail {

/// Follows which results of a table could be read, to tell a few slips from a spelling that kfactor
/// does not know. Skipping the latter would rate some outcomes and not the others.
class UnreadResults {
public:
    void read(Score first_side) { ++results_[half_points(first_side)]; }
    void unreadable(std::size_t line, std::string_view text, const std::string& complaint);

    bool has_draws() const { return results_[half_points(Score::draw)] > 0; }

    /// Fails if the unreadable results follow a pattern, with an offer of words where that helps.
    Result<void> check(const Outcome& outcome, const NamedValues& given) const;

private:
    struct Spelling {
        std::size_t line = 0;
        std::string complaint;
        std::size_t uses = 0;
    };

    std::string pattern(std::size_t commonest) const;

    std::array<std::size_t, 3> results_{};
    std::map<std::string, Spelling, std::less<>> spellings_;
    std::size_t unreadable_ = 0;
    std::size_t times_ = 0;
    std::size_t letters_ = 0;
};

} // namespace kfactor::detail
