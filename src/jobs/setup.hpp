#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"
#include "systems/setup.hpp"
#include "systems/system.hpp"

#include <string_view>

namespace kfactor::detail {

/// What the job, or its file, would choose where the request is silent.
struct Defaults {
    std::string_view system;
    Date date;
    Timing timing;
    std::vector<std::string_view> own_options; ///< Those the job uses whatever the system.
    std::string_view job;
};

/// Picks the system, date and speed, and refuses what that system would ignore.
Result<Setup> set_up(const Request& request, const Defaults& defaults);

/// Fails if the system has no rules for that day.
Result<void> require_rules(const System& system, Date day);

/// Fails unless the request says what the player's rating is, or that there is none.
Result<void> require_rating(const Request& request);

} // namespace kfactor::detail
