#pragma once

#include <kfactor/kfactor.hpp>

#include <optional>
#include <string>

// What the text of several reports has in common.
namespace kfactor::cli {

/// With two decimals, or empty.
std::string fixed(std::optional<double> value);

/// With a sign and two decimals, or empty.
std::string signed_change(std::optional<double> change);

/// The blocks that are not empty, with a blank line between them.
std::string blocks(std::initializer_list<std::string> parts);

/// "FIDE standard, K 20".
std::string circumstances(const Calculation& calculation);

/// The new rating, with the system below it.
std::string answer(const Calculation& calculation);

/// A line per game and their total.
std::string games_table(const Calculation& calculation);

/// A line per game with its date, for games over months.
std::string dated_games_table(const System& system, std::span<const GameRow> rows);

/// Whose games they are and in which event, as far as that is known.
std::string byline(const std::string& player, const std::string& title);

/// The counts of games left out, by reason.
std::string left_out(const Findings& findings);

/// Score, average opponent, performance and the system's own figures.
std::string summary(const Calculation& calculation);

/// The system's own figures.
std::string details(const Calculation& calculation);

/// What the other system would make of the same games.
std::string comparison_line(const EventReport& report);

/// The notes that are not warnings.
std::string explanations(const Notes& notes);

} // namespace kfactor::cli
