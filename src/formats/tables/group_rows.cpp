#include "formats/tables/group_rows.hpp"

#include "formats/tables/outcomes.hpp"
#include "formats/tables/row_details.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

bool goes_by_score(const Reading& reading) {
    return reading.sides[0].has(Topic::score);
}

/// "2", "2.", "2nd", and for a shared place "=2", "T2" or "2=".
std::optional<double> parse_place(std::string_view text) {
    text.remove_prefix(text.starts_with('=') || text.starts_with('T') ? 1 : 0);
    const std::size_t end = std::min(text.find_first_not_of("0123456789"), text.size());
    return one_of(lower(text.substr(end)), {".", "=", "st", "nd", "rd", "th"})
               ? parse_number(text.substr(0, end))
               : parse_number(text);
}

/// A number that is lower for the better result.
Result<double> read_merit(const Reading& reading, std::string_view name, std::string_view text) {
    const bool by_score = goes_by_score(reading);
    auto value = by_score ? parse_points(text) : parse_place(text);
    if (const auto word = value || !by_score ? fail("", "") : read_own_result(text);
        word && word->status == Status::played) {
        value = points(word->score);
    }
    if (!value || (!by_score && *value < 0)) {
        return fail(fmt::format("The {} of {}, {}, is not a number.", by_score ? "score" : "place",
                                quote(name), quote(text)),
                    "");
    }
    return by_score && !reading.low_wins ? -*value : *value;
}

struct Finisher {
    std::string_view name; ///< Of its first player.
    std::optional<double> merit;
};

/// Fills in the places and the margin or, if nobody has a result, makes the game a fixture.
Result<void> settle_places(std::span<const Finisher> sides, bool by_score, std::span<Seat> seats,
                           GameRecord& game) {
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
    if (const auto lacking = std::ranges::find_if(sides, lacks_result); lacking != sides.end()) {
        return fail(
            fmt::format("{} has no {}.", quote(lacking->name), by_score ? "score" : "place"), "");
    }
    std::vector<double> merits(sides.size());
    std::ranges::transform(sides, merits.begin(), [](const Finisher& side) { return *side.merit; });
    std::ranges::sort(merits);
    for (Seat& seat : seats) {
        seat.place = static_cast<int>(std::ranges::lower_bound(merits, *sides[seat.side].merit) -
                                      merits.begin());
    }
    if (by_score && sides.size() == 2) {
        game.terms.margin = merits[1] - merits[0];
    }
    return {};
}

/// Which of the names a cell means: one in full or in part, or several who shared the win.
std::vector<bool> winners_among(std::span<const std::string> names, std::string_view text) {
    const auto said = name_words(text);
    std::vector<bool> won(names.size(), is_tie_word(text));
    const auto mark = [&](auto fits) {
        for (std::size_t index = 0; index < names.size(); ++index) {
            won[index] = !said.empty() && fits(name_words(names[index]));
        }
        return std::ranges::count(won, true);
    };
    if (!is_tie_word(text) && mark([&](const auto& name) { return name == said; }) == 0 &&
        mark([&](const auto& name) { return std::ranges::includes(name, said); }) != 1) {
        mark([&](const auto& name) { return !name.empty() && std::ranges::includes(said, name); });
    }
    return won;
}

} // namespace

Result<std::vector<GroupRows::Entry>> GroupRows::entries_in(const Reading& reading,
                                                            RowCells cells) {
    std::vector<Entry> entries;
    std::vector<std::string> names;
    for (const Side& side : reading.sides) {
        const bool in_order = side.has(Topic::finisher);
        const std::string_view name = side.in(cells, in_order ? Topic::finisher : Topic::name);
        const std::string_view value =
            side.in(cells, side.has(Topic::place) ? Topic::place : Topic::score);
        const std::string_view team = side.in(cells, Topic::team);
        if (!is_blank(name) || !is_blank(value)) {
            names.emplace_back(side.owner.empty() ? name : side.owner);
            entries.push_back({names.back(),
                               in_order ? std::to_string(side.who.number) : std::string(value),
                               std::string(is_blank(team) ? "" : team)});
        }
    }
    const std::string_view winner =
        reading.outcomes.empty() ? "" : unguarded(cell_at(cells, reading.outcomes[0].column));
    if (is_blank(winner) || is_called_off(winner) || entries.empty()) {
        return entries;
    }
    const std::vector<bool> won = winners_among(names, winner);
    if (std::ranges::count(won, true) == 0) {
        return fail(fmt::format("The winner, {}, is none of the players.", quote(winner)), "");
    }
    for (std::size_t index = 0; index < entries.size(); ++index) {
        entries[index].value = won[index] ? "1" : "2";
    }
    return entries;
}

