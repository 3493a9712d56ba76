#pragma once

#include "kfactor/jobs/request.hpp"

#include <vector>

namespace kfactor::detail {

/// 0 if the rounds have no numbers. A later round may hold byes that were asked for in advance.
int last_paired_round(const Tournament& tournament);

/// As asked, or else as the file says if it has not reached them.
std::optional<int> rounds_in_all(const Tournament& tournament, const Request& request);

/// A whole tournament, as the rules on norms see it.
class NormField {
public:
    /// Says in `notes` what it took the event for. The tournament must outlive it.
    NormField(const Tournament& tournament, const Request& request, Notes& notes);

    /// The entrant's game in each round, with an absence for each round that has none.
    const std::vector<Game>& rounds_of(std::size_t entrant) const { return rounds_[entrant]; }

    NormFacts facts_of(std::size_t entrant) const;

private:
    /// The fewest foreigners in any round.
    struct Guests {
        std::size_t players = 0;
        std::size_t federations = 0;
        std::size_t titled = 0;

        bool exempt() const { return players >= 20 && federations >= 3 && titled >= 10; }
    };

    Guests guests_of(std::string_view host) const;
    PairingSystem find_pairing(std::optional<int> in_all, Notes& notes) const;
    void leave_out_pointless_unrated();
    void work_out_exemption(Notes& notes);

    const Tournament& tournament_;
    NormFacts facts_;
    std::vector<std::vector<Game>> rounds_;
    int paired_ = 0;
    bool rounds_known_ = false;
};

} // namespace kfactor::detail
