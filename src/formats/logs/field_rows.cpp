#include "formats/logs/field_rows.hpp"

#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;

/// "2", "2.", "2nd", and for a shared place "=2", "T2" or "2=".
std::optional<double> parse_place(std::string_view text) {
    text.remove_prefix(text.starts_with('=') || text.starts_with('T') ? 1 : 0);
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    return one_of(lower(text.substr(end)), {".", "=", "st", "nd", "rd", "th"})
               ? parse_number(text.substr(0, end))
               : parse_number(text);
}

/// A number that is lower for the better result.
Result<double> read_merit(std::string_view name, std::string_view text, bool by_place) {
    auto value = by_place ? parse_place(text) : parse_points(text);
    value = value || by_place
                ? value
                : parse_score(text).transform([](Score score) { return points(score); });
    if (!value || *value < 0) {
        return fail(fmt::format("The {} of {}, {}, is {}.", by_place ? "place" : "score",
                                quote(name), quote(text), value ? "negative" : "not a number"),
                    "");
    }
    return by_place ? *value : -*value;
}

struct Finisher {
    std::string_view name; ///< Of its first player.
    std::optional<double> merit;
};

/// Fills in the places and the margin or, if nobody has a result, makes the game a fixture.
Result<void> settle_places(const LogPlan& plan, std::span<const Finisher> sides,
                           std::span<Seat> seats, GameRecord& game) {
    if (sides.size() < 2) {
        return fail(fmt::format("The game of {} has only one side.", quote(sides.front().name)),
                    "");
    }
    const auto lacks_result = [](const Finisher& side) { return !side.merit; };
    game.fixture = std::ranges::all_of(sides, lacks_result);
    game.result = game.fixture ? still_to_play : played(Score::draw);
    if (game.fixture) {
        return {};
    }
    const bool by_place = plan.columns.field.by_place;
    if (const auto lacking = std::ranges::find_if(sides, lacks_result); lacking != sides.end()) {
        return fail(
            fmt::format("{} has no {}.", quote(lacking->name), by_place ? "place" : "score"), "");
    }
    std::vector<double> merits(sides.size());
    std::ranges::transform(sides, merits.begin(), [](const Finisher& side) { return *side.merit; });
    std::ranges::sort(merits);
    for (Seat& seat : seats) {
        seat.place = static_cast<int>(std::ranges::lower_bound(merits, *sides[seat.side].merit) -
                                      merits.begin());
    }
    if (plan.usable.margin && !by_place && sides.size() == 2) {
        game.terms.margin = merits[1] - merits[0];
    }
    return {};
}

} // namespace

void FieldRows::deliver(const LogPlan& plan, std::span<const Entry> entries, GameRecord game,
                        GameSink& sink) {
    std::vector<Seat> seats;
    std::vector<Finisher> sides;
    std::map<std::string, int> teams;
    const auto seat = [&](const Entry& entry) -> Result<void> {
        if (entry.name.empty() || is_error_cell(entry.name)) {
            return fail("A player has no name.", "");
        }
        const auto next = static_cast<int>(sides.size());
        const int side =
            entry.team.empty() ? next : teams.try_emplace(lower(entry.team), next).first->second;
        if (side == next) {
            sides.push_back({entry.name});
        }
        seats.push_back({entry.name, side, 0, entry.rating, entry.id});
        if (is_blank(entry.value)) {
            return {};
        }
        KFACTOR_TRY(const double merit,
                    read_merit(entry.name, entry.value, plan.columns.field.by_place));
        if (sides[side].merit.value_or(merit) != merit) {
            return fail(
                fmt::format(
                    "{} and {} are of one team, with different results. Give each the team's.",
                    quote(sides[side].name), quote(entry.name)),
                "");
        }
        sides[side].merit = merit;
        return {};
    };
    Result<void> read;
    for (const Entry& entry : entries) {
        read = read ? seat(entry) : read;
    }
    read = read ? settle_places(plan, sides, seats, game) : read;
    if (!read) {
        sink.findings.damaged(game.line, read.error().message);
        return;
    }
    std::ranges::stable_sort(seats, {}, &Seat::side);
    game.seats = seats;
    sink.add(game);
}

/// Numbers may start again with each day, event or round. Cells that a spreadsheet merges are
/// empty below their first row.
FieldRows::OpenGame* FieldRows::game_for(const LogColumns& columns,
                                         std::span<const std::string_view> cells,
                                         const GameRecord& game, Notes& notes) {
    const std::string_view label = columns.cell(cells, Role::game);
    if (columns.cell(cells, Role::date).empty() && columns.cell(cells, Role::event).empty() &&
        game.round.empty() && (label.empty() || label == latest_label_)) {
        return open_games_.empty() ? nullptr : &open_games_[latest_];
    }
    latest_label_ = label.empty() ? latest_label_ : label;
    const auto [known, added] =
        by_key_.try_emplace(fmt::format("{}\n{}\n{}\n{}", lower(latest_label_),
                                        to_string(game.when.date), game.event, game.round),
                            open_games_.size());
    if (added) {
        open_games_.push_back({game.line, game.when, game.terms, std::string(game.season),
                               std::string(game.time_control)});
    } else if (known->second != latest_) {
        notes.add(
            "Rows that lie apart are taken as one game where they name the same game and day.");
    }
    latest_ = known->second;
    return &open_games_[latest_];
}

void FieldRows::add(const LogPlan& plan, std::span<const std::string_view> cells,
                    const GameRecord& game, GameSink& sink) {
    const LogColumns& columns = plan.columns;
    const LogColumns::Field& field = columns.field;
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < field.players.size(); ++index) {
        const std::string_view name = unguarded(cell_at(cells, field.players[index]));
        const std::string_view value =
            field.values.empty() ? "" : unguarded(cell_at(cells, field.values[index]));
        if (!is_blank(name) || !is_blank(value)) {
            entries.push_back(
                {.name = std::string(is_blank(name) ? "" : name),
                 .value = field.values.empty() ? std::to_string(index) : std::string(value)});
        }
    }
    if (entries.empty()) {
        sink.findings.leave_out("other row");
    } else if (!columns.has(Role::game)) {
        deliver(plan, entries, game, sink);
    } else if (OpenGame* open = game_for(columns, cells, game, sink.notes)) {
        Entry& entry = open->entries.emplace_back(std::move(entries.front()));
        const std::string_view team = columns.cell(cells, Role::team);
        entry.team = is_blank(team) ? "" : team;
        entry.id = unguarded(columns.cell(cells, Role::white_id));
        entry.rating = game.white_rating;
    } else {
        sink.findings.damaged(game.line, "The row does not say which game it is of.");
    }
}

void FieldRows::finish(const LogPlan& plan, GameSink& sink) {
    for (const OpenGame& open : std::exchange(open_games_, {})) {
        deliver(plan, open.entries,
                {.line = open.line,
                 .sides_known = false,
                 .when = open.when,
                 .time_control = open.time_control,
                 .terms = open.terms,
                 .season = open.season},
                sink);
    }
}

} // namespace kfactor::detail
