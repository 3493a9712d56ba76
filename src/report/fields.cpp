#include "report/fields.hpp"

#include "kfactor/report/display.hpp"
#include "systems/system.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace kfactor::detail {

Value number_value(std::optional<double> number) {
    return number ? Value(*number) : Value();
}

Value text_value(std::string_view text) {
    return text.empty() ? Value() : Value(std::string(text));
}

Fields fields_of(const GameRow& row) {
    const Game& game = row.game;
    return {
        {"round", text_value(game.round)},
        {"date", text_value(to_string(game.when))},
        {"event", text_value(game.event.name)},
        {"colour", text_value(to_string(game.colour))},
        {"opponent_name", text_value(game.against.name)},
        {"opponent", number_value(game.opponent)},
        {"opponent_rd", number_value(game.against.rd)},
        {"result", show_result(game)},
        {"score", game.status == Status::pending ? Value() : points(game.score)},
        {"expected", number_value(row.expected)},
        {"change", number_value(row.change)},
        {"counted", row.counted},
        {"note", text_value(row.note)},
        {"rating", number_value(row.rating)},
        {"new_rating", number_value(row.new_rating)},
        {"published_change", number_value(game.shown.change)},
        {"opponent_at_limit", game.against.at_limit},
        {"opponent_title", text_value(strongest_title(game.against.profile))},
        {"opponent_federation", text_value(game.against.profile.federation)},
    };
}

Fields fields_of(const Calculation& calculation) {
    const Totals& totals = calculation.totals;
    return {
        {"rating", number_value(calculation.before.rating)},
        {"k", number_value(calculation.k)},
        {"played", number_value(totals.played)},
        {"rated", number_value(totals.rated)},
        {"games_counted", number_value(totals.counted)},
        {"points", totals.points},
        {"score", totals.score},
        {"expected", number_value(totals.expected)},
        {"change", number_value(calculation.change)},
        {"new_rating", number_value(calculation.after.rating)},
        {"shown_rating", show_rating(*calculation.system, calculation.after)},
        {"provisional", calculation.system->provisional(calculation.after)},
        {"new_rd", number_value(calculation.after.rd)},
        {"new_volatility", number_value(calculation.after.volatility)},
        {"average_opponent", number_value(totals.average_opponent)},
        {"performance", number_value(totals.performance)},
    };
}

Fields fields_of(const Standing& standing) {
    Fields fields{{"name", standing.name}, {"id", text_value(standing.id)}};
    std::ranges::move(fields_of(static_cast<const Calculation&>(standing)),
                      std::back_inserter(fields));
    fields.push_back({"k_assumed", standing.k_assumed});
    fields.push_back({"published_rating", number_value(standing.published_rating)});
    return fields;
}

Fields profile_fields(const Standing& standing) {
    const Profile& profile = standing.profile;
    constexpr std::array sexes{"", "female", "male"};
    return {{"title", text_value(profile.title)},
            {"federation", text_value(profile.federation)},
            {"sex", text_value(sexes[std::to_underlying(profile.sex)])},
            {"birth_year", number_value(standing.before.birth_year)},
            {"rank", static_cast<double>(standing.rank)},
            {"rounds", number_value(standing.totals.rounds)},
            {"quick_rating", number_value(standing.quick_rating)},
            {"new_quick_rating", number_value(standing.new_quick_rating)},
            {"team", text_value(standing.team)},
            {"womens_title", text_value(standing.profile.womens_title)}};
}

std::vector<const Standing*> exported_players(const TournamentReport& report) {
    std::vector<const Standing*> players;
    players.reserve(report.players.size());
    for (std::size_t at = 0;
         at < (report.selection.empty() ? report.players.size() : report.listed.size()); ++at) {
        players.push_back(&report.players[report.selection.empty() ? at : report.listed[at]]);
    }
    return players;
}

Fields fields_of(const Rung& rung, const System& system) {
    return {
        {"rank", rung.rank > 0 ? Value(static_cast<double>(rung.rank)) : Value()},
        {"name", rung.name},
        {"shown_rating", show_rating(system, rung.new_rating)},
        {"provisional", rung.provisional},
        {"played", number_value(rung.wins + rung.draws + rung.losses)},
        {"wins", number_value(rung.wins)},
        {"draws", number_value(rung.draws)},
        {"losses", number_value(rung.losses)},
        {"peak", rung.peak},
        {"last_game", text_value(to_string(rung.last_game))},
        {"rating", rung.rating},
        {"change", rung.new_rating - rung.rating},
        {"new_rating", rung.new_rating},
        {"new_rd", number_value(rung.new_rd)},
        {"id", text_value(rung.id)},
    };
}

