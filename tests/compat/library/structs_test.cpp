// Every struct of release 1.0 with its members, and every header by its path.

#include "frozen_struct.hpp"

#include <kfactor/formats/document.hpp>
#include <kfactor/formats/editing.hpp>
#include <kfactor/formats/games.hpp>
#include <kfactor/formats/pgn.hpp>
#include <kfactor/formats/players.hpp>
#include <kfactor/jobs/calculation.hpp>
#include <kfactor/jobs/event.hpp>
#include <kfactor/jobs/game.hpp>
#include <kfactor/jobs/history.hpp>
#include <kfactor/jobs/k.hpp>
#include <kfactor/jobs/ladder.hpp>
#include <kfactor/jobs/options.hpp>
#include <kfactor/jobs/request.hpp>
#include <kfactor/jobs/tournament.hpp>
#include <kfactor/kfactor.hpp>
#include <kfactor/model/date.hpp>
#include <kfactor/model/error.hpp>
#include <kfactor/model/findings.hpp>
#include <kfactor/model/game.hpp>
#include <kfactor/model/notes.hpp>
#include <kfactor/model/numbers.hpp>
#include <kfactor/model/player.hpp>
#include <kfactor/model/tournament.hpp>
#include <kfactor/report/csv.hpp>
#include <kfactor/report/display.hpp>
#include <kfactor/report/json.hpp>
#include <kfactor/report/own_log.hpp>
#include <kfactor/systems/system.hpp>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace {

using namespace kfactor;
using std::optional;
using std::string;
using std::string_view;
using std::vector;
using Number = optional<double>;

TEST(Release1Structs, OfModel) {
    EXPECT_MEMBERS(Date, (year, int), (month, int), (day, int));
    EXPECT_MEMBERS(Moment, (date, Date), (second, int));
    EXPECT_MEMBERS(Error, (kind, Error::Kind), (place, string), (message, string), (remedy, string),
                   (option, string), (item, std::size_t));
    EXPECT_MEMBERS(Problem, (file, string), (line, std::size_t), (message, string),
                   (skipped, bool));
    EXPECT_MEMBERS(Timing, (named, optional<Speed>), (base, double), (increment, double));
    EXPECT_MEMBERS(Game, (opponent, Number), (score, Score), (status, Status), (colour, Colour),
                   (opponent_rd, Number), (opponent_at_limit, bool), (opponent_missing, bool),
                   (against_bot, bool), (opponent_name, string), (round, string), (when, Moment),
                   (timing, Timing), (variant, string), (event, string), (event_number, int),
                   (event_start, Date), (event_end, Date), (period, Date), (own_rating, Number),
                   (own_k, Number), (published_change, Number));
    EXPECT_MEMBERS(Note, (text, string), (warning, bool));
    EXPECT_MEMBERS(QualifyingGame, (period, Date), (opponent, int), (score, Score));
    EXPECT_MEMBERS(Player, (rating, Number), (k, Number), (floor, Number), (ceiling, Number),
                   (peak, Number), (games, optional<int>), (birth_year, optional<int>),
                   (rd, Number), (volatility, Number), (standard_rating, Number), (age, Number),
                   (fide_rating, Number), (cfc_rating, Number), (past, PastResults),
                   (last_rated, Moment), (qualifying, vector<QualifyingGame>), (floor_credit, int),
                   (had_first_event, bool), (delisted, bool));
    EXPECT_MEMBERS(PairResult, (white, Score), (black, Score), (status, Status));
    EXPECT_MEMBERS(Entrant, (name, string), (id, string), (player, Player),
                   (published_rating, Number));
    EXPECT_MEMBERS(Pairing, (white, int), (black, int), (result, PairResult), (colours_known, bool),
                   (when, Moment), (round, string));
    EXPECT_MEMBERS(Origin, (title, string), (start, Date), (timing, Timing), (system, string_view),
                   (dual_rated, bool), (notes, Notes), (findings, Findings));
    EXPECT_MEMBERS(Tournament, (origin, Origin), (entrants, vector<Entrant>),
                   (pairings, vector<Pairing>));
    EXPECT_MEMBERS(PlayerRecord, (origin, Origin), (name, string), (player, Player),
                   (unrated, bool), (ratings_after, bool), (games, vector<Game>),
                   (published_change, Number));
}

