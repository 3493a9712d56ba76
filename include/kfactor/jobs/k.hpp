#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

namespace kfactor {

struct KReport : KChoice {
    const System* system = nullptr;
    std::optional<double> rating;
};

/// Which K applies to the request's player, and why. The default system is FIDE.
Result<KReport> find_k(const Request& request);

} // namespace kfactor
