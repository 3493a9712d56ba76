#include "formats/values/typed_lists.hpp"
#include "report/display.hpp"
#include "report/schema/reports.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kfactor::schema {
namespace {

/// "Ann (1516)".
view::Cell name_and_rating(const System& system, std::string_view name, double strength) {
    return words(fmt::format("{} ({})", name, show_rating(system, strength)));
}

view::Cell climb_cell(const Rung& rung) {
    const std::size_t then = rung.progress->place_then;
    if (rung.progress->rank_then == 0) {
        return words("new");
    }
    if (then == 0 || rung.place == 0) {
        return words(rung.place == 0 ? "" : "in");
    }
    const double climb = static_cast<double>(then) - static_cast<double>(rung.place);
    return climb == 0
               ? view::Cell()
               : view::Cell{fmt::format("{}{}", climb > 0 ? "▲" : "▼", std::abs(climb)), climb};
}

/// Of a rung that has `progress`.
Keys<Rung> progress_keys(const System& system) {
    const auto gain = [decimals = system.about().scale.decimals](const Rung& rung) {
        const ChangeSince& since = *rung.progress;
        return since.change == 0 && since.games_since == 0 ? view::Cell()
                                                           : change(since.change, decimals);
    };
    const auto form = [](const Rung& rung) {
        return rung.progress->career ? or_null(rung.progress->career->form) : std::nullopt;
    };
    return {"",
            {
                {"rating_then",
                 [](auto& rung) { return rung.progress->rating_then; },
                 {"Then", Kind::number, as_rating(system)}},
                {"rank_then",
                 [](auto& rung) { return or_null(rung.progress->rank_then); },
                 {"Move", Kind::change},
                 climb_cell},
                {"change_since",
                 [](auto& rung) { return rung.progress->change; },
                 {system.about().display.ranked_by.empty() ? "Change" : "μ change", Kind::change},
                 gain},
                {"played_since", [](auto& rung) { return rung.progress->games_since; }, {"Games"}},
                {"form", form, {"Form"}},
            }};
}

Keys<Rival> tally_keys() {
    return {"Tally",
            {
                {"wins", &Rival::wins, {"Won"}},
                {"draws", &Rival::draws, {"Drawn"}},
                {"losses", &Rival::losses, {"Lost"}},
            }};
}

Keys<Course> course_keys(const System& system) {
    return {"Course",
            {
                {keys_of, &Course::rung, rung_keys(system)},
                {"course", [](auto& course) { return points_of(course); }, point_keys()},
                {"games", &Course::rows, game_row_keys()},
                {"rivals", &Course::rivals, rival_keys()},
            }};
}

Keys<Week> week_keys(const System& system, std::span<const Rung> players) {
    const auto movers = [players](const Week& week) {
        std::vector<std::string_view> names;
        names.reserve(week.movers.size());
        for (const std::size_t place : week.movers) {
            names.emplace_back(players[place].name);
        }
        return names;
    };
    return {"Week",
            {
                {"since", [](auto& week) { return to_string(week.since); }},
                {"played", &Week::played},
                {"movers", movers},
                {"upsets", &Week::upsets, upset_keys(system)},
            }};
}

Keys<HeadToHead> head_to_head_keys(const System& system) {
    return {"HeadToHead",
            {
                {keys_of, &HeadToHead::record, tally_keys()},
                {"next", &HeadToHead::next, forecast_keys(system)},
            }};
}

Keys<Validation> validation_keys() {
    return {"Validation",
            {
                {"tuned_on", &Validation::tuned_on},
                {"tested_on", &Validation::tested_on},
                {"k", &Validation::k},
                {"home", &Validation::home},
                {"log_loss", &Validation::log_loss},
                {"brier", &Validation::brier},
                {"untuned_log_loss", &Validation::untuned_log_loss},
                {"untuned_brier", &Validation::untuned_brier},
                {"calibration", &Validation::calibration, band_keys()},
            }};
}

} // namespace

