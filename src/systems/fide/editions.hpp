#pragma once

#include "kfactor/model/game.hpp"

#include <cstdint>

namespace kfactor::detail::fide {

enum class KRule : std::uint8_t {
    from_15,       ///< Before July 2014: 15, with 10 from 2400 and more for a newcomer.
    always_20,     ///< Rapid and blitz until October 2022.
    to_birthday,   ///< The guide, with a junior's 40 ending on the 18th birthday.
    to_end_of_year ///< The guide as it stands.
};

enum class FirstRatingRule : std::uint8_t {
    not_known,  ///< Before 2022: the 2022 formula stands in.
    plain,      ///< January 2022 to February 2024.
    with_draws, ///< Two imaginary draws against 1800, and a cap of 2200.
};

/// The rules that changed over time, as they stood for events starting on or after `from`.
struct Edition {
    Date from;
    int gap_limit = 400;
    bool limit_helps_once = false; ///< Only the favourite is limited, in the widest gap.
    bool no_limit_from_2650 = false;
    bool drops_600_gaps = false;
    bool limits_k_to_700 = true;
    int floor = 1000;
    KRule k_rule = KRule::to_end_of_year;
    FirstRatingRule first_rating = FirstRatingRule::not_known;
};

/// The edition in force on an event's first day (B.02 0.1).
const Edition& edition(Date first_day, Speed speed);

/// The list for an event that ends on `last_day`: it closes three days before it appears (7.1.3).
Date usual_list(Date last_day);

} // namespace kfactor::detail::fide
