// A chess-results.com player card: label and value lines, then a row for each round.

#include "formats/crosstables/chess_results.hpp"
#include "formats/readers.hpp"
#include "formats/values/profile.hpp"
#include "formats/values/results.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace card {
namespace {

struct Layout {
    std::size_t row = 0;
    Cells header;
    std::size_t name = 0;
    std::size_t result = 0;
    chess_results::RatingColumn rating;
    std::optional<std::size_t> k;
    std::optional<std::size_t> change;
};

std::optional<Layout> find_layout(const Document& document) {
    for (std::size_t index = 0; index < std::min(document.rows.size(), deepest_header); ++index) {
        Cells header = chess_results::header_cells(document.rows[index], document.pasted);
        auto keys = heading_keys(header);
        constexpr std::size_t widest_card = 64;
        if (keys.empty() || keys.size() > widest_card || !one_of(keys[0], {"rd", "rde", "ronda"})) {
            continue;
        }
        // "rtg+/-" would pass for the rating column.
        const auto change =
            std::ranges::find_if(header,
                                 [](std::string_view cell) { return cell.ends_with("+/-"); }) -
            header.begin();
        if (std::cmp_less(change, header.size())) {
            keys[change] = "change";
        }
        const auto name = chess_results::find_name_column(keys);
        const auto result = find_column(keys, "res erg");
        if (name && result) {
            return Layout{index,
                          std::move(header),
                          *name,
                          *result,
                          chess_results::find_rating_column(keys),
                          find_column(keys, "k"),
                          find_column(keys, "change")};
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
        const Cells all = words_of(row);
        if (all.empty()) {
            continue;
        }
        if (all_digits(all[0]) && all.size() > 3 && has_name(all)) {
            rounds.push_back(
                {row.line, chess_results::row_cells(row, document.pasted, layout.header)});
            rounds.back().cells.resize(std::max(rounds.back().cells.size(), layout.header.size()));
            open_round = &row;
            next_column = layout.result;
        } else if (!has_name(all) && open_round != nullptr && next_column < layout.header.size()) {
            std::vector<std::string>& cells = rounds.back().cells;
            if (next_column == layout.result && open_round->cells.size() == 1) {
                // Now it is known that the round's own line ended before the result.
                cells = chess_results::row_cells(
                    *open_round, document.pasted,
                    Cells(layout.header.begin(),
                          layout.header.begin() + static_cast<std::ptrdiff_t>(layout.result)));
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
    const Entrant opponent =
        chess_results::read_entrant(cells, heading_keys(layout.header), layout.name);
    Game game{.round = cells[0], .against = {.name = opponent.name, .profile = opponent.profile}};
    if (layout.rating.index) {
        KFACTOR_TRY(game.opponent,
                    read_rating(trim(
                        replace_all(replace_all(cells[*layout.rating.index], "*)", ""), "*", ""))));
    }
    KFACTOR_CHECK(read_result(cells[layout.result], game));
    game.shown.change =
        layout.change
            ? parse_number(replace_all(replace_all(cells[*layout.change], "*)", ""), "*", ""))
            : std::nullopt;
    return game;
}

/// The lines above the table, by the key of their label.
class Facts {
public:
    explicit Facts(std::span<const Row> rows) {
        for (const Row& row : rows) {
            const Cells all = words_of(row);
            if (all.size() < 2) {
                continue;
            }
            const std::string text = text_of(row);
            const std::size_t split = one_of(heading_key(all[0]), {"name", "nombre"})
                                          ? all[0].size()
                                          : text.size() - all.back().size() - 1;
            const std::string label = text.substr(0, split);
            values_[heading_key(label) + (label.ends_with("+/-") ? "change" : "")] =
                text.substr(split + 1);
        }
    }

    std::optional<std::string_view> find(std::initializer_list<const char*> labels) const {
        for (const char* label : labels) {
            if (const auto found = values_.find(label); found != values_.end()) {
                return found->second;
            }
        }
        return std::nullopt;
    }

private:
    std::map<std::string, std::string> values_;
};

Result<void> read_own_rating(const Facts& facts, const Layout& layout, PlayerRecord& record) {
    const auto plain_text = facts.find({"rating", "elo"});
    const auto fide_text = facts.find(
        {"ratinginternational", "elointernational", "elointnational", "elointernacional"});
    KFACTOR_TRY(const auto plain, read_rating(plain_text.value_or("")));
    KFACTOR_TRY(const auto fide, read_rating(fide_text.value_or("")));
    KFACTOR_TRY(
        const auto national,
        read_rating(facts.find({"ratingnational", "elonational", "elonacional"}).value_or("")));
    Notes& notes = record.origin.notes;
    if (layout.rating.national) {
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
    if (plain_is_national && !layout.rating.international) {
        notes.warn("The event seems to rank by national ratings, so the opponents' may be national "
                   "too. Check them against FIDE's list.");
    }
    return {};
}

Result<PlayerRecord> read(const Document& document, const ReadOptions& /*options*/) {
    const Layout layout = *find_layout(document);
    const auto above = std::span(document.rows).first(layout.row);
    const Facts facts(above);
    PlayerRecord record{.origin = chess_results::read_origin(above),
                        .name = std::string(facts.find({"name", "nombre"}).value_or(""))};
    record.id = player_id(facts.find({"fideid", "códigofide"}).value_or(""));
    record.profile =
        profile_from(facts.find({"title", "titel", "título"}).value_or(""),
                     facts.find({"federation", "föderation", "land", "federación"}).value_or(""),
                     facts.find({"sex", "gender", "geschlecht", "sexo"}).value_or(""));
    KFACTOR_CHECK(read_own_rating(facts, layout, record));
    record.player.birth_year =
        year_in(facts.find({"yearofbirth", "geburtsjahr", "fechadenacimiento", "añodenacimiento"})
                    .value_or(""));
    record.published_change = parse_number(
        facts.find({"fidertgchange", "fideelochange", "elochange", "rtgchange"}).value_or(""));
    if (!layout.rating.index) {
        record.origin.notes.warn("The card shows no ratings for the opponents.");
    }

    std::optional<double> sum_of_rows;
    for (const RoundRow& row : join_rounds(document, layout, record.origin.findings)) {
        auto game = read_round(row.cells, layout);
        if (!game) {
            record.origin.findings.damaged(row.line, game.error().message);
            continue;
        }
        if (const auto k = read_k(layout.k ? row.cells[*layout.k] : "")) {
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
