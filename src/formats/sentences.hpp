#pragma once

#include "kfactor/formats/games.hpp"

#include <string>

// A game in words, so that a user can see at a glance whether a file is read rightly.
namespace kfactor::detail {

/// "Ann beat Bob on 2026-03-01."
std::string sentence_of(const GameRecord& game);

/// "A win against Bob (1800) on 2026-03-01."
std::string sentence_of(const Game& game);

} // namespace kfactor::detail
