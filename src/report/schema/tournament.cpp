#include "report/schema/reports.hpp"
#include "report/view/parts.hpp"

#include <array>
#include <numeric>

namespace kfactor::schema {
namespace {

Key<Standing> sex_key() {
    static constexpr std::array<std::string_view, 3> names{"", "female", "male"};
    const auto name = [](const Standing& one) {
        return names[std::to_underlying(one.profile.sex)];
    };
    return Key<Standing>(
               "sex", [name](auto& one) { return or_null(name(one)); }, {"Sex", Kind::text},
               [name](auto& one) { return words(std::string(name(one).substr(0, 1))); })
        .among(std::span(names).subspan(1));
}

view::Cell titles_cell(const Standing& one) {
    return words(joined(one.profile.title, " ", one.profile.womens_title));
}

view::Cell quick_cell(const Standing& one) {
    return one.new_quick_rating ? rating(*one.system, one.new_quick_rating) : view::Cell();
}

std::vector<std::string_view> norm_titles(const Standing& player, bool achieved) {
    std::vector<std::string_view> titles;
    for (const Norm& norm : player.norms) {
        if (norm.achieved == achieved) {
            titles.push_back(to_string(norm.title));
        }
    }
    return titles;
}

Keys<Standing> named_standing_keys(const System& system) {
    return {"NamedStanding",
            {
                {keys_of, standing_keys()},
                {"games", &Standing::rows, game_row_keys()},
                {keys_of, plan_keys<Standing>(system)},
            }};
}

} // namespace

std::vector<const Standing*> players_at(const TournamentReport& report,
                                        std::span<const std::size_t> places) {
    std::vector<const Standing*> players;
    for (const std::size_t place : places) {
        players.push_back(&report.players[place]);
    }
    return players;
}

std::vector<const Standing*> exported_players(const TournamentReport& report) {
    std::vector<const Standing*> all(report.players.size());
    std::iota(all.begin(), all.end(), report.players.data());
    return report.selection.empty() ? all : players_at(report, report.listed);
}

Keys<Standing> standing_keys() {
    return {
        "Standing",
        {
            {"name", &Standing::name},
            {"id", or_null(&Standing::id)},
            {keys_of, calculation_keys()},
            {"k_assumed", &Standing::k_assumed},
            {"published_rating",
             &Standing::published_rating,
             {"Published", Kind::number, whole, "Publ."}},
            {"title",
             [](auto& one) { return or_null(one.profile.title); },
             {"Title", Kind::text},
             titles_cell},
            {"federation",
             [](auto& one) { return or_null(one.profile.federation); },
             {"Fed", Kind::text}},
            sex_key(),
            {"birth_year", [](auto& one) { return one.before.birth_year; }, {"Born"}},
            {"rank", &Standing::rank, {"Rank", Kind::ordinal}},
            {"rounds", [](auto& one) { return one.totals.rounds; }},
            {"quick_rating", &Standing::quick_rating},
            {"new_quick_rating", &Standing::new_quick_rating, {"Quick", Kind::outcome}, quick_cell},
            {"team", or_null(&Standing::team), {"Team", Kind::name}},
            {"womens_title", [](auto& one) { return or_null(one.profile.womens_title); }},
            {"norms", [](auto& one) { return norm_titles(one, true); }},
            {"norms_depending_on_host", [](auto& one) { return norm_titles(one, false); }},
        }};
}

Keys<TournamentReport> tournament_keys(const System& system) {
    const auto chosen = [](const TournamentReport& report) {
        return report.chosen ? &report.players[*report.chosen] : nullptr;
    };
    const Keys<Standing> named = named_standing_keys(system);
    return {"TournamentReport",
            {
                {keys_of, &TournamentReport::context, heading_keys(system)},
                {"title", or_null(&TournamentReport::title)},
                {"played", &TournamentReport::played},
                {"rated", &TournamentReport::rated},
                {keys_of, &TournamentReport::findings, finding_keys()},
                {"players", exported_players, standing_keys()},
                {"player", chosen, named},
                {"squad", [](auto& report) { return players_at(report, report.squad); }, named},
                {keys_of, &TournamentReport::notes, note_keys()},
            }};
}

} // namespace kfactor::schema
