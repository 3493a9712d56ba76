#include "formats/logs/game_log.hpp"

#include "formats/values/match_scores.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;

constexpr std::size_t rows_in_sample = 2000;
constexpr std::size_t most_rows_held = 100'000;

/// Whether a row that could be a game is more like the header of the rows below it.
bool looks_like_header(const Cells& cells, const LogColumns& columns) {
    const auto is_word = [&](Role role) {
        const std::string_view cell = columns.cell(cells, role);
        return !cell.empty() && std::ranges::none_of(cell, is_digit);
    };
    const auto is_heading = [&](Role role) {
        return heading_of(columns.cell(cells, role)).topic != Topic::unknown;
    };
    const std::string_view result = columns.cell(cells, Role::result);
    const bool has_no_result = is_word(Role::result) && !parse_pair_result(result) &&
                               !is_tie_word(result) && !is_walkover(result) &&
                               heading_of(result).party == Party::nobody &&
                               name_key(result) != name_key(columns.cell(cells, Role::white)) &&
                               name_key(result) != name_key(columns.cell(cells, Role::black));
    return (is_heading(columns.first()) && is_heading(columns.second())) || is_word(Role::date) ||
           is_word(Role::white_score) || (has_no_result && !columns.has(Role::date));
}

} // namespace

GameLogReader::GameLogReader(const ReadOptions& options)
    : usable_(options.usable), sample_size_(rows_in_sample), dates_(options.date_order) {
    if (const auto named = LogColumns::from_roles(options.columns)) {
        named_ = *named;
    }
}

Result<void> GameLogReader::add(std::size_t line, Line cells, GameSink& sink) {
    if (is_filler(cells)) {
        return {};
    }
    if (plan_) {
        return add_planned(line, cells, sink);
    }
    if (counts_) {
        counts_->add(line, cells, sink);
        return {};
    }
    if (!named_ && header_.empty()) {
        counts_ = CountRows::under(cells);
        if (counts_) {
            return usable_.counts
                       ? Result<void>()
                       : fail_at(
                             line,
                             "This table counts the games of each pair, and has no single games.",
                             "Rate it with fit; on the page, that is a method of Ladder.");
        }
        if (is_log_header(cells)) {
            header_.assign(cells.begin(), cells.end());
            // Sorted by player, a game's two rows lie far apart.
            sample_size_ = is_by_player(cells) ? most_rows_held : rows_in_sample;
            return {};
        }
        above_header_.push_back({line, {cells.begin(), cells.end()}});
        return above_header_.size() > deepest_header ? finish(sink) : Result<void>();
    }
    held_.push_back({line, {cells.begin(), cells.end()}});
    return held_.size() < sample_size_ ? Result<void>() : settle_plan(sink);
}

/// With columns named by position, the table may still have titles and a header of its own.
void GameLogReader::take_leading_rows() {
    const LogColumns& columns = *named_;
    if (columns.has_field()) { // the header is the last of the rows above the first number
        const auto games = std::ranges::find_if(held_, [&](const Row& row) {
            const std::string_view value = cell_at(cells_of(row), columns.field.values.front());
            return !value.empty() && (is_digit(value.front()) || parse_score(value));
        });
        if (games != held_.begin() && games != held_.end()) {
            header_ = std::prev(games)->cells;
            remarks_.add(fmt::format("Line {} is taken for the header.", std::prev(games)->line));
            held_.erase(held_.begin(), games);
        }
        return;
    }
    const auto names_in = [&](const Row& row) {
        const Cells cells = cells_of(row);
        return std::array{std::string(columns.cell(cells, columns.first())),
                          std::string(columns.cell(cells, columns.second()))};
    };
    const auto first = std::ranges::find_if(held_, [&](const Row& row) {
        return std::ranges::none_of(names_in(row), &std::string::empty);
    });
    if (first == held_.end()) {
        return;
    }
    const auto own = names_in(*first);
    const bool plays_again = std::any_of(first + 1, held_.end(), [&](const Row& row) {
        const auto names = names_in(row);
        return names != own && std::ranges::find_first_of(names, own) != names.end();
    });
    const Cells cells = cells_of(*first);
    const bool is_header =
        is_log_header(cells) || (!plays_again && looks_like_header(cells, columns));
    if (is_header) {
        header_ = first->cells;
        remarks_.add(fmt::format("Line {} is taken for the header.", first->line));
    } else if (!plays_again && first + 1 != held_.end() && columns.by_winner() &&
               !columns.has(Role::date)) {
        remarks_.warn(fmt::format("Line {} is rated as a game, though {} and {} never play again. "
                                  "If it is the header, remove it.",
                                  first->line, quote(own[0]), quote(own[1])));
    }
    above_header_.assign(held_.begin(), first);
    held_.erase(held_.begin(), first + (is_header ? 1 : 0));
}

