#pragma once

#include "jobs/options/option_table.hpp"

#include <string_view>

// Typed games entering a request. The opponents come first, and leave each game still to play.
namespace kfactor::detail {

Result<void> apply_opponent(std::string_view text, Request& request);
Result<void> apply_result(std::string_view text, Request& request);
Result<void> apply_opponents(Items items, Request& request);
Result<void> apply_results(Items items, Request& request);
Result<void> apply_opponent_rds(Items items, Request& request);
Result<void> apply_quick_opponents(Items items, Request& request);
Result<void> apply_earlier_games(Items items, Request& request);
Result<void> apply_titles(Items items, Request& request);
Result<void> apply_federations(Items items, Request& request);
Result<void> apply_handicaps(Items items, Request& request);
Result<void> apply_colours(Items items, Request& request);

} // namespace kfactor::detail
