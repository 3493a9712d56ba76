#include "systems/fide/editions.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>

namespace kfactor::detail::fide {
namespace {

constexpr auto plain = FirstRatingRule::plain;
constexpr auto with_draws = FirstRatingRule::with_draws;

constexpr std::array standard_editions{
    Edition{.from = {}, .gap_limit = 350, .limits_k_to_700 = false, .k_rule = KRule::from_15},
    Edition{.from = {2009, 7, 1}, .limits_k_to_700 = false, .k_rule = KRule::from_15},
    Edition{.from = {2014, 7, 1}, .limits_k_to_700 = false, .k_rule = KRule::to_birthday},
    Edition{.from = {2017, 7, 1}, .k_rule = KRule::to_birthday},
    Edition{.from = {2022, 1, 1}, .limit_helps_once = true, .first_rating = plain},
    Edition{.from = {2024, 3, 1}, .floor = 1400, .first_rating = with_draws},
    Edition{.from = {2025, 10, 1},
            .no_limit_from_2650 = true,
            .floor = 1400,
            .first_rating = with_draws},
};

constexpr std::array rapid_and_blitz_editions{
    Edition{.from = {}, .gap_limit = 735, .k_rule = KRule::always_20},
    Edition{.from = {2022, 1, 1},
            .limit_helps_once = true,
            .k_rule = KRule::always_20,
            .first_rating = plain},
    Edition{.from = {2022, 10, 1}, .limit_helps_once = true, .first_rating = plain},
    Edition{.from = {2024, 3, 1}, .floor = 1400, .first_rating = with_draws},
    Edition{
        .from = {2024, 12, 1}, .drops_600_gaps = true, .floor = 1400, .first_rating = with_draws},
};

} // namespace

const Edition& edition(Date first_day, Speed speed) {
    const std::span<const Edition> editions = speed == Speed::standard
                                                  ? std::span<const Edition>(standard_editions)
                                                  : rapid_and_blitz_editions;
    const Date day{first_day.year, std::max(first_day.month, 1), std::max(first_day.day, 1)};
    return *std::prev(std::ranges::upper_bound(editions, day, {}, &Edition::from));
}

Date usual_list(Date last_day) {
    const Date next = months_after(last_day, 1);
    return day_number(next) - day_number(last_day) >= 3 ? next : months_after(last_day, 2);
}

} // namespace kfactor::detail::fide