Result<void> GameLogReader::settle_plan(GameSink& sink) {
    if (named_) {
        take_leading_rows();
    }
    const Rows rows = std::exchange(held_, {});
    Sample sample{{header_.begin(), header_.end()}};
    for (const Row& row : rows) {
        if (row.cells != header_) {
            sample.rows.push_back(cells_of(row));
        }
    }
    KFACTOR_TRY(plan_, plan_log(sample, named_, usable_));
    const LogColumns& columns = plan_->columns;
    for (const Cells& cells : sample.rows) {
        const std::array names{columns.cell(cells, columns.first()),
                               columns.cell(cells, columns.second())};
        if (!names[0].empty() && !names[1].empty() && result_in(*plan_, cells)) {
            names_.insert(names.begin(), names.end());
        }
    }
    look_above_header(sink);
    for (const Row& row : rows) {
        KFACTOR_CHECK(add_planned(row.line, cells_of(row), sink));
    }
    return {};
}

/// Sorting a sheet can move its header down among the games.
void GameLogReader::look_above_header(GameSink& sink) const {
    const LogColumns& columns = plan_->columns;
    for (const Row& row : above_header_) {
        const Cells cells = cells_of(row);
        const std::array names{columns.cell(cells, columns.first()),
                               columns.cell(cells, columns.second())};
        const auto result = result_in(*plan_, cells);
        const bool has_result = !columns.by_winner() && result && result->status == Status::played;
        if (is_known(names[0]) || is_known(names[1]) ||
            (has_result && !names[0].empty() && !names[1].empty())) {
            sink.findings.damaged(row.line, header_.empty() ? "A player has no name."
                                                            : std::string(above_the_header));
        }
    }
}

/// Where rows make up a game, its date tells it from another of the same number.
std::string_view GameLogReader::date_in(Line cells) const {
    return usable_.undated && !plan_->columns.has(Role::game)
               ? ""
               : plan_->columns.cell(cells, Role::date);
}

Result<void> GameLogReader::add_planned(std::size_t line, Line cells, GameSink& sink) {
    // Rows mostly share their date with the one before.
    if (const std::string_view text = date_in(cells); text != last_date_text_) {
        last_date_text_ = text;
        last_date_ = DateReadings(is_blank(text) ? "" : text);
        dates_.observe(last_date_, text, line);
    }
    bool waits = dates_.open();
    if (!plan_->columns.by_winner() && !plan_->verdicts.front().holds_scores() &&
        plan_->verdicts.front().kind() == Verdicts::Kind::result) {
        Verdicts& verdicts = plan_->verdicts.front();
        if (const std::string_view text = plan_->columns.cell(cells, Role::result);
            text != "1-0" && text != "0-1" && text != "1/2-1/2" && text.size() > 1) {
            verdicts.observe(cells);
            open_zero_zero_ |= verdicts.leaves_open(cells);
        }
        waits |= open_zero_zero_ && !verdicts.holds_scores();
    }
    if (!waits) {
        KFACTOR_CHECK(held_.empty() ? Result<void>() : release(sink));
        return deliver(line, cells, last_date_, sink);
    }
    held_.push_back({line, {cells.begin(), cells.end()}});
    return held_.size() > most_rows_held ? release(sink) : Result<void>();
}

Result<void> GameLogReader::release(GameSink& sink) {
    if (dates_.ambiguous()) {
        return dates_.doubt();
    }
    open_zero_zero_ = false;
    for (const Row& row : std::exchange(held_, {})) {
        const Cells cells = cells_of(row);
        const std::string_view date = date_in(cells);
        KFACTOR_CHECK(deliver(row.line, cells, DateReadings(is_blank(date) ? "" : date), sink));
    }
    return {};
}