Keys<Rung> rung_keys(const System& system) {
    const std::string_view ranked_by = system.about().display.ranked_by;
    const bool by_standing = !ranked_by.empty();
    const auto standing = [&system](const Rung& rung) {
        return system.standing({.rating = rung.new_rating, .rd = rung.new_rd});
    };
    const auto rated = [&system](const Rung& rung) {
        return marked(rating(system, rung.new_rating), rung.provisional, "?");
    };
    const auto place = [](const Rung& rung) {
        if (rung.place == 0) {
            return words(rung.idle ? "idle" : "–");
        }
        return view::Cell{std::to_string(rung.place), static_cast<double>(rung.place)};
    };
    return {
        "Rung",
        {
            {"rank", or_null(&Rung::rank), {"Rank", Kind::ordinal}, place},
            {"name", &Rung::name, {"Name", Kind::name}},
            {"shown_rating",
             [&system](auto& rung) { return show_rating(system, rung.new_rating); }},
            {"provisional", &Rung::provisional},
            {"played", [](auto& rung) { return rung.wins + rung.draws + rung.losses; }, {"Games"}},
            {"wins", &Rung::wins, {.heading = "Won", .minor = true}},
            {"draws", &Rung::draws, {.heading = "Drawn", .minor = true}},
            {"losses", &Rung::losses, {.heading = "Lost", .minor = true}},
            {"peak",
             &Rung::peak,
             {.heading = "Peak", .format = as_rating(system), .minor = true, .spare = by_standing}},
            {"last_game",
             &Rung::last_game,
             {.heading = "Last game", .kind = Kind::date, .minor = true}},
            {"rating", &Rung::rating},
            {"change", [](auto& rung) { return rung.new_rating - rung.rating; }},
            {"new_rating",
             &Rung::new_rating,
             {"Rating", by_standing ? Kind::number : Kind::outcome},
             rated},
            {"new_rd",
             &Rung::new_rd,
             {"RD", Kind::number, as_fixed(system.about().scale.decimals)}},
            {"id", or_null(&Rung::id)},
            Key<Rung>("standing", standing, {ranked_by, Kind::outcome, as_rating(system)})
                .only_if([by_standing](auto& /*rung*/) { return by_standing; }),
            {keys_of, [](auto& rung) { return rung.progress ? &rung : nullptr; },
             progress_keys(system)},
        }};
}

// formats/lists/saved_list.cpp and players.cpp read these back.
Keys<PlayerState> state_keys(const LadderReport& report) {
    // With its time and zone even at midnight, so that a spreadsheet leaves it as it is.
    const auto last_rated = [](const PlayerState& state) {
        const std::string text = to_string(state.last_rated);
        return or_null(text.size() == std::string_view("2026-03-14").size() ? text + "T00:00:00Z"
                                                                            : text);
    };
    const auto seasons = [&report](const PlayerState& state) {
        return or_null(detail::joined_by_bars(std::span(report.seasons).first(state.seasons)));
    };
    return {
        "",
        {
            {"games", &PlayerState::games},
            {"k", &PlayerState::k},
            {"floor", &PlayerState::floor},
            {"birth_year", &PlayerState::birth_year},
            {"volatility", &PlayerState::volatility},
            {"last_rated", last_rated},
            {"last_rd", &PlayerState::last_rd},
            {"seasons", seasons},
            {"aliases", [](auto& state) { return or_null(detail::joined_by_bars(state.aliases)); }},
            {"system", [&report](auto& /*state*/) { return report.system->about().name; }},
            {"pool_size", [&report](auto& /*state*/) { return report.pool_size; }},
        }};
}

Keys<WaitingPlayer> waiting_keys() {
    return {"",
            {
                {"name", &WaitingPlayer::name},
                {"played", [](auto& /*player*/) { return 0; }},
                {"new_rating", &WaitingPlayer::rating},
                {"new_rd", &WaitingPlayer::rd},
                {"id", or_null(&WaitingPlayer::id)},
            }};
}

Keys<RecordedGame> recorded_game_keys() {
    const Keys<PlayerChange> change_keys{
        "PlayerChange",
        {
            {"name", &PlayerChange::name},
            {"expected", &PlayerChange::expected},
            {"rating", &PlayerChange::rating},
            {"change", [](auto& player) { return player.new_rating - player.rating; }},
            {"new_rating", &PlayerChange::new_rating},
            {"new_rd", &PlayerChange::new_rd},
            {"provisional", &PlayerChange::provisional},
        }};
    return {"RecordedGame", {{"players", &RecordedGame::players, change_keys}}};
}

Keys<Rival> rival_keys() {
    return {"Rival", {{"name", &Rival::name, {"Against", Kind::name}}, {keys_of, tally_keys()}}};
}

Keys<Upset> upset_keys(const System& system) {
    const auto winner = [&system](const Upset& upset) {
        return name_and_rating(system, upset.winner, upset.winners_rating);
    };
    const auto loser = [&system](const Upset& upset) {
        return name_and_rating(system, upset.loser, upset.losers_rating);
    };
    return {"Upset",
            {
                {"date",
                 &Upset::date,
                 {.heading = "Date", .kind = Kind::date, .minor = true, .spare = true}},
                {"winner", &Upset::winner, {"Winner", Kind::text}, winner},
                {"loser", &Upset::loser, {"Loser", Kind::text}, loser},
                {"winner_rating", &Upset::winners_rating},
                {"loser_rating", &Upset::losers_rating},
                {"expected", &Upset::expected, {"Expected", Kind::number, as_percent()}},
            }};
}

