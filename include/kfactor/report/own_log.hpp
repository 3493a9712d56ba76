#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/jobs/request.hpp"

#include <string>
#include <utility>
#include <vector>

namespace kfactor {

/// A game as the cells of a player's own log, each with its column's name.
using LogEntry = std::vector<std::pair<std::string_view, std::string>>;

/// The player's games in the file, in the spelling that a player's own log reads back. Any damage
/// is an error, so that a copy is always whole; an export of the page is copied with its typos.
Result<std::vector<LogEntry>> to_own_log(const Request& request, const Document& document);

} // namespace kfactor
