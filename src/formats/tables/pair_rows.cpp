#include "formats/tables/pair_rows.hpp"

#include "formats/game_facts.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/tables/pairing_list.hpp"
#include "formats/tables/row_details.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/rounds.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

std::array<std::string_view, 2> names_in(const Reading& reading, RowCells cells) {
    return {reading.sides[0].in(cells, Topic::name), reading.sides[1].in(cells, Topic::name)};
}

/// The pieces of a row that was written with another separator than the rest.
std::vector<std::string_view> pieces_of(RowCells cells) {
    std::vector<std::string_view> best;
    for (const char separator : {';', '\t', '|', ',', ' '}) {
        auto pieces = split(cells[0], separator);
        best = best.size() < 2 && pieces.size() > 1 ? std::move(pieces) : best;
    }
    std::ranges::transform(best, best.begin(), trim);
    return best;
}

void change_sides(GameRecord& game) {
    std::swap(game.white, game.black);
    std::swap(game.result.white, game.result.black);
    std::swap(game.white_rating, game.black_rating);
    std::swap(game.white_id, game.black_id);
    std::swap(game.white_change, game.black_change);
    std::swap(game.white_uscf, game.black_uscf);
    std::swap(game.white_is_bot, game.black_is_bot);
    std::swap(game.white_title, game.black_title);
}

std::optional<double> margin_in(const Reading& reading, RowCells cells) {
    const auto first = parse_points(reading.sides[0].in(cells, Topic::score));
    const auto second = parse_points(reading.sides[1].in(cells, Topic::score));
    std::optional<double> lead = first && second ? std::optional(*first - *second) : std::nullopt;
    for (const Outcome& outcome : reading.outcomes) {
        if (!lead && outcome.kind == Outcome::Kind::result) {
            lead = parse_match_lead(unguarded(cell_at(cells, outcome.column)));
        }
    }
    return lead.transform([](double value) { return std::abs(value); });
}

/// Says so if another column contradicts the result that was taken.
void doubt_result(const Reading& reading, RowCells cells, const GameRecord& game,
                  Findings& findings) {
    const bool by_winner = reading.naming() == Party::winner;
    for (const Outcome& outcome : std::span(reading.outcomes).subspan(by_winner ? 0 : 1)) {
        const auto other = read_outcome(reading, outcome, cells);
        // Beside a winner and a loser, one cell of both scores may be written from either side.
        if (other && other != game.result &&
            (by_winner ? other->status == Status::played && outcome.kind == Outcome::Kind::scores
                       : has_winner(other))) {
            findings.doubt(
                game.line,
                fmt::format("The game is rated as a win for {}, despite {}.",
                            quote(game.result.white == Score::win ? game.white : game.black),
                            quoted_outcome(reading, outcome, cells)));
        }
    }
}

} // namespace

PairRows::PairRows(const Reading& reading, const Table& table, GameSink& sink)
    : options_(table.options()), has_tags_(has_tags(reading)), has_terms_(has_terms(reading)),
      has_plain_results_(reading.outcomes.size() == 1 &&
                         reading.outcomes[0].kind == Outcome::Kind::result &&
                         reading.outcomes[0].sets.empty() && reading.naming() != Party::winner &&
                         !reading.game.has(Topic::draw) && !reading.game.has(Topic::colour) &&
                         !reading.second_number && !reading.sides[0].has(Topic::id) &&
                         !reading.sides[1].has(Topic::id)) {
    for (const Row& row : table.rows) {
        const Cells cells = cells_of(row);
        const auto names = names_in(reading, cells);
        if (!names[0].empty() && !names[1].empty() && row.cells != table.header.cells &&
            result_in(reading, cells)) {
            names_.insert(names.begin(), names.end());
        }
    }
    // Sorting a sheet can move its header down among the games.
    for (const Row& row : table.above) {
        const Cells cells = cells_of(row);
        const auto names = names_in(reading, cells);
        const auto result = result_in(reading, cells);
        if (names_.contains(names[0]) || names_.contains(names[1]) ||
            (reading.naming() != Party::winner && result && result->status == Status::played &&
             !names[0].empty() && !names[1].empty())) {
            sink.findings.damaged(row.line, reading.headings.empty()
                                                ? "A player has no name."
                                                : std::string(above_the_header));
        }
    }
    if (reading.naming() == Party::nobody) {
        look_for_second_rows(reading, table, sink.notes);
    }
}

/// Whether an earlier row, not yet paired, had this game from its other side.
bool PairRows::is_second_row(const Reading& reading, RowCells cells, PairResult result) {
    const auto key_for = [&](std::string_view own, std::string_view other, Score score) {
        std::u32string key(1, static_cast<char32_t>(score));
        for (const std::string_view text :
             {own, other, reading.game.in(cells, Topic::date), reading.game.in(cells, Topic::round),
              reading.game.in(cells, Topic::event)}) {
            key += name_key(text) + U' ';
        }
        return key;
    };
    const auto [own, other] = names_in(reading, cells);
    const auto first = first_rows_.find(key_for(other, own, result.black));
    if (first == first_rows_.end()) {
        ++first_rows_[key_for(own, other, result.white)];
        return false;
    }
    if (--first->second == 0) {
        first_rows_.erase(first);
    }
    return true;
}

