#include "report/display.hpp"
#include "report/schema/reports.hpp"

namespace kfactor::schema {
namespace {

Keys<Trend> trend_keys() {
    return {"",
            {
                {"peak", &Trend::peak, point_keys()},
                {"course", &Trend::course, point_keys()},
                {"recent", &Trend::recent, form_keys()},
                {"by_strength", &Trend::by_strength, form_keys()},
            }};
}

Keys<Pool> pool_keys() {
    return {"Pool",
            {
                {"speed", [](auto& pool) { return to_string(pool.speed); }},
                {"variant", or_null(&Pool::variant)},
                {"played", &Pool::played},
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
                {keys_of, &HistoryReport::trend, trend_keys()},
                {"pools", &HistoryReport::pools, pool_keys()},
                {"titles", &HistoryReport::titles, title_keys()},
                {keys_of, calculation_keys()},
                {"games", &HistoryReport::rows, game_row_keys()},
            }};
}

} // namespace kfactor::schema