Result<void> GameLogReader::finish(GameSink& sink) {
    if (counts_) {
        return counts_->finish(sink);
    }
    if (!named_ && header_.empty()) {
        return std::unexpected(unknown_kind("", above_header_));
    }
    KFACTOR_CHECK(plan_ ? Result<void>() : settle_plan(sink));
    KFACTOR_CHECK(release(sink));
    field_.finish(*plan_, sink);
    KFACTOR_CHECK(unread_results_.check());
    KFACTOR_CHECK(check_damage(damage_, games_));
    sink.notes.append(plan_->notes);
    sink.notes.append(remarks_);
    if (without_winner_ > 0 && !unread_results_.has_draws()) {
        sink.notes.warn(fmt::format(
            "Without a winner, {} left out as unfinished. For a draw, write \"draw\".",
            without_winner_ == 1 ? "1 game is" : fmt::format("{} games are", without_winner_)));
    }
    return {};
}

bool GameLogReader::is_known(std::string_view name) const {
    return names_.contains(name);
}

/// Joined files repeat their header.
Result<bool> GameLogReader::is_header_again(std::size_t line, Line cells) const {
    const Cells header(header_.begin(), header_.end());
    if (!std::ranges::equal(cells, header) && !is_log_header(cells)) {
        return false;
    }
    for (std::size_t column = 0; !named_ && column < header.size(); ++column) {
        const Heading first = heading_of(header[column]);
        const Heading second = heading_of(cell_at(cells, column));
        if (plan_->columns.takes(column) &&
            (first.party != second.party || first.topic != second.topic)) {
            return fail_at(line, "A second table begins here, with other columns.",
                           "Save each table as a file of its own.");
        }
    }
    return true;
}

/// A page's menus and footers, a subheading, a total: no known player, no date and no result.
bool GameLogReader::is_unrelated(Line cells) const {
    const LogColumns& columns = plan_->columns;
    const std::array names{columns.cell(cells, columns.first()),
                           columns.cell(cells, columns.second())};
    const auto result = result_in(*plan_, cells);
    const bool has_result = !columns.by_winner() && result && result->status != Status::pending;
    const bool has_shape = !names[0].empty() && !names[1].empty() &&
                           (header_.empty() || cells.size() == header_.size());
    const bool is_cut_short =
        cells.size() > 1 && is_plainly_a_date(columns.cell(cells, Role::date));
    return !has_result && !has_shape && !is_cut_short && cells[0] != broken_json_line &&
           std::ranges::none_of(cells, [&](std::string_view cell) { return is_known(cell); });
}

/// What keeps the row from being a game, apart from its result.
std::string GameLogReader::flaw_in(const GameRecord& game, Line cells) const {
    if (auto excess = !header_.empty() && !named_ && cells.size() > header_.size()
                          ? excess_cells(cells, header_.size())
                          : std::nullopt) {
        return std::move(*excess);
    }
    if (game.white.empty() || game.black.empty() || game.white == "?" || game.black == "?") {
        return cells[0] == broken_json_line ? "The line is not valid JSON."
                                            : "A player has no name.";
    }
    for (const std::string_view name : {game.white, game.black}) {
        if (name[0] == '#' && is_error_cell(name)) {
            return fmt::format("{} is a spreadsheet's error, not a name.", quote(name));
        }
    }
    return "";
}

void GameLogReader::read_date(Line cells, const DateReadings& date, GameRecord& game,
                              Findings& findings) const {
    if (const auto& when = dates_.read(date)) {
        game.when = *when;
    } else {
        findings.doubt(game.line, dates_.complaint(plan_->columns.cell(cells, Role::date)) +
                                      " The game counts as undated.");
    }
}

Result<void> GameLogReader::deliver_to_field(std::size_t line, Line cells, const DateReadings& date,
                                             GameSink& sink) {
    if (std::ranges::equal(cells, header_)) {
        return {};
    }
    GameRecord game{.line = line, .sides_known = false};
    const auto terms = read_terms(*plan_, cells, game);
    auto flaw = header_.empty() || named_ ? std::nullopt : excess_cells(cells, header_.size());
    if (flaw || !terms) {
        // Without this player, the rest of the game would be rated as if it were whole.
        if (plan_->columns.has(Role::game)) {
            return fail_at(line, flaw ? *flaw : terms.error().message, "Correct the row.");
        }
        sink.findings.damaged(line, flaw ? *flaw : terms.error().message);
        return {};
    }
    read_date(cells, date, game, sink.findings);
    read_details(*plan_, cells, game, sink.findings);
    field_.add(*plan_, cells, game, sink);
    return {};
}

