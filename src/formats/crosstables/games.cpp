#include "formats/crosstables/games.hpp"

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/values/values.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace kfactor::detail::crosstable {
namespace {

using Numbers = std::vector<int>;

int number_in(const PlayerRow& row, std::size_t column) {
    const std::string_view cell =
        column < row.cells.size() ? row.cells[column] : std::string_view();
    return parse_digits(cell.substr(0, cell.find_first_not_of("0123456789"))).value_or(0);
}

/// The ways in which the cells may refer to the rows, the likeliest first.
std::vector<Numbers> numberings(const Grid& grid, std::size_t name_column) {
    std::vector<Numbers> all;
    for (std::size_t column = 0; column < std::min<std::size_t>(name_column, 4); ++column) {
        Numbers numbers;
        for (const PlayerRow& row : grid.rows) {
            numbers.push_back(number_in(row, column));
        }
        // A table sorted anew in a spreadsheet still has its numbers, though out of order.
        const std::set<int> distinct(numbers.begin(), numbers.end());
        const bool complete = distinct.size() == numbers.size() && !distinct.contains(0);
        if (!complete && column == 0) { // where ranks are tied they are blank or repeat
            int previous = 0;
            for (int& number : numbers) {
                previous = number = std::max(number, previous + 1);
            }
        }
        if (complete || column == 0) {
            all.push_back(std::move(numbers));
        }
    }
    Numbers& by_row = all.emplace_back(grid.rows.size());
    std::iota(by_row.begin(), by_row.end(), 1);
    return all;
}

bool meets_itself(const PlayerRow& row, int number) {
    return std::cmp_less_equal(number, row.games.size()) &&
           (is_diagonal(row.games[number - 1]) || is_blank(row.games[number - 1]));
}

/// The rows that fit the diagonal, or the games that both players list.
std::size_t support_for(const Numbers& numbers, const Grid& grid) {
    std::size_t support = 0;
    std::set<std::tuple<std::size_t, int, int>> listed;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        const PlayerRow& row = grid.rows[index];
        if (grid.order == Order::round_robin) {
            support += meets_itself(row, numbers[index]) ? 1 : 0;
            continue;
        }
        for (std::size_t round = 0; round < row.games.size(); ++round) {
            if (const auto games = split_cell(row.games[round], grid.order)) {
                support += listed.count({round, games->front().opponent, numbers[index]});
                listed.emplace(round, numbers[index], games->front().opponent);
            }
        }
    }
    return support;
}

/// Reads the cells, and keeps count of those that it cannot.
class GameReader {
public:
    GameReader(const Grid& grid, const Numbers& numbers, Findings& findings)
        : grid_(grid), numbers_(numbers), findings_(findings), spelling_(grid.order) {
        for (std::size_t index = 0; index < grid.rows.size(); ++index) {
            for (std::size_t column = 0; column < grid.game_columns.size(); ++column) {
                for (const GameText& game :
                     games_at(index, column).value_or(std::vector<GameText>())) {
                    spelling_.observe(game);
                }
            }
        }
    }

    const Spelling& spelling() const { return spelling_; }

    ChartLine read(std::size_t index) {
        ChartLine line{grid_.rows[index].line, numbers_[index]};
        for (std::size_t column = 0; column < grid_.game_columns.size(); ++column) {
            const auto games = games_at(index, column);
            cells_ += games && games->empty() ? 0 : 1;
            if (!games || !add(*games, static_cast<int>(column) + 1, line)) {
                give_up(grid_.rows[index], column);
            }
        }
        return line;
    }

    Result<void> check() const {
        if (high_scores_ > 1 || (high_scores_ == 1 && cells_ < 20)) {
            return fail_at(first_high_.first,
                           fmt::format("{} holds more than one point, so this is a table of teams, "
                                       "of matches or of 2-1-0 points.",
                                       quote(first_high_.second)),
                           "Give the single games: the board pairings, TRF or PGN.");
        }
        if (unread_ > 2 && 5 * unread_ > cells_) {
            const Problem& first = findings_.problems().front();
            return fail_at(
                first.line, first.message,
                fmt::format("{} of the {} cells cannot be read. Export the event as TRF or PGN.",
                            unread_, cells_));
        }
        return {};
    }

private:
    std::optional<std::vector<GameText>> games_at(std::size_t index, std::size_t column) const {
        const std::string& cell = grid_.rows[index].games[column];
        const bool own =
            grid_.order == Order::round_robin && std::cmp_equal(column + 1, numbers_[index]);
        return cell.empty() || own ? std::vector<GameText>() : split_cell(cell, grid_.order);
    }

    bool add(std::span<const GameText> games, int column, ChartLine& line) const {
        std::vector<ChartEntry> entries;
        for (const GameText& game : games) {
            auto entry = spelling_.read(game);
            if (!entry) {
                return false;
            }
            const bool by_opponent = grid_.order == Order::round_robin;
            entry->round = by_opponent ? static_cast<int>(entries.size()) + 1 : column;
            entry->opponent = by_opponent ? column : entry->opponent;
            entries.push_back(*entry);
        }
        line.entries.insert(line.entries.end(), entries.begin(), entries.end());
        return true;
    }

    void give_up(const PlayerRow& row, std::size_t column) {
        const std::string& cell = row.games[column];
        ++unread_;
        const auto games = split_cell(cell, grid_.order);
        if (games && !games->empty() && parse_points(games->front().result) > 1 &&
            ++high_scores_ == 1) {
            first_high_ = {row.line, cell};
        }
        findings_.doubt(row.line, fmt::format("{} in the column {} is not a game.", quote(cell),
                                              quote(grid_.header[grid_.game_columns[column]])));
    }

    const Grid& grid_;
    const Numbers& numbers_;
    Findings& findings_;
    Spelling spelling_;
    std::size_t cells_ = 0;
    std::size_t unread_ = 0;
    std::size_t high_scores_ = 0;
    std::pair<std::size_t, std::string> first_high_;
};

/// What a column of points can count.
struct Scoring {
    double win = 1;
    double draw = 0.5;
    int last_round = 0; ///< The column can lag behind a round that is being played.
};

/// The points of the games, and how many more the rounds without an opponent may have brought.
std::pair<double, double> points_of(const ChartLine& line, const Grid& grid, Scoring scoring) {
    double sum = 0;
    std::size_t games = 0;
    for (const ChartEntry& entry : line.entries) {
        if (entry.opponent > 0 && entry.round <= scoring.last_round) {
            ++games;
            sum += entry.result.score == Score::win ? scoring.win : 0;
            sum += entry.result.score == Score::draw ? scoring.draw : 0;
        }
    }
    const std::size_t idle =
        grid.order == Order::round_robin ? grid.rows.size() % 2 : grid.game_columns.size() - games;
    return {sum, static_cast<double>(idle) * scoring.win};
}

} // namespace