Keys<Forecast> forecast_keys(const System& system) {
    const auto white = [&system](const Forecast& game) {
        return name_and_rating(system, game.white.name, game.white.rating);
    };
    const auto black = [&system](const Forecast& game) {
        return name_and_rating(system, game.black.name, game.black.rating);
    };
    return {"Forecast",
            {
                {"date",
                 &Forecast::when,
                 {.heading = "Date", .kind = Kind::date, .minor = true, .spare = true}},
                {"white",
                 [](auto& game) { return game.white.name; },
                 {"First side", Kind::text},
                 white},
                {"black",
                 [](auto& game) { return game.black.name; },
                 {"Second side", Kind::text},
                 black},
                {"expected", &Forecast::expected, {"Expected", Kind::outcome, as_percent()}},
                {"white_rating", [](auto& game) { return game.white.rating; }},
                {"black_rating", [](auto& game) { return game.black.rating; }},
                {"white_win", [](auto& game) { return game.white.win; }},
                {"white_draw", [](auto& game) { return game.white.draw; }},
                {"white_loss", [](auto& game) { return game.white.loss; }},
                {"black_win", [](auto& game) { return game.black.win; }},
                {"black_draw", [](auto& game) { return game.black.draw; }},
                {"black_loss", [](auto& game) { return game.black.loss; }},
            }};
}

Keys<Trial> trial_keys() {
    return {"Trial",
            {
                {"k", &Trial::k, {"K", Kind::ordinal}},
                {"log_loss", &Trial::log_loss, {"Log loss", Kind::number, as_fixed(5)}},
                {"brier", &Trial::brier, {"Brier score", Kind::number, as_fixed(5)}},
                {"home", &Trial::home, {"Best home"}},
                {"log_loss_at_home",
                 &Trial::log_loss_at_home,
                 {"Log loss with it", Kind::number, as_fixed(5)}},
            }};
}

Keys<Band> band_keys() {
    const auto range = [](const Band& band) {
        return words(fmt::format("{:.0f} to {}", 100 * band.from, percent(band.to).text));
    };
    return {"Band",
            {
                {"from", &Band::from, {"Favourite's chance", Kind::text}, range},
                {"to", &Band::to},
                {"games", &Band::games, {"Games", Kind::number, whole}},
                {"expected", &Band::expected, {"Expected", Kind::number, as_percent()}},
                {"scored", &Band::scored, {"Scored", Kind::outcome, as_percent()}},
            }};
}

Keys<LadderReport> ladder_keys(const System& system, std::span<const Rung> players) {
    const auto pairings = [](const LadderReport& report) {
        return report.suggestion.value_or(Suggestion()).games;
    };
    const auto sits_out = [](const LadderReport& report) {
        return or_null(report.suggestion.value_or(Suggestion()).sits_out);
    };
    return {
        "LadderReport",
        {
            {keys_of, &LadderReport::context, heading_keys(system)},
            {"k", &LadderReport::k},
            {"played", &LadderReport::played},
            {"rated", &LadderReport::played},
            {"pool_size", &LadderReport::pool_size},
            {"best_k", &LadderReport::best_k},
            {"best_home", &LadderReport::best_home},
            {keys_of, &LadderReport::findings, finding_keys()},
            {keys_of, &LadderReport::notes, note_keys()},
            {"trials", &LadderReport::trials, trial_keys()},
            {"settings", &LadderReport::settings},
            {"validation", &LadderReport::validation, validation_keys()},
            {"week", &LadderReport::week, week_keys(system, players)},
            {"forecasts", &LadderReport::forecasts, forecast_keys(system)},
            {"head_to_head", &LadderReport::head_to_head, head_to_head_keys(system)},
            {"pairings", pairings, forecast_keys(system)},
            {"sits_out", sits_out},
            {"courses", &LadderReport::courses, course_keys(system)},
            Key<LadderReport>("players", &LadderReport::players, rung_keys(system)).one_a_line(),
        }};
}

Keys<LadderGame> ladder_game_keys() {
    return {"",
            {
                {"date", &LadderGame::when},
                {"white", [](auto& game) { return or_null(game.white.name); }},
                {"black", [](auto& game) { return or_null(game.black.name); }},
                // A spreadsheet would take "1-0" for a date.
                {"result", [](auto& game) { return points(game.white.score); }},
                {"expected", &LadderGame::expected},
                {"white_rating", [](auto& game) { return game.white.rating; }},
                {"black_rating", [](auto& game) { return game.black.rating; }},
                {"white_new_rating", [](auto& game) { return game.white.new_rating; }},
                {"black_new_rating", [](auto& game) { return game.black.new_rating; }},
                {"white_id", [](auto& game) { return or_null(game.white.id); }},
                {"black_id", [](auto& game) { return or_null(game.black.id); }},
            }};
}

Keys<SeatInGame> seat_keys() {
    return {"",
            {
                {"date", [](auto& row) { return row.game.when; }},
                {"game", [](auto& row) { return row.game.number; }},
                {"player", [](auto& row) { return or_null(row.seat.name); }},
                {"team", [](auto& row) { return row.seat.side; }},
                {"place", [](auto& row) { return row.seat.place; }},
                {"expected", [](auto& row) { return row.seat.expected; }},
                {"rating", [](auto& row) { return row.seat.rating; }},
                {"new_rating", [](auto& row) { return row.seat.new_rating; }},
                {"id", [](auto& row) { return or_null(row.seat.id); }},
            }};
}

} // namespace kfactor::schema
