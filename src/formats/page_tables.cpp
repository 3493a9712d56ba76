#include "formats/page_tables.hpp"

#include "formats/cells.hpp"
#include "formats/readers.hpp"
#include "formats/tables/meanings.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/tables/table.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <array>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>

namespace kfactor::detail {
namespace {

/// A table, or the text between two.
struct PagePart {
    std::span<const Row> rows;
    std::optional<std::size_t> table; ///< Its place among the joined tables; none for text.
};

struct PageTables {
    std::vector<PagePart> parts;
    std::vector<Rows> joined;
};

std::size_t cells_with_text(const Row& row) {
    return row.cells.size() - static_cast<std::size_t>(std::ranges::count(cells_of(row), ""));
}

/// The first row that is no title, since those are narrow.
std::size_t first_full_row(std::span<const Row> rows) {
    const std::size_t widest = cells_with_text(std::ranges::max(rows, {}, cells_with_text));
    const auto is_full = [&](const Row& row) { return 2 * cells_with_text(row) > widest; };
    return widest == 0 ? 0 : std::ranges::find_if(rows, is_full) - rows.begin();
}

/// Equal for headers that mean the same, such as "White, Black, Round 1" and "white, black, Round
/// 2".
std::u32string key_of_header(const Cells& header) {
    const bool is_known = makes_a_game(header);
    std::u32string key;
    for (const std::string_view cell : header) {
        const Heading heading = heading_of(cell);
        const bool is_remark = heading.topic == Topic::unknown || heading.topic == Topic::round;
        key += (is_known && is_remark ? U"" : key_of_heading(cell)) + U'\t';
    }
    return key.substr(0, key.find_last_not_of(U'\t') + 1);
}

/// Whether a table has no header of its own: it is the body of a lone header, or goes on with the
/// kinds of values that the one before ended with.
bool goes_on(std::span<const Row> before, const Row& first) {
    const Cells last = cells_of(before.back());
    const Cells next = cells_of(first);
    const auto is_worded = [](std::string_view cell) {
        return is_blank(cell) || kind_of_value(cell) == Survey::Kind::text;
    };
    const auto are_alike = [](std::string_view one, std::string_view other) {
        return is_blank(one) || is_blank(other) || kind_of_value(one) == kind_of_value(other);
    };
    if (last.size() != next.size() || makes_a_game(next)) {
        return false;
    }
    return before.size() == 1 ? makes_a_game(last) || !std::ranges::all_of(next, is_worded)
                              : std::ranges::equal(last, next, are_alike) &&
                                    !std::ranges::all_of(next, is_worded) &&
                                    !std::ranges::equal(next, cells_of(before.front()));
}

PageTables split_page(std::span<const Row> rows) {
    PageTables page;
    std::map<std::u32string, std::size_t> by_header;
    PagePart previous;
    while (!rows.empty()) {
        PagePart part{rows.first(std::ranges::find_if(rows, is_table_edge) - rows.begin())};
        rows = rows.subspan(std::min(rows.size(), part.rows.size() + 1));
        if (std::ranges::any_of(part.rows, [](const Row& row) { return row.cells.size() > 1; })) {
            const std::size_t top = first_full_row(part.rows);
            std::span<const Row> added = part.rows;
            if (previous.table && goes_on(previous.rows, part.rows[top])) {
                part.table = previous.table;
            } else {
                const auto [place, is_new] = by_header.try_emplace(
                    key_of_header(cells_of(part.rows[top])), page.joined.size());
                page.joined.resize(page.joined.size() + (is_new ? 1 : 0));
                part.table = place->second;
                added = added.subspan(is_new ? 0 : top + 1);
            }
            Rows& joined = page.joined[*part.table];
            joined.insert(joined.end(), added.begin(), added.end());
            previous = part;
        }
        page.parts.push_back(part);
    }
    return page;
}

/// What a table holds, the least useful first.
enum class Holds : std::uint8_t { other, perhaps_games, games, headed_games, crosstable };

Holds content_of(const Rows& rows) {
    if (rows.size() < 2) {
        return Holds::other;
    }
    if (const Format* format = format_of(Document{.rows = rows})) {
        return format->read_tournament != nullptr ? Holds::crosstable : Holds::headed_games;
    }
    const auto table = Table::of(rows, {});
    const Proposal proposal = table ? propose(survey_of(std::array{&*table}), {}) : Proposal();
    if (proposal.reading.shape == Reading::Shape::none) {
        return Holds::other;
    }
    return proposal.question ? Holds::perhaps_games : Holds::games;
}

/// The crosstables, which are sections, with the text that may name and date them.
Rows crosstables_in(const PageTables& page, std::span<const Holds> contents) {
    // A table of details has a label and a value in a row, or two of each.
    constexpr std::size_t widest_details = 4;
    Rows rows;
    bool is_above = true;
    for (const PagePart& part : page.parts) {
        const bool is_crosstable = part.table && contents[*part.table] == Holds::crosstable;
        is_above = is_above && !is_crosstable;
        for (const Row& row : part.rows) {
            if (is_crosstable || !part.table) {
                rows.push_back(row);
            } else if (is_above && row.cells.size() <= widest_details) {
                rows.push_back({row.line, {text_of(row)}});
            }
        }
    }
    return rows;
}

std::string header_of_table(const Rows& rows) {
    return headings_in(cells_of(rows[first_full_row(rows)]));
}

/// Whether the page is of a kind that is more than a table, or has its games outside any.
bool is_read_whole(const Document& page, const PageTables& tables) {
    const Format* format = format_of(page);
    if (format == nullptr || format->has_reading) {
        return tables.joined.empty();
    }
    return format->name != crosstable_format().name ||
           std::ranges::any_of(tables.parts, [](const PagePart& part) {
               return !part.table && part.rows.size() > 2 &&
                      crosstable_format().recognises(
                          {.rows = {part.rows.begin(), part.rows.end()}});
           });
}

} // namespace

std::vector<Rows> tables_of_page(std::span<const Row> rows) {
    return split_page(rows).joined;
}

void keep_table_of_games(Document& page) {
    // A card's rounds end with their table.
    if (card_format().recognises(page)) {
        return;
    }
    const Rows rows = page.rows;
    std::erase_if(page.rows, is_table_edge);
    PageTables tables = split_page(rows);
    if (is_read_whole(page, tables) || tables.joined.empty()) {
        return;
    }
    std::vector<Holds> contents;
    std::ranges::transform(tables.joined, std::back_inserter(contents), content_of);
    const auto worth = [&](std::size_t table) {
        return std::pair(contents[table] == Holds::crosstable ? Holds::other : contents[table],
                         tables.joined[table].size());
    };
    std::size_t best = 0;
    for (std::size_t table = 1; table < contents.size(); ++table) {
        best = worth(table) > worth(best) ? table : best;
    }
    // Beside a crosstable, a list of games is mostly that of one round.
    bool takes_crosstables = std::ranges::count(contents, Holds::crosstable) > 0;
    if (takes_crosstables) {
        page.rows = crosstables_in(tables, contents);
    }
    if (takes_crosstables && worth(best).first >= Holds::games) {
        const auto event = read_tournament(page, {});
        takes_crosstables = event && event->pairings.size() + 1 >= tables.joined[best].size();
    }
    constexpr std::size_t most_tables_named = 10;
    std::size_t named = 0;
    for (std::size_t table = 0; table < contents.size() && named < most_tables_named; ++table) {
        const bool is_read =
            takes_crosstables ? contents[table] == Holds::crosstable : table == best;
        if (!is_read && contents[table] >= Holds::games) {
            ++named;
            page.notes.warn_maker(
                fmt::format("The table headed {} holds games too, and is not read. To "
                            "rate it, copy it into a file of its own.",
                            header_of_table(tables.joined[table])));
        }
    }
    if (!takes_crosstables) {
        if (contents.size() > 1) {
            page.notes.tell_maker(
                fmt::format("Of the page's tables, only those headed {} are read.",
                            header_of_table(tables.joined[best])));
        }
        page.rows = std::move(tables.joined[best]);
    }
}

} // namespace kfactor::detail
