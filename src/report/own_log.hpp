#pragma once

#include "kfactor/formats/document.hpp"
#include "kfactor/jobs/request.hpp"

#include <map>
#include <string>
#include <vector>

namespace kfactor {

/// A game as the cells of a player's own log, by their columns' names.
using LogEntry = std::map<std::string, std::string>;

/// The player's games in the file, in the spelling that a player's own log reads back. Any damage
/// is an error, so that a copy is always whole; an export of the page is copied with its typos.
Result<std::vector<LogEntry>> to_own_log(const Request& request, const Document& document);

} // namespace kfactor
