#pragma once

#include "kfactor/jobs/pool.hpp"
#include "kfactor/report/view.hpp"
#include "report/json/writer.hpp"

// For a reply that holds these among other members.
namespace kfactor::detail {

void write_report(JsonWriter& json, const GameReport& report);
void write_report(JsonWriter& json, const EventReport& report);
void write_report(JsonWriter& json, const KReport& report);
void write_report(JsonWriter& json, const HistoryReport& report);
void write_report(JsonWriter& json, const TournamentReport& report);
void write_report(JsonWriter& json, const LadderReport& report);
void write_report(JsonWriter& json, const NormReport& report);
void write_report(JsonWriter& json, const FitReport& report);
void write_report(JsonWriter& json, const ReadReport& report);
void write_report(JsonWriter& json, const RecordedGame& game);

void write_notes(JsonWriter& json, const Notes& notes);
void write_view(JsonWriter& json, const View& view);

/// Part of a sentence: plain text, or the mention of an option.
struct Piece {
    std::string_view text;
    std::string_view option;
};

/// Plain text comes first, last and between any two mentions, even if it is empty.
std::vector<Piece> pieces_of(std::string_view text, const Mentions& mentions);

} // namespace kfactor::detail
