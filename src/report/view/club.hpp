#pragma once

#include "report/view/parts.hpp"
#include "report/view/tables.hpp"

// The sections of a ladder's view that have files of their own.
namespace kfactor::view::building {

Table rivals_table(std::span<const Rival> rivals);

using RungOrder = std::shared_ptr<const std::vector<const Rung*>>;

/// The columns that follow the rating in a week's list.
void add_movement(TableOf<Rung>& list, const RungOrder& rows);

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
