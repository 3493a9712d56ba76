// A chess-results.com player card: label and value lines, then a row for each round.

#include "formats/cards/card_facts.hpp"
#include "formats/crosstables/chess_results.hpp"
#include "formats/crosstables/notation.hpp"
#include "formats/lists/player_columns.hpp"
#include "formats/page_tables.hpp"
#include "formats/readers.hpp"
#include "formats/tables/proposal.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/results.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace card {
namespace {

constexpr std::size_t widest_card = 64;

struct Layout {
    std::size_t row = 0;
    Cells header;
    PlayerColumns columns;
    std::size_t result = 0;
};

/// The site abbreviates "result", which a log that somebody keeps seldom does.
std::optional<Layout> layout_by_headings(std::size_t row, const Cells& header) {
    if (Role(heading_of(header[0])) != Role{{}, Topic::round}) {
        return std::nullopt;
    }
    const PlayerColumns columns(header);
    const auto result = columns.find(Topic::result);
    const bool is_log = std::ranges::any_of(columns.headings(), [](const Heading& heading) {
        return heading.who != Who() || heading.topic == Topic::game;
    });
    return result && key_of_heading(header[*result]).size() <= 3 && !is_log &&
                   columns_of(columns.headings(), {}, Topic::name).size() == 1
               ? std::optional(Layout{row, header, columns, *result})
               : std::nullopt;
}

/// In any language: numbers, the opponent, their points and the result, and then only columns whose
/// headings are never translated.
std::optional<Layout> layout_by_shape(const Document& document, std::size_t row,
                                      const Cells& header) {
    constexpr std::size_t fewest_columns = 5;
    const auto has_digit = [](std::string_view cell) {
        return std::ranges::any_of(cell, is_digit);
    };
    const auto rounds = numbered_rows(std::span(document.rows).subspan(row + 1));
    if (header.size() < fewest_columns || std::ranges::any_of(header, has_digit) ||
        rounds.empty()) {
        return std::nullopt;
    }
    std::size_t result = header.size() - 1;
    while (result > 0 && (header[result].ends_with("+/-") ||
                          one_of(heading_key(header[result]), {"", "k", "we", "wwe", "pgn"}))) {
        --result;
    }
    PlayerColumns columns(header);
    columns.complete_by_shape(rounds, std::max<std::size_t>(result, 1) - 1);
    const Cells& first = rounds.front();
    const auto name = columns.find(Topic::name);
    const bool has_twins = name && std::ranges::count(header, header[*name]) > 1;
    return name > 1 && *name + 1 < result && !has_twins &&
                   cell_at(first, result).size() <= sizeof "- 1K" - 1 &&
                   crosstable::parse_points(cell_at(first, result - 1)) && !makes_a_game(header)
               ? std::optional(Layout{row, header, std::move(columns), result})
               : std::nullopt;
}

std::optional<Layout> find_layout(const Document& document) {
    const auto rows = first_rows(document);
    const std::size_t facts = start_of_facts(rows);
    bool follows_facts = true;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Cells header = chess_results::header_cells(rows[index], document.pasted);
        if (header.size() < 3 || header.size() > widest_card) {
            continue;
        }
        auto layout = layout_by_headings(index, header);
        if (layout && !layout->columns.event_rating()) {
            layout->columns.complete_by_shape(numbered_rows(rows.subspan(index + 1)),
                                              layout->result - 1);
        }
        if (!layout && index > facts && rows[index].cells.size() > 2 &&
            std::exchange(follows_facts, false)) {
            layout = layout_by_shape(document, index, header);
        }
        if (layout) {
            return layout;
        }
    }
    return std::nullopt;
}

struct RoundRow {
    std::size_t line = 0;
    std::vector<std::string> cells;
};

bool has_name(const Cells& all) {
    return std::ranges::any_of(all, [](std::string_view word) {
        return word.size() > 2 && word != "PGN" && !parse_number(word);
    });
}

/// Puts the words of a line that goes on with a round into its cells, from `column` on.
std::size_t continue_round(const Cells& all, std::size_t column, const Layout& layout,
                           std::vector<std::string>& cells) {
    std::span<const std::string_view> rest = all;
    if (column == layout.result && rest.size() > 1 && !parse_score(rest[0])) {
        // A colour and its result; or, with the result still blank, what comes after it.
        const bool with_colour = !is_digit(rest[0][0]);
        cells[column++] = with_colour ? fmt::format("{} {}", rest[0], rest[1]) : "";
        rest = rest.subspan(with_colour ? 2 : 0);
    }
    for (; !rest.empty() && column < cells.size(); rest = rest.subspan(1)) {
        cells[column++] = rest.front();
    }
    return column;
}

/// In a paste the result falls on a line of its own, and the cells after it on a third.
std::vector<RoundRow> join_rounds(const Document& document, const Layout& layout,
                                  Findings& findings) {
    std::vector<RoundRow> rounds;
    const Row* open_round = nullptr;
    std::size_t next_column = 0;
    for (const Row& row : std::span(document.rows).subspan(layout.row + 1)) {
        if (is_table_edge(row) && !rounds.empty()) {
            break;
        }
        const Cells all = words_of(row);
        if (all.empty()) {
            continue;
        }
        if (all_digits(all[0]) && all.size() > 3 && has_name(all)) {
            rounds.push_back({row.line, chess_results::row_cells(row, document.pasted,
                                                                 layout.columns.headings())});
            rounds.back().cells.resize(std::max(rounds.back().cells.size(), layout.header.size()));
            open_round = &row;
            next_column = layout.result;
        } else if (!has_name(all) && open_round != nullptr && next_column < layout.header.size()) {
            std::vector<std::string>& cells = rounds.back().cells;
            if (next_column == layout.result && open_round->cells.size() == 1) {
                // Now it is known that the round's own line ended before the result.
                cells = chess_results::row_cells(
                    *open_round, document.pasted,
                    std::span(layout.columns.headings()).first(layout.result));
                cells.resize(layout.header.size());
            }
            next_column = continue_round(all, next_column + (cells[next_column].empty() ? 0 : 1),
                                         layout, cells);
        } else if (all_digits(all[0]) && all.size() > 1) {
            findings.damaged(row.line,
                             fmt::format("{} is not a whole round.", quote(text_of(row))));
        } else {
            open_round = nullptr;
        }
    }
    return rounds;
}