TEST(Release1Structs, OfSystems) {
    EXPECT_MEMBERS(Tuning, (tau, double), (c, double), (period_days, int), (dual_rated, bool),
                   (match, bool));
    EXPECT_MEMBERS(Context, (date, Date), (speed, Speed), (variant, string), (period, Date),
                   (tuning, Tuning), (explain, bool), (from_history, bool), (private_pool, bool),
                   (whole_section, bool));
    EXPECT_MEMBERS(Duel, (result, PairResult), (colours_known, bool), (when, Moment));
    EXPECT_MEMBERS(GameRow, (game, Game), (counted, bool), (expected, Number), (change, Number),
                   (note, string), (rating, Number), (new_rating, Number));
    EXPECT_MEMBERS(Detail, (key, string_view), (label, string_view),
                   (value, std::variant<double, string>), (decimals, int), (in_table, bool));
    EXPECT_MEMBERS(Rated, (before, Player), (after, Player), (rows, vector<GameRow>), (k, Number),
                   (change, Number), (details, vector<Detail>), (working, vector<string>),
                   (rules, vector<string>), (notes, Notes));
    EXPECT_MEMBERS(KChoice, (k, double), (reason, string), (assumptions, string));
    EXPECT_MEMBERS(Descriptor, (name, string_view), (title, string_view), (summary, string_view),
                   (inputs, vector<string_view>), (speeds, vector<Speed>), (batching, Batching),
                   (monthly, bool), (game_by_game, bool), (rates_pools, bool),
                   (provisional_mark, string_view), (compare_with, string_view),
                   (departure, string_view), (lowest_listed, double));
}

TEST(Release1Structs, OfFormats) {
    EXPECT_MEMBERS(Row, (line, std::size_t), (cells, vector<string>));
    EXPECT_MEMBERS(Shape, (kind, Shape::Kind), (separator, char));
    EXPECT_MEMBERS(Document, (name, string), (rows, Rows), (pasted, bool),
                   (pgn, optional<GameList>), (notes, Notes));
    EXPECT_MEMBERS(ResultChoice, (spelling, string), (label, string_view), (status, Status));
    EXPECT_MEMBERS(GameRecord, (line, std::size_t), (white, string_view), (black, string_view),
                   (sides_known, bool), (result, PairResult), (when, Moment),
                   (white_rating, Number), (black_rating, Number), (event, string_view),
                   (site, string_view), (round, string_view), (time_control, string_view),
                   (variant, string_view), (white_id, string_view), (black_id, string_view),
                   (white_change, string_view), (black_change, string_view),
                   (white_uscf, string_view), (black_uscf, string_view), (white_is_bot, bool),
                   (black_is_bot, bool));
    EXPECT_MEMBERS(ListedPlayer::OnList, (rating, Number), (k, Number));
    EXPECT_MEMBERS(ListedPlayer, (id, string), (name, string), (player, Player),
                   (states_rating, bool), (lists, optional<std::array<ListedPlayer::OnList, 3>>),
                   (aliases, vector<string>));
    EXPECT_MEMBERS(Roster, (name, string), (players, vector<ListedPlayer>), (findings, Findings));
}