void PairRows::look_for_second_rows(const Reading& reading, const Table& table, Notes& notes) {
    std::size_t games = 0;
    std::size_t seconds = 0;
    for (const Row& row : table.rows) {
        const Cells cells = cells_of(row);
        if (const auto result = result_in(reading, cells);
            result && !is_bye_name(names_in(reading, cells)[1])) {
            ++games;
            seconds += is_second_row(reading, cells, *result) ? 1 : 0;
        }
    }
    first_rows_.clear();
    const bool is_dated = reading.game.has(Topic::date) || reading.game.has(Topic::round);
    // Nine games of ten, since a visitor may keep no log.
    listed_twice_ = seconds > 0 && 10 * (2 * seconds) >= 9 * games && (is_dated || seconds > 1);
    if (listed_twice_) {
        notes.add("The games stand twice, once for each player, and are rated once.");
    } else if (seconds > 0 && is_dated) {
        notes.warn(fmt::format(
            "{} may stand twice, once for each player. Every row is rated as a game of its own.",
            count_of(seconds, "game")));
    }
}

/// A page's menus and footers, a subheading, a total: no known player, no date and no result.
bool PairRows::is_unrelated(const Reading& reading, RowCells cells) const {
    const auto is_known = [&](std::string_view text) { return names_.contains(text); };
    const auto is_telling = [&](std::string_view text) {
        return is_known(text) || kind_of_value(text) == Survey::Kind::results;
    };
    const auto names = names_in(reading, cells);
    const auto result = result_in(reading, cells);
    const auto pieces = pieces_of(cells);
    const bool has_result =
        reading.naming() != Party::winner && result && result->status != Status::pending;
    const bool has_shape = !names[0].empty() && !names[1].empty() &&
                           (reading.headings.empty() || cells.size() == reading.headings.size());
    const bool is_cut_short =
        cells.size() > 1 &&
        kind_of_value(reading.game.in(cells, Topic::date)) == Survey::Kind::dates;
    const bool has_other_separator = std::ranges::count_if(pieces, is_telling) > 1 ||
                                     (pieces.size() == reading.headings.size() &&
                                      cells[0].find_first_of(";\t|") != std::string_view::npos);
    return !has_result && !has_shape && !is_cut_short && !has_other_separator &&
           cells[0] != broken_json_line && std::ranges::none_of(cells, is_known);
}

/// What keeps the row from being a game, apart from its result.
std::string PairRows::flaw_in(const Reading& reading, const GameRecord& game,
                              RowCells cells) const {
    const std::size_t width = reading.headings.size();
    if (auto excess = width > 0 && cells.size() > width && !is_by_position(options_.columns)
                          ? excess_cells(cells, width)
                          : std::nullopt) {
        return std::move(*excess);
    }
    if (is_blank(game.white) || is_blank(game.black) || game.white[0] == '#' ||
        game.black[0] == '#') {
        if (cells[0] == broken_json_line) {
            return "The line is not valid JSON.";
        }
        if (game.black.empty() && pieces_of(cells).size() > 2) {
            return "The row is not divided as the others are.";
        }
        for (const std::string_view name : {game.white, game.black}) {
            if (std::string flaw = flaw_in_name(name); !flaw.empty()) {
                return flaw;
            }
        }
    }
    if (const std::string_view draw = reading.game.in(cells, Topic::draw);
        !draw.empty() && is_error_cell(draw)) {
        return fmt::format("{} does not say whether the game was a draw.", quote(draw));
    }
    for (const std::size_t column : reading.strays) {
        if (!is_blank(cell_at(cells, column))) {
            return fmt::format("{} has a further player, whose side is not known.",
                               reading.label(column));
        }
    }
    return {};
}

Result<void> PairRows::add_partners(const Reading& reading, RowCells cells, GameRecord& game) {
    seats_.clear();
    const int changed = own_colour(reading, cells) == Colour::black ? 1 : 0;
    for (const int side : {0, 1}) {
        const Seat first = seat_of(game, side == 0 ? Colour::white : Colour::black);
        seats_.push_back(first);
        for (const std::size_t column : reading.sides[side ^ changed].partners) {
            if (const std::string_view name = cell_at(cells, column); !is_blank(name)) {
                seats_.push_back({unguarded(name), side, first.place});
            }
        }
    }
    game.seats = std::span(seats_).first(seats_.size() > 2 ? seats_.size() : 0);
    return game.seats.empty() || options_.usable.groups ? Result<void>() : only_for_ladder();
}