Result<std::vector<ChartLine>> read_lines(const Grid& grid, std::size_t name_column,
                                          Origin& origin) {
    const std::vector<Numbers> candidates = numberings(grid, name_column);
    std::vector<std::size_t> supports;
    supports.reserve(candidates.size());
    for (const Numbers& numbers : candidates) {
        supports.push_back(support_for(numbers, grid));
    }
    const Numbers& numbers = candidates[std::ranges::max_element(supports) - supports.begin()];

    GameReader reader(grid, numbers, origin.findings);
    std::vector<ChartLine> lines;
    for (std::size_t index = 0; index < grid.rows.size(); ++index) {
        const PlayerRow& row = grid.rows[index];
        // Without tabs, the empty cells of unplayed games vanish and the rest slide left.
        if (grid.order == Order::round_robin &&
            std::cmp_less_equal(numbers[index], row.games.size()) &&
            (row.slid || !meets_itself(row, numbers[index]))) {
            return fail_at(row.line, "The cells of this row do not line up with the header.",
                           "Copy the table again with its tabs, or save the page as HTML.");
        }
        lines.push_back(reader.read(index));
    }
    KFACTOR_CHECK(reader.check());
    if (reader.spelling().plays_by_signs()) {
        origin.notes.add("\"+\" and \"-\" are taken for wins and losses, and not for forfeits.");
    }
    return lines;
}

Result<void> check_points(const Grid& grid, std::span<const ChartLine> lines, std::size_t column,
                          Findings& findings) {
    const auto stated = [&](std::size_t index) {
        const auto& cells = grid.rows[index].cells;
        return column < cells.size() ? parse_points(cells[column]) : std::nullopt;
    };
    int rounds = 0;
    for (const ChartLine& line : lines) {
        for (const ChartEntry& entry : line.entries) {
            rounds = std::max(rounds, entry.result.status == Status::played ? entry.round : 0);
        }
    }
    const int all = static_cast<int>(grid.game_columns.size()) + 100;
    std::optional<std::vector<std::size_t>> fewest;
    for (const Scoring scoring :
         {Scoring{1, 0.5, all}, {1, 0.5, std::max(rounds - 1, 1)}, {2, 1, all}, {3, 1, all}}) {
        std::vector<std::size_t> misfits;
        for (std::size_t index = 0; index < lines.size(); ++index) {
            const auto [sum, more] = points_of(lines[index], grid, scoring);
            if (stated(index) && (*stated(index) < sum || *stated(index) > sum + more)) {
                misfits.push_back(index);
            }
        }
        // Another scoring must explain every row, or it is chance.
        fewest = !fewest || misfits.empty() ? misfits : fewest;
    }
    const auto complaint = [&](std::size_t index) {
        return fmt::format("The results of {} come to {}, but the column {} has {}.",
                           quote(lines[index].entrant.name),
                           show_points(points_of(lines[index], grid, {1, 0.5, all}).first),
                           quote(grid.header[column]), quote(grid.rows[index].cells[column]));
    };
    if (fewest->size() > 2 && 3 * fewest->size() > lines.size()) {
        return fail_at(
            lines[fewest->front()].line, complaint(fewest->front()),
            fmt::format("{} rows do not add up, so the table is probably misread. Export "
                        "it as TRF or PGN, or delete that column if it counts something else.",
                        fewest->size()));
    }
    for (const std::size_t index : *fewest) {
        findings.doubt(lines[index].line, complaint(index));
        findings.attribute(lines[index].line, lines[index].entrant.name, "");
    }
    return {};
}

} // namespace kfactor::detail::crosstable
