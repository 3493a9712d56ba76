#pragma once

#include <kfactor/kfactor.hpp>

#include <string>

// Each report as text: the answer first, then the working, then the notes.
namespace kfactor::cli {

std::string to_text(const GameReport& report);
std::string to_text(const EventReport& report);
std::string to_text(const KReport& report);
std::string to_text(const HistoryReport& report);
std::string to_text(const TournamentReport& report);
std::string to_text(const LadderReport& report);

} // namespace kfactor::cli
