#pragma once

#include "kfactor/jobs/request.hpp"

#include <vector>

namespace kfactor::detail {

/// A whole tournament, as the rules on norms see it.
class NormField {
public:
    /// Says in `notes` what it took the event for. The tournament must outlive it.
    NormField(const Tournament& tournament, const NormFacts& asked, Notes& notes);

    /// The entrant's game in each round, with an absence for each round that has none.
    const std::vector<Game>& rounds_of(std::size_t entrant) const { return rounds_[entrant]; }

    NormFacts facts_of(std::size_t entrant) const;

private:
    PairingSystem find_pairing() const;
    void leave_out_pointless_unrated();
    void work_out_exemption(Notes& notes);

    const Tournament& tournament_;
    NormFacts facts_;
    std::vector<std::vector<Game>> rounds_;
    bool rounds_known_ = false;
};

} // namespace kfactor::detail