/// "1", "w ½", "s 0", "- 1K", or nothing for a game without a result.
Result<void> read_result(std::string_view text, Game& game) {
    const bool no_colour = text.starts_with('-');
    if (no_colour ||
        (!text.empty() && is_letter(text[0]) && (text.size() == 1 || !is_letter(text[1])))) {
        game.colour = read_colour(text.substr(0, 1)).value_or(Colour::unknown);
        text = trim(text.substr(1));
    }
    OwnResult result{Score::loss, Status::pending};
    if (text == "+" || text == "-") {
        result = {text == "+" ? Score::win : Score::loss, Status::forfeit};
    } else if (!text.empty()) {
        KFACTOR_TRY(result, read_own_result(text));
    }
    const bool bye = (no_colour && result.status == Status::played) ||
                     (is_bye_name(game.against.name) && result.status != Status::forfeit);
    game.score = result.score;
    game.status = bye ? Status::bye : result.status;
    return {};
}

Result<Game> read_round(const std::vector<std::string>& cells, const Layout& layout) {
    const Entrant opponent = layout.columns.entrant(Cells(cells.begin(), cells.end()));
    Game game{.round = cells[0], .against = {.name = opponent.name, .profile = opponent.profile}};
    if (const auto rating = layout.columns.event_rating()) {
        KFACTOR_TRY(game.opponent,
                    read_rating(trim(replace_all(replace_all(cells[*rating], "*)", ""), "*", ""))));
    }
    KFACTOR_CHECK(read_result(cells[layout.result], game));
    const auto change = layout.columns.find(Topic::change);
    game.shown.change =
        change ? parse_number(replace_all(replace_all(cells[*change], "*)", ""), "*", ""))
               : std::nullopt;
    return game;
}

Result<void> read_own_rating(const Facts& facts, const Layout& layout, PlayerRecord& record) {
    const auto plain_text = facts.find(Topic::rating);
    const auto fide_text = facts.find(Topic::international_rating);
    KFACTOR_TRY(const auto plain, read_rating(plain_text.value_or("")));
    KFACTOR_TRY(const auto fide, read_rating(fide_text.value_or("")));
    KFACTOR_TRY(const auto national, read_rating(facts.text(Topic::national_rating)));
    Notes& notes = record.origin.notes;
    if (layout.columns.event_rating_is(Topic::national_rating)) {
        record.player.rating = national;
        notes.warn("The card has only national ratings for the opponents, so national ratings are "
                   "used throughout. FIDE will not rate with these.");
        return {};
    }
    const bool plain_is_national = national && plain == national && plain != fide;
    record.player.rating = fide || (plain_is_national && fide_text) ? fide : plain;
    record.unrated = !record.player.rating && (plain_text || fide_text);
    if (record.unrated && national) {
        notes.add(fmt::format(
            "The player has no international rating. The national one, {}, is not used.",
            *national));
    }
    if (plain_is_national && !layout.columns.event_rating_is(Topic::international_rating)) {
        notes.warn("The event seems to rank by national ratings, so the opponents' may be national "
                   "too. Check them against FIDE's list.");
    }
    return {};
}

Result<PlayerRecord> read(const Document& document, const ReadOptions& options) {
    const Layout layout = *find_layout(document);
    const auto above = std::span(document.rows).first(layout.row);
    const Facts facts(above);
    PlayerRecord record{.origin = chess_results::read_origin(above, options.date_order),
                        .name = std::string(facts.text(Topic::name))};
    record.id = player_id(facts.text(Topic::fide_id));
    record.profile = profile_from(facts.text(Topic::title), facts.text(Topic::federation),
                                  facts.text(Topic::sex));
    KFACTOR_CHECK(read_own_rating(facts, layout, record));
    record.player.birth_year = year_in(facts.text(Topic::birth_year));
    record.published_change = parse_number(facts.text(Topic::change));
    layout.columns.doubt_rating(record.origin.notes);
    if (!layout.columns.event_rating()) {
        record.origin.notes.warn("The card shows no ratings for the opponents.");
    }

    std::optional<double> sum_of_rows;
    for (const RoundRow& row : join_rounds(document, layout, record.origin.findings)) {
        auto game = read_round(row.cells, layout);
        if (!game) {
            record.origin.findings.damaged(row.line, game.error().message);
            continue;
        }
        const auto k_column = layout.columns.find(Topic::k);
        if (const auto k = read_k(k_column ? row.cells[*k_column] : "")) {
            record.player.k = *k;
        }
        sum_of_rows =
            game->shown.change ? sum_of_rows.value_or(0) + *game->shown.change : sum_of_rows;
        game->event.name = record.origin.title;
        game->when = {record.origin.start};
        game->event.end = record.origin.end;
        game->timing = record.origin.timing;
        record.games.push_back(std::move(*game));
    }
    record.published_change = record.published_change ? record.published_change : sum_of_rows;
    return record;
}

} // namespace
} // namespace card

Format card_format() {
    return {.name = "a chess-results.com player card",
            .pasteable = true,
            .recognises =
                [](const Document& document) { return card::find_layout(document).has_value(); },
            .read_record = card::read};
}

} // namespace kfactor::detail
