#include "report/schema/reports.hpp"

namespace kfactor::schema {
namespace {

Keys<MatchResult> match_keys() {
    return {"Match",
            {
                {"name", &MatchResult::name},
                {"opponent", &MatchResult::opponent},
                {"wins", &MatchResult::wins},
                {"draws", &MatchResult::draws},
                {"losses", &MatchResult::losses},
                {"difference", &MatchResult::difference},
                {"error", &MatchResult::error},
                {"low", &MatchResult::low},
                {"high", &MatchResult::high},
                {"superiority", &MatchResult::superiority},
                {"normalised_elo", &MatchResult::normalised_elo},
                {"pairs", &MatchResult::pairs},
            }};
}

} // namespace

Keys<FittedPlayer> fitted_keys() {
    return {
        "FittedPlayer",
        {
            {"rank", &FittedPlayer::rank, {"Rank", Kind::ordinal}},
            {"name", &FittedPlayer::name, {"Name", Kind::name}},
            {"rating", &FittedPlayer::rating, {"Rating", Kind::outcome, as_fixed(1)}},
            {"error", &FittedPlayer::error},
            {"superiority", &FittedPlayer::superiority, {"Above next", Kind::number, chance}},
            {"played", &FittedPlayer::games, {.heading = "Games", .minor = true, .spare = true}},
            {"points",
             &FittedPlayer::points,
             {.heading = "Points", .format = as_points(), .minor = true, .spare = true}},
            {"id", or_null(&FittedPlayer::id)},
        }};
}

Keys<UnfittedPlayer> unfitted_keys() {
    return {"UnfittedPlayer",
            {
                {"name", &UnfittedPlayer::name, {"Name", Kind::name}},
                {"id", or_null(&UnfittedPlayer::id)},
                {"reason", &UnfittedPlayer::reason, {"Reason", Kind::text}},
            }};
}

Keys<FitReport> fit_keys() {
    return {"FitReport",
            {
                {"played", &FitReport::played},
                {"rated", &FitReport::rated},
                {"pool_size", &FitReport::pool_size},
                {"anchor", or_null(&FitReport::anchor)},
                {"start", &FitReport::start},
                {"prior", &FitReport::prior},
                {"home", &FitReport::home},
                {"home_error", &FitReport::home_error},
                {"approximate", [](auto& /*report*/) { return false; }}, // the manual promises it
                {"paired", &FitReport::paired},
                {"unfitted_count", &FitReport::unfitted_count},
                {"match", &FitReport::match, match_keys()},
                {keys_of, &FitReport::findings, finding_keys()},
                {keys_of, &FitReport::notes, note_keys()},
                {"unfitted", &FitReport::unfitted, unfitted_keys()},
                Key<FitReport>("players", &FitReport::players, fitted_keys()).one_a_line(),
            }};
}

} // namespace kfactor::schema
