// The keys of one player's games, and of what they did to the rating.

#include "report/display.hpp"
#include "report/schema/reports.hpp"
#include "report/view/parts.hpp"

namespace kfactor::schema {
namespace {

std::optional<double> score_in(const GameRow& row) {
    return row.game.status == Status::pending ? std::nullopt
                                              : std::optional(points(row.game.score));
}

view::Cell opponent_cell(const GameRow& row) {
    const Game& game = row.game;
    return game.opponent || game.status == Status::bye ? number(game.opponent) : words("unrated");
}

/// A figure that only some systems give.
template <class T>
Key<Calculation> detail_key(std::string_view key) {
    const auto value = [key](const Calculation& one) {
        return *std::get_if<T>(&find_detail(one, key)->value);
    };
    return Key<Calculation>(key, value).only_if([key](const Calculation& one) {
        const Detail* detail = find_detail(one, key);
        return detail != nullptr && std::holds_alternative<T>(detail->value);
    });
}

Keys<Detail> detail_keys() {
    return {"Detail", {{"key", &Detail::key}, {"label", &Detail::label}, {"shown", show_detail}}};
}

} // namespace

Keys<Otherwise> otherwise_keys() {
    return {"Otherwise",
            {
                {"condition", &Otherwise::condition},
                {"change", &Otherwise::change},
                {"new_rating", &Otherwise::new_rating},
            }};
}

Keys<GameRow> game_row_keys() {
    return {
        "GameRow",
        {
            {"round", [](auto& row) { return or_null(row.game.round); }},
            {"date",
             [](auto& row) { return row.game.when; },
             {.heading = "Date", .kind = Kind::date, .minor = true}},
            {"event", [](auto& row) { return or_null(row.game.event.name); }},
            {"colour", [](auto& row) { return or_null(to_string(row.game.colour)); }},
            {"opponent_name",
             [](auto& row) { return or_null(row.game.against.name); },
             {.heading = "Name", .kind = Kind::name, .joins_next = true}},
            {"opponent", [](auto& row) { return row.game.opponent; }, {"Opponent"}, opponent_cell},
            {"opponent_rd", [](auto& row) { return row.game.against.rd; }},
            {"result",
             [](auto& row) { return show_result(row.game); },
             {"Result"},
             [](auto& row) { return result(row.game); }},
            {"score", score_in},
            {"expected", &GameRow::expected, {"Expected", Kind::number, as_fixed()}},
            {"change",
             &GameRow::change,
             {"Change", Kind::change},
             [](auto& row) { return row.counted ? change(row.change) : view::Cell(); }},
            {"counted", &GameRow::counted},
            {"note", or_null(&GameRow::note)},
            {"rating", &GameRow::rating},
            {"new_rating",
             &GameRow::new_rating,
             {.heading = "Rating", .format = as_fixed(), .minor = true}},
            {"published_change", [](auto& row) { return row.game.shown.change; }},
            {"opponent_at_limit", [](auto& row) { return row.game.against.at_limit; }},
            {"opponent_title",
             [](auto& row) { return or_null(strongest_title(row.game.against.profile)); }},
            {"opponent_federation",
             [](auto& row) { return or_null(row.game.against.profile.federation); }},
        }};
}

Keys<Calculation> figure_keys() {
    const auto before = [](const Calculation& one) {
        return one.before.rating ? rating(*one.system, one.before) : words("-");
    };
    const auto after = [](const Calculation& one) {
        return one.after.rating ? rating(*one.system, one.after) : view::Cell();
    };
    const auto counted = [](const Totals& all) {
        return all.counted > 0 ? score(all.score, all.counted) : view::Cell();
    };
    const Keys<Totals> sums{
        "",
        {
            {"played", &Totals::played},
            {"rated", &Totals::rated},
            {"games_counted", &Totals::counted},
            {"points",
             &Totals::points,
             {"Points"},
             [](auto& all) { return score(all.points, all.rounds); }},
            {"score", &Totals::score, {"Rated"}, counted},
            {"expected", &Totals::expected, {"Expected", Kind::number, as_fixed(), "Exp."}},
        }};
    return {"Figures",
            {
                {"rating", [](auto& one) { return one.before.rating; }, {"Rating"}, before},
                {"k", &Calculation::k},
                {keys_of, &Calculation::totals, sums},
                {"change",
                 &Calculation::change,
                 {"Change", Kind::change},
                 [](auto& one) { return movement_of(one).change; }},
                {"new_rating",
                 [](auto& one) { return one.after.rating; },
                 {"New", Kind::outcome},
                 after},
                {"shown_rating", [](auto& one) { return show_rating(*one.system, one.after); }},
                {"provisional", [](auto& one) { return one.system->provisional(one.after); }},
                {"new_rd", [](auto& one) { return one.after.rd; }},
                {"new_volatility", [](auto& one) { return one.after.volatility; }},
                {"average_opponent",
                 [](auto& one) { return one.totals.average_opponent; },
                 {.heading = "Average", .format = whole, .minor = true}},
                {"performance",
                 [](auto& one) { return one.totals.performance; },
                 {"Perf.", Kind::number, whole}},
            }};
}

Keys<Calculation> calculation_keys() {
    return {"Calculation",
            {
                {keys_of, figure_keys()},
                detail_key<std::string>("formula"),
                detail_key<double>("bonus"),
                detail_key<double>("effective_games"),
                detail_key<double>("games_missing"),
                detail_key<double>("new_index"),
                detail_key<double>("counted_as"),
                detail_key<std::string>("interval"),
                detail_key<std::string>("grade"),
                detail_key<std::string>("class"),
                detail_key<std::string>("status"),
                {"details", &Calculation::details, detail_keys()},
                {"otherwise", &Calculation::otherwise, otherwise_keys()},
                {keys_of, &Calculation::notes, note_keys()},
            }};
}

} // namespace kfactor::schema
