#include "report/schema/reports.hpp"

namespace kfactor::schema {
namespace {

std::vector<std::size_t> rounds_from_one(const Norm& norm) {
    std::vector<std::size_t> rounds = norm.ignored;
    for (std::size_t& round : rounds) {
        ++round;
    }
    return rounds;
}

Keys<NormFacts> fact_keys() {
    return {
        "",
        {
            {"federation", or_null(&NormFacts::federation)},
            {"pairing",
             [](auto& facts) { return to_string(facts.pairing.value_or(PairingSystem::swiss)); }},
            {"exempt", &NormFacts::exempt},
        }};
}

} // namespace

Keys<NormCondition> condition_keys() {
    return {"NormCondition",
            {
                {"article", &NormCondition::article, {"Article", Kind::text}},
                {"what", &NormCondition::what, {"Condition", Kind::text}},
                {"found", &NormCondition::found, {"Found"}},
                {"needed", &NormCondition::needed, {"Needed", Kind::text}},
                {"met", &NormCondition::met, {"Met", Kind::outcome}},
            }};
}

Keys<NormDemand> demand_keys() {
    return {"NormDemand",
            {
                {"score", &NormDemand::score, {"Score", Kind::ordinal, as_points()}},
                {"rating",
                 &NormDemand::rating,
                 {"Rated at least"},
                 [](auto& row) { return row.rating ? number(row.rating) : words("any"); }},
                {"strong", &NormDemand::strong},
                {"titled", &NormDemand::titled},
                {"barred", &NormDemand::barred},
            }};
}

Keys<Norm> norm_keys() {
    return {
        "Norm",
        {
            {"title", [](auto& norm) { return to_string(norm.title); }, {"Norm", Kind::text}},
            {"achieved", &Norm::achieved},
            {"games_counted", &Norm::games_counted},
            {"score",
             &Norm::score,
             {"Score"},
             [](auto& norm) { return score(norm.score, norm.games_counted); }},
            {"average_opponent", &Norm::average_opponent, {.heading = "Average", .minor = true}},
            {"performance", &Norm::performance, {"Perf."}},
            {"length", &Norm::length, {"Counts as"}},
            {"score_needed", &Norm::score_needed},
            {"games_ahead", &Norm::games_ahead},
            {"verdict", or_null(&Norm::verdict)},
            {"conditions", &Norm::conditions, condition_keys()},
            {"ignored", rounds_from_one},
            {"barred_hosts", &Norm::barred_hosts},
            {"open_points", &Norm::open_points},
            {"opponents_needed", &Norm::demands, demand_keys()},
        }};
}

Keys<NormReport> norm_report_keys() {
    return {"NormReport",
            {
                {"date", [](auto& report) { return to_string(report.date); }},
                {keys_of, &NormReport::source, origin_keys()},
                {keys_of, &NormReport::facts, fact_keys()},
                {"norms", &NormReport::norms, norm_keys()},
                {"games", &NormReport::rows, game_row_keys()},
                {keys_of, &NormReport::notes, note_keys()},
            }};
}

} // namespace kfactor::schema