Fields listed_fields(const LadderReport& report, const Rung& rung) {
    Fields fields = fields_of(rung, *report.system);
    if (!report.system->about().display.ranked_by.empty()) {
        fields.push_back(
            {"standing", report.system->standing({.rating = rung.new_rating, .rd = rung.new_rd})});
    }
    if (report.week) {
        const auto place = static_cast<std::size_t>(&rung - report.players.data());
        const Progress& progress = report.week->progress[place];
        const std::span<const Career> careers = report.week->careers;
        fields.insert(
            fields.end(),
            {{"rating_then", number_value(progress.rating_then)},
             {"rank_then",
              progress.rank_then > 0 ? Value(static_cast<double>(progress.rank_then)) : Value()},
             {"change_since", number_value(progress.change)},
             {"played_since", number_value(progress.games_since)},
             {"form", place < careers.size() ? text_value(careers[place].form) : Value()}});
    }
    return fields;
}

Fields fields_of(const Forecast& forecast) {
    return {{"date", text_value(to_string(forecast.when))},
            {"white", forecast.white.name},
            {"black", forecast.black.name},
            {"expected", forecast.expected},
            {"white_rating", forecast.white.rating},
            {"black_rating", forecast.black.rating},
            {"white_win", forecast.white.win},
            {"white_draw", forecast.white.draw},
            {"white_loss", forecast.white.loss},
            {"black_win", forecast.black.win},
            {"black_draw", forecast.black.draw},
            {"black_loss", forecast.black.loss}};
}

Fields fields_of(const FittedPlayer& player) {
    return {{"rank", static_cast<double>(player.rank)},
            {"name", player.name},
            {"rating", player.rating},
            {"error", number_value(player.error)},
            {"superiority", number_value(player.superiority)},
            {"played", player.games},
            {"points", player.points},
            {"id", text_value(player.id)}};
}

Fields fields_of(const Rival& rival) {
    return {{"name", rival.name},
            {"wins", number_value(rival.wins)},
            {"draws", number_value(rival.draws)},
            {"losses", number_value(rival.losses)}};
}

Fields fields_of(const LadderGame& game, const LadderGame::Seat& seat) {
    return {{"date", text_value(to_string(game.when))},
            {"game", static_cast<double>(game.number)},
            {"player", text_value(seat.name)},
            {"team", number_value(seat.side)},
            {"place", number_value(seat.place)},
            {"expected", seat.expected},
            {"rating", seat.rating},
            {"new_rating", seat.new_rating},
            {"id", text_value(seat.id)}};
}

Fields fields_of(const NormCondition& condition) {
    return {{"article", condition.article},
            {"what", condition.what},
            {"found", condition.found},
            {"needed", condition.needed},
            {"met", condition.met}};
}

Fields fields_of(const Trial& trial) {
    return {{"k", trial.k},
            {"log_loss", trial.log_loss},
            {"brier", trial.brier},
            {"home", number_value(trial.home)},
            {"log_loss_at_home", number_value(trial.log_loss_at_home)}};
}

Fields fields_of(const LadderGame& game) {
    return {
        {"date", text_value(to_string(game.when))},
        {"white", text_value(game.white.name)},
        {"black", text_value(game.black.name)},
        {"result", points(game.white.score)}, // a spreadsheet would take "1-0" for a date
        {"expected", game.expected},
        {"white_rating", game.white.rating},
        {"black_rating", game.black.rating},
        {"white_new_rating", game.white.new_rating},
        {"black_new_rating", game.black.new_rating},
        {"white_id", text_value(game.white.id)},
        {"black_id", text_value(game.black.id)},
    };
}

Fields fields_of(const KReport& report) {
    return {
        {"system", text_value(report.system->about().name)},
        {"rating", number_value(report.rating)},
        {"k", report.k},
        {"reason", report.reason},
        {"assumptions", text_value(report.assumptions)},
    };
}

} // namespace kfactor::detail
