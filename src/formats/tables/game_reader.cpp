#include "formats/tables/game_reader.hpp"

#include "formats/tables/date_choice.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/outcomes.hpp"
#include "formats/tables/proposal.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {

constexpr std::size_t most_other_lines_named = 10;

GameReader::GameReader(Table table, Reading reading, GameSink& sink)
    : table_(std::move(table)), reading_(std::move(reading)), dates_(table_.options().date_order) {
    if (reading_.shape == Reading::Shape::two_sides) {
        rows_.emplace<PairRows>(reading_, table_, sink);
    } else if (reading_.shape != Reading::Shape::counts) {
        rows_.emplace<GroupRows>(table_.options().usable);
    }
}

Result<GameReader> GameReader::start(Table table, Reading reading, GameSink& sink) {
    if (reading.shape == Reading::Shape::own_log) {
        return fail("This is a player's own log.", std::string(for_one_player));
    }
    sink.notes.append(reading.notes);
    sink.notes.append(table.notes);
    GameReader reader(std::move(table), std::move(reading), sink);
    Rows& rows = reader.table_.rows;
    for (const Row& row : rows) {
        KFACTOR_CHECK(reader.add_kept(row.line, cells_of(row), sink));
    }
    rows.resize(std::min(rows.size(), rows_surveyed));
    return reader;
}

Result<void> GameReader::add(std::size_t line, RowCells cells, GameSink& sink) {
    return is_filler(cells) || !table_.keeps(cells) ? Result<void>() : add_kept(line, cells, sink);
}

/// Where rows make up a game, its date tells it from another of the same name.
std::string_view GameReader::date_in(RowCells cells) const {
    const std::string_view text = reading_.game.in(cells, Topic::date);
    return is_blank(text) || (table_.options().usable.undated &&
                              reading_.shape != Reading::Shape::row_per_player)
               ? ""
               : text;
}

Result<void> GameReader::add_kept(std::size_t line, RowCells cells, GameSink& sink) {
    // Rows mostly share their date with the one before.
    if (const std::string_view text = date_in(cells); text != last_date_text_) {
        last_date_text_ = text;
        last_date_ = DateReadings(text);
        dates_.observe(last_date_, text, line);
    }
    if (!dates_.open()) {
        KFACTOR_CHECK(held_.empty() ? Result<void>() : release(sink));
        return deliver(line, cells, last_date_, sink);
    }
    held_.push_back({line, {cells.begin(), cells.end()}});
    return held_.size() > most_rows_held ? release(sink) : Result<void>();
}

std::vector<DateOrder> GameReader::open_date_orders() const {
    std::vector<DateOrder> orders = dates_.orders();
    const DateOrder likeliest =
        likeliest_order(survey_of(std::array{&table_}), reading_.game[Topic::date], orders);
    std::iter_swap(orders.begin(), std::ranges::find(orders, likeliest));
    return orders;
}

Result<void> GameReader::release(GameSink& sink) {
    if (dates_.ambiguous()) {
        if (!reading_.date_order ||
            std::ranges::count(dates_.orders(), *reading_.date_order) == 0) {
            return dates_.doubt();
        }
        set_date_order(*reading_.date_order);
    }
    for (const Row& row : std::exchange(held_, {})) {
        const Cells cells = cells_of(row);
        KFACTOR_CHECK(deliver(row.line, cells, DateReadings(date_in(cells)), sink));
    }
    return {};
}

/// Joined files repeat their header.
Result<bool> GameReader::is_header_again(std::size_t line, RowCells cells) const {
    const std::vector<std::string>& header = reading_.headings;
    if (std::ranges::equal(cells, header)) {
        return true;
    }
    // Only a row that is no game, or whose first name is a heading, is worth a closer look.
    const auto is_game = [&] {
        return reading_.shape != Reading::Shape::two_sides ||
               (reading_.naming() == Party::winner
                    ? std::ranges::count(header, reading_.sides[0].in(cells, Topic::name)) == 0
                    : result_in(reading_, cells).has_value());
    };
    if (std::ranges::any_of(cells, [](auto cell) { return !cell.empty() && is_digit(cell[0]); }) ||
        is_game() || !makes_a_game(cells)) {
        return false;
    }
    for (std::size_t column = 0; column < header.size(); ++column) {
        if (reading_.takes(column) && !is_by_position(table_.options().columns) &&
            Role(heading_of(header[column])) != Role(heading_of(cell_at(cells, column)))) {
            return fail_at(line, "A second table begins here, with other columns.",
                           "Save each table as a file of its own.");
        }
    }
    return true;
}

Result<void> GameReader::deliver(std::size_t line, RowCells cells, const DateReadings& date,
                                 GameSink& sink) {
    const auto& when = dates_.read(date);
    if (!when || !when->date.known()) {
        KFACTOR_TRY(const bool is_header, is_header_again(line, cells));
        if (is_header) {
            return {};
        }
    }
    GameRecord game{.line = line, .when = when.value_or(Moment())};
    if (table_.options().usable.undated && !game.when.date.known()) {
        // Dates that order nothing still tell one game from another.
        if (const auto text = reading_.game.in(cells, Topic::date); text != last_day_.first) {
            last_day_ = {std::string(text), DateReadings(text).any().value_or(Moment())};
        }
        game.when = last_day_.second;
    }
    const std::size_t damaged = when ? 0 : sink.findings.damaged_count();
    KFACTOR_TRY(
        const bool is_game,
        std::visit([&](auto& rows) { return rows.add(reading_, cells, game, sink); }, rows_));
    if (!is_game) {
        sink.findings.leave_out("other row");
        if (other_lines_.size() < most_other_lines_named) {
            other_lines_.push_back(std::to_string(line));
        }
    } else if (!when && sink.findings.damaged_count() == damaged) {
        sink.findings.doubt(line, dates_.complaint(date_in(cells)), "The game counts as undated.");
        sink.findings.attribute(line, game.white, game.black);
    }
    return {};
}

Result<void> GameReader::finish(GameSink& sink) {
    KFACTOR_CHECK(release(sink));
    KFACTOR_CHECK(std::visit([&](auto& rows) { return rows.finish(reading_, sink); }, rows_));
    sink.findings.leave_out(filtered_out, table_.filtered_out);
    if (!other_lines_.empty()) {
        sink.notes.tell_maker(
            fmt::format("No game stands on line {}{}.", listed(other_lines_, "or"),
                        other_lines_.size() == most_other_lines_named ? ", among others" : ""));
    }
    return {};
}

} // namespace kfactor::detail