TEST(Release1Structs, OfJobs) {
    EXPECT_MEMBERS(Totals, (played, int), (rated, int), (counted, int), (points, double),
                   (score, double), (expected, Number), (average_opponent, Number),
                   (performance, Number));
    EXPECT_MEMBERS(Source, (title, string), (player, string), (birth_year, optional<int>),
                   (stated_k, Number), (published_change, Number), (findings, Findings));
    EXPECT_BASE_AND_MEMBERS(Calculation, Rated, (system, const System*), (context, Context),
                            (totals, Totals));
    EXPECT_MEMBERS(Comparison, (system, const System*), (change, Number), (new_rating, Number),
                   (reason, string));
    EXPECT_MEMBERS(Prospect, (score, double), (change, Number), (new_rating, Number));
    EXPECT_MEMBERS(Target, (rating, double), (score, Number), (verdict, string));
    EXPECT_BASE_AND_MEMBERS(EventReport, Calculation, (comparison, optional<Comparison>),
                            (to_play, int), (plan, vector<Prospect>), (target, optional<Target>),
                            (source, optional<Source>));
    EXPECT_MEMBERS(KRow, (k, double), (change, double), (new_rating, double));
    EXPECT_BASE_AND_MEMBERS(GameOutcome, EventReport, (k_table, vector<KRow>));
    EXPECT_MEMBERS(GameReport, (actual, optional<GameOutcome>), (win, GameOutcome),
                   (draw, GameOutcome), (loss, GameOutcome));
    EXPECT_MEMBERS(Stakes, (opponent, double), (win, double), (draw, double), (loss, double));
    EXPECT_MEMBERS(Period, (label, string), (rating, Number), (k, Number), (counted, int),
                   (score, double), (change, Number), (new_rating, Number));
    EXPECT_MEMBERS(CoursePoint, (when, Moment), (rating, double));
    EXPECT_MEMBERS(Form, (label, string), (games, int), (score, double), (expected, double));
    EXPECT_MEMBERS(Trend, (course, vector<CoursePoint>), (peak, optional<CoursePoint>),
                   (recent, vector<Form>), (by_strength, vector<Form>));
    EXPECT_MEMBERS(Pool, (speed, Speed), (variant, string), (played, int));
    EXPECT_BASE_AND_MEMBERS(HistoryReport, Calculation, (source, Source), (periods, vector<Period>),
                            (trend, Trend), (pools, vector<Pool>));
    EXPECT_BASE_AND_MEMBERS(KReport, KChoice, (system, const System*), (rating, Number));
    EXPECT_MEMBERS(Rung, (rank, std::size_t), (name, string), (rating, double),
                   (new_rating, double), (peak, double), (new_rd, Number), (wins, int),
                   (draws, int), (losses, int), (last_game, Date), (provisional, bool));
    EXPECT_MEMBERS(Course, (rung, Rung), (rows, vector<GameRow>));
    EXPECT_MEMBERS(Trial, (k, double), (log_loss, double), (brier, double));
    EXPECT_MEMBERS(LadderReport, (system, const System*), (context, Context), (k, Number),
                   (played, std::size_t), (pool_size, std::size_t), (players, vector<Rung>),
                   (courses, vector<Course>), (trials, vector<Trial>), (best_k, Number),
                   (findings, Findings), (notes, Notes));
    EXPECT_MEMBERS(LadderGame::Side, (name, string_view), (score, Score), (rating, double),
                   (new_rating, double));
    EXPECT_MEMBERS(LadderGame, (when, Moment), (white, LadderGame::Side), (black, LadderGame::Side),
                   (expected, double));
    EXPECT_MEMBERS(Option, (name, string_view), (kind, Option::Kind), (label, string_view),
                   (help, string), (commands, vector<string_view>), (choices, vector<string>));
    EXPECT_MEMBERS(Request, (today, Date), (system, const System*), (date, optional<Date>),
                   (speed, optional<Speed>), (tuning, Tuning), (player, Player), (unrated, bool),
                   (games, vector<Game>), (sequential, bool), (target, Number),
                   (date_order, optional<DateOrder>), (columns, string), (player_name, string),
                   (event_name, string), (variant, string), (strict, bool), (start, Number),
                   (new_k, Number), (new_games, int), (file_order, bool), (since, optional<Date>),
                   (until, optional<Date>), (aliases, vector<std::pair<string, string>>),
                   (top, optional<int>), (min_games, int), (tune, bool), (given, vector<string>));
    EXPECT_BASE_AND_MEMBERS(Standing, Calculation, (name, string), (id, string), (k_assumed, bool),
                            (published_rating, Number));
    EXPECT_MEMBERS(TournamentReport, (system, const System*), (context, Context), (title, string),
                   (played, int), (rated, int), (players, vector<Standing>),
                   (chosen, optional<std::size_t>), (findings, Findings), (notes, Notes));
}

} // namespace
