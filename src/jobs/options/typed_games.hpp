#pragma once

#include "kfactor/jobs/request.hpp"
#include "kfactor/model/error.hpp"

#include <string_view>

// Typed games entering a request. The opponents come first, and leave each game still to play.
namespace kfactor::detail {

Result<void> apply_opponent(std::string_view text, Request& request);
Result<void> apply_result(std::string_view text, Request& request);
Result<void> apply_opponents(std::string_view text, Request& request);
Result<void> apply_results(std::string_view text, Request& request);
Result<void> apply_opponent_rds(std::string_view text, Request& request);
Result<void> apply_quick_opponents(std::string_view text, Request& request);
Result<void> apply_titles(std::string_view text, Request& request);
Result<void> apply_federations(std::string_view text, Request& request);
Result<void> apply_handicaps(std::string_view text, Request& request);
Result<void> apply_colours(std::string_view text, Request& request);

} // namespace kfactor::detail
