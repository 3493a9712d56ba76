#include "report/display.hpp"
#include "report/schema/reports.hpp"
#include "systems/system.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace kfactor::schema {
namespace {

Keys<Outcomes> outcome_keys() {
    return {"",
            {
                {"wins", &Outcomes::wins},
                {"draws", &Outcomes::draws},
                {"losses", &Outcomes::losses},
                {"longest_win_streak", &Outcomes::longest_win_streak},
                {"longest_unbeaten_streak", &Outcomes::longest_unbeaten_streak},
                {"longest_losing_streak", &Outcomes::longest_losing_streak},
                {"streak", &Outcomes::streak},
            }};
}

Keys<Trend> trend_keys() {
    return {"Trend",
            {
                {"peak", &Trend::peak, point_keys()},
                {keys_of, &Trend::outcomes, outcome_keys()},
                {"recent", &Trend::recent, form_keys()},
                {"by_strength", &Trend::by_strength, form_keys()},
                {"by_colour", &Trend::by_colour, form_keys()},
                {"by_opening", &Trend::by_opening, form_keys()},
                {"by_event", &Trend::by_event, form_keys()},
                {"best_wins", &Trend::best_wins, game_row_keys()},
            }};
}

std::optional<std::string> earlier_games(const Player& player) {
    std::string list;
    for (const QualifyingGame& game : player.qualifying) {
        list += fmt::format("{}{}:{}", list.empty() ? "" : ",", game.opponent, points(game.score));
    }
    return or_null(list.empty() && !player.rating && player.had_first_event ? "none" : list);
}

/// As the options of `event`.
Keys<Player> next_event_keys(const System& system) {
    const auto rating = [&system](const Player& player) {
        return player.rating ? std::optional(system.published(*player.rating)) : std::nullopt;
    };
    const auto past = [](const Player& player) {
        constexpr std::array names{"", "won", "lost"};
        return or_null(names[std::to_underlying(player.past)]);
    };
    return {"NextEvent",
            {
                {"rating", rating},
                {"k", &Player::k},
                {"games", &Player::games},
                {"peak", &Player::peak},
                {"birth_year", &Player::birth_year},
                {"rd", &Player::rd},
                {"volatility", &Player::volatility},
                {"index", &Player::index},
                {"past", past},
                {"earlier_games", earlier_games},
            }};
}

Keys<KOutlook> k_outlook_keys() {
    return {"KOutlook",
            {{"k", &KOutlook::k}, {"next_k", &KOutlook::next_k}, {"reason", &KOutlook::reason}}};
}

Keys<Distance> distance_keys() {
    return {"Distance",
            {
                {"rating", &Distance::rating},
                {"points", &Distance::points},
                {"net_wins", &Distance::net_wins},
                {"opponent", &Distance::opponent},
            }};
}

Keys<TitleProgress> title_keys() {
    return {"TitleProgress",
            {
                {"title", [](auto& way) { return to_string(way.title); }},
                {"games", &TitleProgress::games},
                {"rating_needed", &TitleProgress::rating_needed},
                {"rating_reached", &TitleProgress::rating_reached},
                {"norms", &TitleProgress::norms, earned_norm_keys()},
            }};
}

} // namespace

Keys<HistoryList> pool_keys() {
    return {"HistoryList",
            {
                {"name", or_null(&HistoryList::name), {"Player", Kind::name}},
                {"list", &HistoryList::title, {"List", Kind::text}},
                {"system", [](auto& pool) { return pool.system->about().name; }},
                {"speed", [](auto& pool) { return to_string(pool.context.speed); }},
                {"variant", [](auto& pool) { return or_null(pool.context.variant); }},
                {"played", [](auto& pool) { return pool.totals.played; }, {"Games"}},
                {"rating", [](auto& pool) { return pool.before.rating; }},
                {"change", &HistoryList::change},
                {"new_rating", [](auto& pool) { return pool.after.rating; }},
                {"followed", &HistoryList::followed},
                {"estimated", &HistoryList::estimated},
                {"caveat", or_null(&HistoryList::caveat)},
                {"otherwise", &HistoryList::otherwise, otherwise_keys()},
                {keys_of, &HistoryList::trend, trend_keys()},
            }};
}

Keys<Period> period_keys(const System& system) {
    return {
        "Period",
        {
            {"period", &Period::label, {"Period", Kind::text}},
            {"rating",
             &Period::rating,
             {.heading = "Rating", .format = as_rating(system), .minor = true}},
            {"k", &Period::k, {"K"}},
            {"games_counted", &Period::counted},
            {"score",
             &Period::score,
             {"Score"},
             [](auto& row) { return score(row.score, row.counted); }},
            {"change", &Period::change, {"Change", Kind::change, as_change()}},
            {"new_rating", &Period::new_rating, {"New rating", Kind::outcome, as_rating(system)}},
            {"shown_rating", [&system](auto& row) { return show_rating(system, row.new_rating); }},
        }};
}

Keys<Form> form_keys() {
    return {"Form",
            {
                {"label", &Form::label, {"Form", Kind::text}},
                {"games_counted", &Form::games},
                {"score",
                 &Form::score,
                 {"Score"},
                 [](auto& row) { return score(row.score, row.games); }},
                {"expected", &Form::expected, {"Expected", Kind::number, as_fixed()}},
                {"beyond_chance", &Form::beyond_chance},
            }};
}

Keys<EarnedNorm> earned_norm_keys() {
    return {"EarnedNorm",
            {
                {"date", &EarnedNorm::date, {.heading = "Date", .kind = Kind::date, .minor = true}},
                {"event", or_null(&EarnedNorm::event), {"Event", Kind::name}},
                {keys_of, &EarnedNorm::norm, norm_keys()},
            }};
}

Keys<HistoryReport> history_keys(const System& system) {
    return {"HistoryReport",
            {
                {keys_of, &HistoryReport::context, heading_keys(system)},
                {keys_of, &HistoryReport::source, origin_keys()},
                {"periods", &HistoryReport::periods, period_keys(system)},
                {"course", [](auto& report) -> auto& { return report.trend.course; }, point_keys()},
                {keys_of, &HistoryReport::trend, trend_keys()},
                {"followed", &HistoryReport::followed},
                {"estimated", &HistoryReport::estimated},
                {"k_outlook", &HistoryReport::k_outlook, k_outlook_keys()},
                {"next_event", &HistoryReport::next, next_event_keys(system)},
                {"target", &HistoryReport::target, distance_keys()},
                {"pools", &HistoryReport::pools, pool_keys()},
                {"titles", &HistoryReport::titles, title_keys()},
                {keys_of, calculation_keys()},
                {"games", &HistoryReport::rows, game_row_keys()},
            }};
}

} // namespace kfactor::schema
