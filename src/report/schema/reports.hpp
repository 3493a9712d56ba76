#pragma once

#include "kfactor/jobs/pool.hpp"
#include "report/schema/keys.hpp"
#include "systems/system.hpp"

// The keys of every report and of its parts. docs/json.md says what they mean.
namespace kfactor::schema {

using namespace view::building;
using view::building::words; // and not the function that splits a text
using Kind = view::Column::Kind;

// common.cpp
Keys<Context> heading_keys(const System& system);
Keys<Notes> note_keys();
Keys<Findings> finding_keys();
Keys<FileFacts> origin_keys();
Keys<CoursePoint> point_keys();
std::vector<std::string> texts_of(const Notes& notes);
std::vector<std::string> warnings_of(const Notes& notes);

// player.cpp
Keys<Otherwise> otherwise_keys();
Keys<GameRow> game_row_keys();
Keys<Calculation> figure_keys();
Keys<Calculation> calculation_keys();

// event.cpp
Keys<Prospect> prospect_keys(const System& system);
Keys<Target> target_keys();
Keys<KRow> k_row_keys(const System& system);
Keys<EventReport> event_keys(const System& system);
Keys<GameReport> game_keys(const System& system);
Keys<GameReport> stakes_keys(const System& system);
Keys<KReport> k_keys();

// history.cpp
Keys<Period> period_keys(const System& system);
Keys<HistoryList> pool_keys();
Keys<Form> form_keys();
Keys<EarnedNorm> earned_norm_keys();
Keys<HistoryReport> history_keys(const System& system);

// norm.cpp
Keys<NormCondition> condition_keys();
Keys<NormDemand> demand_keys();
Keys<Norm> norm_keys();
Keys<NormReport> norm_report_keys();

// tournament.cpp
Keys<Standing> standing_keys();
Keys<TournamentReport> tournament_keys(const System& system);

/// For JSON and CSV: the file's order, unless the request asks for a listing.
std::vector<const Standing*> exported_players(const TournamentReport& report);
std::vector<const Standing*> players_at(const TournamentReport& report,
                                        std::span<const std::size_t> places);

// ladder.cpp
Keys<Rung> rung_keys(const System& system);
Keys<PlayerState> state_keys(const LadderReport& report);
Keys<WaitingPlayer> waiting_keys();
Keys<RecordedGame> recorded_game_keys();
Keys<Rival> rival_keys();
Keys<Upset> upset_keys(const System& system);
Keys<Forecast> forecast_keys(const System& system);
Keys<Trial> trial_keys();
Keys<Band> band_keys();
Keys<LadderReport> ladder_keys(const System& system, std::span<const Rung> players);
Keys<LadderGame> ladder_game_keys();

struct SeatInGame {
    const LadderGame& game;
    const LadderGame::Seat& seat;
};

Keys<SeatInGame> seat_keys();

// fit.cpp
Keys<FittedPlayer> fitted_keys();
Keys<UnfittedPlayer> unfitted_keys();
Keys<FitReport> fit_keys();

// read.cpp
Keys<ReadColumn> read_column_keys();
Keys<ReadWord> read_word_keys();
Keys<ReadReport> read_keys();

/// The games still to play, of an event or of a player in a tournament.
template <class Row>
Keys<Row> plan_keys(const System& system) {
    return {"Plan",
            {
                {"to_play", &Row::to_play},
                {"plan", &Row::plan, prospect_keys(system)},
                {"target", &Row::target, target_keys()},
                {"assumed_opponent", &Row::assumed_opponent},
            }};
}

} // namespace kfactor::schema