/// Most logs have three spellings of a result, and reading one is slow.
std::optional<PairResult> PairRows::result_for(const Reading& reading, RowCells cells,
                                               const GameRecord& game) {
    constexpr std::size_t most_known = 8;
    const std::string_view text =
        has_plain_results_ ? cell_at(cells, reading.outcomes[0].column) : "";
    if (text.empty() || !is_digit(text[0]) || text == game.white || text == game.black) {
        return result_in(reading, cells);
    }
    for (const auto& [spelling, result] : known_results_) {
        if (spelling == text) {
            return result;
        }
    }
    const auto result = result_in(reading, cells);
    if (known_results_.size() < most_known) {
        known_results_.emplace_back(text, result);
    }
    return result;
}

Result<bool> PairRows::add(const Reading& reading, RowCells cells, GameRecord& game,
                           GameSink& sink) {
    const Party naming = reading.naming();
    game.white = reading.sides[0].in(cells, Topic::name);
    game.black = reading.second_number && is_unpaired(reading, cells)
                     ? "bye"
                     : reading.sides[1].in(cells, Topic::name);
    game.sides_known = naming != Party::winner && naming != Party::nobody;
    game.terms.plain_sides = naming != Party::winner && naming != Party::white;
    const auto result = result_for(reading, cells, game);
    std::string flaw = flaw_in(reading, game, cells);
    if ((!result || !flaw.empty() || result->status == Status::pending) &&
        is_unrelated(reading, cells)) {
        return false;
    }
    if (game.white.ends_with('&') || game.black.ends_with('&')) {
        return fail_at(game.line, "A side's names go on in the next row.",
                       "Write both partners in one cell, and give " KFACTOR_OPTION("teams") ".");
    }
    if (flaw.empty() && !result && !is_bye_name(game.black) && !is_bye_name(game.white)) {
        const Outcome& outcome = *std::ranges::find_if(reading.outcomes, [&](const Outcome& one) {
            return !read_outcome(reading, one, cells);
        });
        flaw = complaint_about(reading, outcome, cells);
        unread_.unreadable(game.line, unguarded(cell_at(cells, outcome.column)), flaw);
    }
    if (const auto terms = has_terms_ ? read_terms(reading, cells, game) : Result<void>();
        !terms && flaw.empty()) {
        flaw = terms.error().message;
    }
    if (!flaw.empty()) {
        damage_.damaged(game.line, flaw);
        sink.findings.damaged(game.line, std::move(flaw));
        sink.findings.attribute(game.line, game.white, game.black);
        return true;
    }

    game.result = result.value_or(PairResult{.status = Status::bye});
    if (listed_twice_ && is_second_row(reading, cells, game.result)) {
        sink.findings.leave_out("second row of a game");
        return true;
    }
    KFACTOR_CHECK(deliver(reading, cells, game, sink));
    return true;
}

Result<void> PairRows::deliver(const Reading& reading, RowCells cells, GameRecord& game,
                               GameSink& sink) {
    ++games_;
    if (game.result.status == Status::played) {
        unread_.read(game.result.white);
    } else if (game.result.status == Status::pending) {
        game.fixture = std::ranges::none_of(reading.outcomes, [&](const Outcome& outcome) {
            return is_called_off(cell_at(cells, outcome.column));
        });
        without_winner_ +=
            game.fixture && reading.outcomes[0].kind >= Outcome::Kind::winner ? 1 : 0;
    }
    if (reading.outcomes.size() > (reading.naming() == Party::winner ? 0 : 1) &&
        has_winner(game.result) && !reading.game.has(Topic::colour)) {
        doubt_result(reading, cells, game, sink.findings);
    }
    read_details(reading, options_.usable.scale, cells, game, sink.findings);
    if (game.round != last_round_.first) {
        last_round_ = {std::string(game.round), round_rank(game.round)};
    }
    game.when.round = last_round_.second;
    game.terms.margin = options_.usable.margin ? margin_in(reading, cells) : std::nullopt;
    if (has_tags_) {
        read_tags(reading, cells, game);
    }
    if (const Colour colour = own_colour(reading, cells); colour != Colour::unknown) {
        game.sides_known = true;
        game.terms.plain_sides = false;
        if (colour == Colour::black) {
            change_sides(game);
        }
    }
    if (!reading.sides[0].partners.empty() || !reading.sides[1].partners.empty()) {
        KFACTOR_CHECK(add_partners(reading, cells, game));
    }
    sink.findings.attribute(game.line, game.white, game.black);
    sink.add(game);
    return {};
}

Result<void> PairRows::finish(const Reading& reading, GameSink& sink) const {
    if (!reading.outcomes.empty()) {
        KFACTOR_CHECK(unread_.check(reading.outcomes.front(), options_.words));
    }
    KFACTOR_CHECK(check_damage(damage_, games_));
    if (without_winner_ > 0 && !unread_.has_draws()) {
        sink.notes.warn(fmt::format(
            "Without a winner, {} left out as unfinished. For a draw, write \"draw\".",
            without_winner_ == 1 ? "1 game is" : fmt::format("{} games are", without_winner_)));
    }
    return {};
}

} // namespace kfactor::detail