Result<void> GameLogReader::deliver(std::size_t line, Line cells, const DateReadings& date,
                                    GameSink& sink) {
    const LogPlan& plan = *plan_;
    const LogColumns& columns = plan.columns;
    if (columns.has_field()) {
        return deliver_to_field(line, cells, date, sink);
    }
    GameRecord game{.line = line,
                    .white = unguarded(columns.cell(cells, columns.first())),
                    .black = unguarded(columns.cell(cells, columns.second())),
                    .sides_known = plan.sides_known,
                    .terms = {.plain_sides = plan.plain_sides}};
    const auto result = result_in(plan, cells);
    std::string flaw = flaw_in(game, cells);
    // Between a winner and a loser any two words make a game, so a header would pass for one.
    const bool is_suspect =
        !result || !flaw.empty() || result->status == Status::pending || !dates_.read(date) ||
        (columns.by_winner() && std::ranges::find(header_, game.white) != header_.end());
    if (is_suspect) {
        KFACTOR_TRY(const bool is_header, is_header_again(line, cells));
        if (is_header) {
            return {};
        }
    }
    if (!result || !flaw.empty() || result->status == Status::pending) {
        if (is_unrelated(cells)) {
            sink.findings.leave_out("other row");
            return {};
        }
    }
    if (flaw.empty() && !result && !is_bye_name(game.black) && !is_bye_name(game.white)) {
        const Verdicts& verdicts = plan.verdicts.front();
        flaw = verdicts.complaint(cells);
        unread_results_.unreadable(
            line, verdicts.text_in(cells),
            error_at(
                "", flaw,
                "Write 1-0, ½-½, 0-1 or the winner's name, and nothing for a game not played. If "
                "the result is in another column, name it with " KFACTOR_OPTION("columns") "."),
            became_time_or_date(columns.cell(cells, Role::result)));
    }
    if (const auto terms = plan.has_terms ? read_terms(plan, cells, game) : Result<void>();
        !terms && flaw.empty()) {
        flaw = terms.error().message;
    }
    if (!flaw.empty()) {
        damage_.damaged(line, flaw);
        sink.findings.damaged(line, std::move(flaw));
        sink.findings.attribute(line, game.white, game.black);
        return {};
    }

    game.result = result.value_or(PairResult{.status = Status::bye});
    if (plan.listed_twice && twins_.is_second(columns, cells, game.result)) {
        sink.findings.leave_out("second row of a game");
        return {};
    }
    ++games_;
    if (game.result.status == Status::played) {
        unread_results_.read(game.result.white);
    } else if (game.result.status == Status::pending &&
               plan.verdicts.front().kind() == Verdicts::Kind::winner &&
               is_blank(columns.cell(cells, Role::winner)) &&
               !is_called_off(columns.cell(cells, Role::result))) {
        ++without_winner_;
    }
    read_date(cells, date, game, sink.findings);
    if (plan.verdicts.size() > (columns.by_winner() ? 0 : 1) && !columns.has(Role::colour)) {
        doubt_result(plan, cells, game, sink.findings);
    }
    read_details(plan, cells, game, sink.findings);
    game.fixture = game.result.status == Status::pending &&
                   !is_called_off(columns.cell(cells, Role::result)) &&
                   !is_called_off(columns.cell(cells, Role::winner));
    if (columns.has_partners()) {
        read_partners(plan, cells, game, seats_);
        game.seats = seats_;
    }
    sink.findings.attribute(line, game.white, game.black);
    sink.add(game);
    return {};
}

namespace {

Result<SharedGames> read_game_log(const Document& document, const ReadOptions& options) {
    GameList games;
    GameLogReader reader(options);
    for (const Row& row : document.rows) {
        KFACTOR_CHECK(reader.add(row.line, cells_of(row), games));
    }
    KFACTOR_CHECK(reader.finish(games));
    return std::make_shared<const GameList>(std::move(games));
}

} // namespace

Format game_log_format() {
    return {.name = "a game log with the columns white, black and result",
            .recognises =
                [](const Document& document) {
                    return std::ranges::any_of(first_rows(document), [](const Row& row) {
                        return is_log_header(cells_of(row)) || CountRows::under(cells_of(row));
                    });
                },
            .read_games = read_game_log,
            .by_rows = true};
}

} // namespace kfactor::detail
