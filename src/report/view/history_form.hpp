#pragma once

#include "kfactor/report/view.hpp"

namespace kfactor::view::building {

/// What a player can learn from a list's games, with at most so many openings and events.
std::vector<Section> form_sections(const HistoryList& list, std::size_t most);

} // namespace kfactor::view::building