void GroupRows::deliver(const Reading& reading, std::span<const Entry> entries, GameRecord game,
                        GameSink& sink) const {
    std::vector<Seat> seats;
    std::vector<Finisher> sides;
    std::map<std::string, int> teams;
    const auto seat = [&](const Entry& entry) -> Result<void> {
        if (std::string flaw = flaw_in_name(is_bye_name(entry.name) ? "" : entry.name);
            !flaw.empty()) {
            return fail(std::move(flaw), "");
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
        KFACTOR_TRY(const double merit, read_merit(reading, entry.name, entry.value));
        if (sides[side].merit.value_or(merit) != merit) {
            return fail(fmt::format("{} and {} are of one team, with different results. Give each "
                                    "the team's.",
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
    read = read ? settle_places(sides, goes_by_score(reading), seats, game) : read;
    if (!read) {
        sink.findings.damaged(game.line, read.error().message);
        return;
    }
    std::ranges::stable_sort(seats, {}, &Seat::side);
    game.seats = seats;
    game.sides_known = false;
    game.terms.margin = usable_.margin ? game.terms.margin : std::nullopt;
    sink.add(game);
}

/// Numbers may start again with each day, event or round. Cells that a spreadsheet merges are
/// empty below their first row.
GroupRows::OpenGame* GroupRows::game_for(const Reading& reading, RowCells cells,
                                         const GameRecord& game, Notes& notes) {
    const std::string_view label = reading.game.in(cells, Topic::game);
    std::string key = latest_key_;
    if (!reading.game.in(cells, Topic::date).empty() || !game.event.empty() ||
        !game.round.empty() || (!label.empty() && label != latest_label_)) {
        latest_label_ = label.empty() ? latest_label_ : label;
        key = fmt::format("{}\n{}\n{}\n{}", word_key(latest_label_), to_string(game.when.date),
                          game.event, game.round);
    }
    if (key.empty()) {
        return nullptr;
    }
    Plays& plays = plays_[key];
    if (std::exchange(latest_key_, key) != key && !plays.games.empty()) {
        notes.tell_maker(
            "Rows that lie apart are taken as one game where they name the same game and day.");
    }
    // A number is one game's. Under a name, whoever has a row again has played again.
    std::size_t& next = plays.next_of[name_key(reading.sides[0].in(cells, Topic::name))];
    next = all_digits(latest_label_) ? 0 : next;
    if (next > 0 && next == plays.games.size()) {
        by_player_ |= open_games_[plays.games.back()].entries.size() == 1;
        notes.tell_maker(
            "Where a player has a second row for one game and day, a new game begins.");
    }
    const std::size_t play =
        by_player_ || plays.games.empty() ? next : std::max(next, plays.games.size() - 1);
    if (play == plays.games.size()) {
        plays.games.push_back(open_games_.size());
        open_games_.push_back({game.line, game.when, game.terms, std::string(game.season),
                               std::string(game.time_control)});
    }
    next = play + 1;
    return &open_games_[plays.games[play]];
}

/// Under a column of scores for each player, a total or a mean looks like any other row.
bool GroupRows::is_summary(const Reading& reading, RowCells cells) {
    if (reading.sides[0].owner.empty()) {
        return false;
    }
    totals_.resize(reading.sides.size());
    std::vector<double> scores;
    std::ranges::transform(reading.sides, std::back_inserter(scores), [&](const Side& side) {
        return parse_points(side.in(cells, Topic::score)).value_or(0);
    });
    const std::string_view date = reading.game.in(cells, Topic::date);
    if ((rows_summed_ > 1 && scores == totals_) ||
        (!is_blank(date) && std::ranges::none_of(date, is_digit))) {
        return true;
    }
    std::ranges::transform(totals_, scores, totals_.begin(), std::plus());
    ++rows_summed_;
    return false;
}

Result<bool> GroupRows::add(const Reading& reading, RowCells cells, GameRecord& game,
                            GameSink& sink) {
    if (!usable_.groups) {
        return only_for_ladder();
    }
    const bool is_part = reading.shape == Reading::Shape::row_per_player;
    auto entries = entries_in(reading, cells);
    if (auto excess = reading.headings.empty() ? std::nullopt
                                               : excess_cells(cells, reading.headings.size())) {
        entries = fail(std::move(*excess), "");
    } else if (auto terms = read_terms(reading, cells, game); !terms) {
        entries = std::unexpected(std::move(terms.error()));
    }
    if (!entries) {
        // Without this player, the rest of the game would be rated as if it were whole.
        if (is_part) {
            return fail_at(game.line, entries.error().message, "Correct the row.");
        }
        sink.findings.damaged(game.line, entries.error().message);
        return true;
    }
    if (entries->empty() || is_summary(reading, cells)) {
        return false;
    }
    read_details(reading, usable_.scale, cells, game, sink.findings);
    if (!is_part) {
        deliver(reading, *entries, game, sink);
    } else if (OpenGame* open = game_for(reading, cells, game, sink.notes)) {
        Entry& entry = open->entries.emplace_back(std::move(entries->front()));

        entry.id = reading.sides[0].in(cells, Topic::id);
        entry.rating = game.white_rating;
    } else {
        sink.findings.damaged(game.line, "The row does not say which game it is of.");
    }
    return true;
}

Result<void> GroupRows::finish(const Reading& reading, GameSink& sink) {
    for (const OpenGame& open : std::exchange(open_games_, {})) {
        deliver(reading, open.entries,
                {.line = open.line,
                 .when = open.when,
                 .time_control = open.time_control,
                 .terms = open.terms,
                 .season = open.season},
                sink);
    }
    return {};
}

} // namespace kfactor::detail
