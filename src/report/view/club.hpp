#pragma once

#include "report/view/parts.hpp"

// The sections of a ladder's view that have files of their own.
namespace kfactor::view::building {

/// "64%".
Table rivals_table(std::span<const Rival> rivals);

/// Turns the columns of the plain list into those of the week's.
void add_movement(Table& list, const LadderReport& report);

/// The movers and the upsets.
std::vector<Section> week_sections(const LadderReport& report);

/// A linked section for each player with a career.
std::vector<Section> career_sections(const LadderReport& report);

std::string anchor_of(const LadderReport& report, std::size_t place);

Section fixtures_section(const LadderReport& report);
Section suggestion_section(const LadderReport& report);
Section head_to_head_section(const LadderReport& report);

/// The trials, and the test on later games.
std::vector<Section> tuning_sections(const LadderReport& report);

} // namespace kfactor::view::building
