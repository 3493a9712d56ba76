// The keys of `event`, `game` and `k`.

#include "report/display.hpp"
#include "report/schema/reports.hpp"

namespace kfactor::schema {
namespace {

Keys<Comparison> comparison_keys() {
    return {"Comparison",
            {
                {"system", [](auto& other) { return other.system->about().name; }},
                {"change", &Comparison::change},
                {"new_rating", &Comparison::new_rating},
                {"shown_rating",
                 [](auto& other) { return show_rating(*other.system, other.new_rating); }},
                {"system_title", [](auto& other) { return other.system->about().title; }},
                {"reason", &Comparison::reason},
            }};
}

Keys<GameOutcome> outcome_keys(const System& system) {
    return {"Outcome",
            {
                {keys_of, event_keys(system)},
                {"working", &GameOutcome::working},
                {"k_table", &GameOutcome::k_table, k_row_keys(system)},
            }};
}

Keys<GameReport> outcomes_keys(const Keys<GameOutcome>& outcome) {
    return {"Outcomes",
            {
                {"win", &GameReport::win, outcome},
                {"draw", &GameReport::draw, outcome},
                {"loss", &GameReport::loss, outcome},
            }};
}

} // namespace

Keys<Prospect> prospect_keys(const System& system) {
    return {
        "Prospect",
        {
            {"score", &Prospect::score, {"Score", Kind::ordinal, as_points()}},
            {"change", &Prospect::change, {"Change", Kind::change, as_change()}},
            {"new_rating",
             &Prospect::new_rating,
             {"Final rating", Kind::number, as_rating(system)}},
            {"shown_rating", [&system](auto& row) { return show_rating(system, row.new_rating); }},
            {"performance", &Prospect::performance, {"Performance", Kind::number, whole, "Perf."}},
        }};
}

Keys<Target> target_keys() {
    return {
        "Target",
        {{"rating", &Target::rating}, {"score", &Target::score}, {"verdict", &Target::verdict}}};
}

Keys<KRow> k_row_keys(const System& system) {
    return {
        "KRow",
        {
            {"k", &KRow::k, {"K", Kind::ordinal}},
            {"change", &KRow::change, {"Change", Kind::change, as_change()}},
            {"new_rating", &KRow::new_rating, {"New rating", Kind::number, as_rating(system)}},
            {"shown_rating", [&system](auto& row) { return show_rating(system, row.new_rating); }},
        }};
}

Keys<EventReport> event_keys(const System& system) {
    return {"EventReport",
            {
                {keys_of, &EventReport::context, heading_keys(system)},
                {keys_of, calculation_keys()},
                {"games", &EventReport::rows, game_row_keys()},
                {keys_of, &EventReport::source, origin_keys()},
                {"comparison", &EventReport::comparison, comparison_keys()},
                {keys_of, plan_keys<EventReport>(system)},
                {"norms", &EventReport::norms, norm_keys()},
                {"quick", &EventReport::quick, figure_keys()},
            }};
}

Keys<GameReport> game_keys(const System& system) {
    const Keys<GameOutcome> outcome = outcome_keys(system);
    return {"GameReport",
            {
                {keys_of, [](auto& game) -> auto& { return *game.actual; }, outcome},
                {"outcomes", std::identity(), outcomes_keys(outcome)},
            }};
}

Keys<GameReport> stakes_keys(const System& system) {
    return {
        "Stakes",
        {
            {keys_of, [](auto& game) -> auto& { return game.draw.context; }, heading_keys(system)},
            {"rating", [](auto& game) { return game.draw.before.rating; }},
            {"k", [](auto& game) { return game.draw.k; }},
            {"expected", [](auto& game) { return game.draw.totals.expected; }},
            {"notes", [](auto& game) { return texts_of(notes_of(game)); }},
            {"warnings", [](auto& game) { return warnings_of(notes_of(game)); }},
            {"outcomes", std::identity(), outcomes_keys(outcome_keys(system))},
        }};
}

Keys<KReport> k_keys() {
    return {"KReport",
            {
                {"system", [](auto& report) { return report.system->about().name; }},
                {"rating", &KReport::rating},
                {"k", &KReport::k},
                {"reason", &KReport::reason},
                {"assumptions", or_null(&KReport::assumptions)},
            }};
}

} // namespace kfactor::schema
