#include "formats/tables/outcomes.hpp"

#include "formats/tables/vocabulary.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace kfactor::detail {
namespace {

using OutcomeKind = Outcome::Kind;

std::optional<PairResult> turned(std::optional<PairResult> result, bool turn = true) {
    if (result && turn) {
        std::swap(result->white, result->black);
    }
    return result;
}

/// Without the "wins" of "White wins", or the margin of "Owls won by 5 runs".
std::string_view without_verb(std::string_view text) {
    const std::string lowered = lower(text);
    for (const std::string_view verb : {" won", " win", "_win", "_won"}) {
        if (const std::size_t at = lowered.find(verb); at != std::string::npos) {
            return trim(text.substr(0, at));
        }
    }
    return text;
}

/// A win if only the first side fits, and a loss if only the second does.
template <class Fits>
std::optional<Score> whichever(const Reading& reading, RowCells cells, const Fits& fits) {
    const Side& first = reading.sides[0];
    const Side& second = reading.sides[1];
    const bool is_first = fits(first);
    if (is_first == fits(second) &&
        (!is_first || first.in(cells, Topic::name) != second.in(cells, Topic::name))) {
        return std::nullopt;
    }
    return is_first ? Score::win : Score::loss;
}

std::optional<Score> by_exact_name(const Reading& reading, std::string_view text, RowCells cells) {
    return whichever(reading, cells, [&](const Side& side) {
        return text == side.in(cells, Topic::name) || text == side.in(cells, Topic::id);
    });
}

std::optional<Score> by_name(const Reading& reading, std::string_view text, RowCells cells) {
    if (const auto same = whichever(reading, cells, [&, key = name_key(text)](const Side& side) {
            return key == name_key(side.in(cells, Topic::name));
        })) {
        return same;
    }
    if (is_tie_word(text) || parse_side_word(reading, text)) { // "Home" is not "Home Guard"
        return std::nullopt;
    }
    // The family name alone, say, or both partners. Whole words only: "Tom" is not "Tomas".
    return whichever(reading, cells, [&, part = name_words(without_verb(text))](const Side& side) {
        std::string names(side.in(cells, Topic::name));
        for (const std::size_t column : side.partners) {
            names.append(" and ").append(cell_at(cells, column));
        }
        return !part.empty() && std::ranges::includes(name_words(names), part);
    });
}

std::optional<PairResult> by_notation(const Reading& reading, const Outcome& outcome,
                                      std::string_view text) {
    const auto chess = parse_pair_result(text);
    if (chess && (*chess != double_forfeit || !outcome.nil_is_draw)) {
        return chess;
    }
    if (const auto walkover = is_digit(text.back()) ? std::nullopt : parse_walkover(text)) {
        return walkover;
    }
    if (const auto match = parse_match_result(text)) {
        return played(*match);
    }
    if (is_tie_word(text)) {
        return played(Score::draw);
    }
    if (is_blank(text) || is_called_off(text)) {
        return still_to_play;
    }
    return chess || reading.naming() != Party::white ? chess : parse_go_result(text);
}

std::optional<PairResult> by_scores(const Reading& reading, RowCells cells) {
    const std::string_view first = reading.sides[0].in(cells, Topic::score);
    const std::string_view second = reading.sides[1].in(cells, Topic::score);
    const auto one = parse_points(first);
    const auto other = parse_points(second);
    if (one && other) {
        // Programs write -1 twice for a game that has no score.
        return *one == -1 && *other == -1
                   ? std::nullopt
                   : turned(played(by_higher(*one, *other)), reading.low_wins);
    }
    if (is_walkover(first) || is_walkover(second)) {
        return double_forfeit;
    }
    return is_blank(first) && is_blank(second) ? std::optional(still_to_play) : std::nullopt;
}

/// The result for the first side, as if the cell named the winner.
std::optional<PairResult> by_cell(const Reading& reading, const Outcome& outcome,
                                  std::string_view text, RowCells cells) {
    const auto by_figures = [&] {
        return turned(by_notation(reading, outcome, text),
                      reading.low_wins != is_away_first(reading));
    };
    const bool has_figures = outcome.kind == OutcomeKind::result && is_digit(text[0]);
    if (has_figures && outcome.given_words == 0 && text.size() > 2 && text[1] == '-') {
        return by_figures(); // as most logs have it
    }
    const bool is_short = is_short_word(text);
    auto side = is_short ? std::nullopt : by_exact_name(reading, text, cells);
    if (const auto word = side ? std::nullopt : meaning_of_word(outcome, text)) {
        return word;
    }
    if (has_figures) {
        return is_short ? std::nullopt : by_figures();
    }
    side = side ? side : by_exact_name(reading, text, cells);
    side = side ? side : by_name(reading, text, cells);
    side = side || is_short ? side : parse_side_word(reading, text);
    if (side) {
        return played(*side);
    }
    return is_short ? std::nullopt : by_notation(reading, outcome, text);
}

std::string sets_in(const Outcome& outcome, RowCells cells) {
    std::string sets;
    for (const std::size_t column : outcome.sets) {
        sets.append(is_blank(cell_at(cells, column)) ? "" : cell_at(cells, column)).append(" ");
    }
    return sets;
}

/// A 0-0 that nothing shows to be a score, and that another column may explain.
bool is_open_nil(const Outcome& outcome, RowCells cells) {
    const std::string_view text = cell_at(cells, outcome.column);
    return outcome.kind == OutcomeKind::result && !outcome.nil_is_draw && text.starts_with('0') &&
           parse_pair_result(text) == double_forfeit && parse_match_result(text);
}

/// With the winner named first, a result can only tell of a draw or a walkover.
PairResult result_for_winner(const Reading& reading, RowCells cells) {
    for (const Outcome& outcome : reading.outcomes) {
        const auto stated = read_outcome(reading, outcome, cells);
        const std::string_view text = cell_at(cells, outcome.column);
        if (stated && stated->status == Status::forfeit && !is_open_nil(outcome, cells)) {
            return {Score::win, Score::loss, Status::forfeit};
        }
        // A level score has its winner after penalties, and level sets after a retirement.
        if (stated == played(Score::draw) && outcome.kind == OutcomeKind::result &&
            (parse_pair_result(text) == stated || !is_digit(text[0]))) {
            return *stated;
        }
    }
    return played(Score::win);
}

} // namespace

std::string word_key(std::string_view text) {
    if (const auto number = parse_number(text)) {
        return fmt::to_string(*number);
    }
    std::string key;
    for (const char32_t code : folded(with_plain_dashes(text.substr(0, 100)))) {
        if (code >= 0x80) {
            fmt::format_to(std::back_inserter(key), "\\{:x}", static_cast<std::uint32_t>(code));
        } else if (code != U' ') {
            key += static_cast<char>(code);
        }
    }
    return key;
}

bool is_short_word(std::string_view text) {
    return text.size() == 1 ? is_letter(text[0]) || is_digit(text[0])
                            : parse_number(text).has_value();
}

std::optional<PairResult> meaning_of_word(const Outcome& outcome, std::string_view text) {
    auto word = std::ranges::find(outcome.words, text, &ResultWord::key);
    word = word != outcome.words.end()
               ? word
               : std::ranges::find(outcome.words, word_key(text), &ResultWord::key);
    if (word != outcome.words.end()) {
        return word->meaning;
    }
    const auto score =
        outcome.has_chesscom_words ? parse_chesscom_result(lower(text)) : std::nullopt;
    return score ? std::optional(played(*score)) : std::nullopt;
}

bool is_black_first(const Reading& reading) {
    return reading.naming() == Party::white &&
           reading.sides[1][Topic::name] < reading.sides[0][Topic::name];
}

bool is_away_first(const Reading& reading) {
    return reading.naming() == Party::home &&
           reading.sides[1][Topic::name] < reading.sides[0][Topic::name];
}

std::optional<Score> parse_side_word(const Reading& reading, std::string_view text) {
    if (const auto go = reading.naming() == Party::white ? parse_go_result(text) : std::nullopt) {
        return go->status == Status::played ? std::optional(go->white) : std::nullopt;
    }
    text = without_verb(text);
    const auto is_heading_of = [&, key = key_of_heading(text)](const Side& side) {
        const std::size_t column = side[Topic::name];
        return !key.empty() && column < reading.headings.size() &&
               key == key_of_heading(reading.headings[column]);
    };
    if (is_heading_of(reading.sides[0]) != is_heading_of(reading.sides[1])) {
        return is_heading_of(reading.sides[0]) ? Score::win : Score::loss;
    }
    const Heading side = heading_of(text);
    switch (side.topic == Topic::name && !side.partner ? side.who.party : Party::nobody) {
    case Party::white:
    case Party::home:
        return Score::win;
    case Party::black:
    case Party::away:
    case Party::opponent:
        return Score::loss;
    case Party::numbered:
        if (side.who.number <= 2) {
            return (side.who.number == 1) != is_black_first(reading) ? Score::win : Score::loss;
        }
        return std::nullopt;
    default:
        return std::nullopt;
    }
}

std::optional<PairResult> read_outcome(const Reading& reading, const Outcome& outcome,
                                       RowCells cells) {
    if (outcome.kind == OutcomeKind::scores) {
        return by_scores(reading, cells);
    }
    const std::string sets = sets_in(outcome, cells);
    const std::string_view text =
        outcome.sets.empty() ? unguarded(cell_at(cells, outcome.column)) : trim(sets);
    if (text.empty()) {
        return still_to_play;
    }
    const bool names_loser =
        outcome.kind == OutcomeKind::loser && !meaning_of_word(outcome, text).has_value();
    return turned(by_cell(reading, outcome, text, cells), names_loser);
}

std::optional<PairResult> result_in(const Reading& reading, RowCells cells) {
    if (reading.game.has(Topic::draw) && is_marked(reading.game.in(cells, Topic::draw))) {
        return played(Score::draw);
    }
    if (reading.naming() == Party::winner) {
        return result_for_winner(reading, cells);
    }
    const Outcome& best = reading.outcomes.front();
    std::optional<PairResult> result = read_outcome(reading, best, cells);
    // "1-0" is White's win, whoever's row it is.
    if (own_colour(reading, cells) == Colour::black && best.kind == OutcomeKind::result &&
        is_board_notation(cell_at(cells, best.column))) {
        result = turned(result);
    }
    for (const Outcome& outcome : std::span(reading.outcomes).subspan(1)) {
        const auto other = read_outcome(reading, outcome, cells);
        if (!other && result == still_to_play && outcome.kind != OutcomeKind::result) {
            return std::nullopt;
        }
        if (!other || other->status == Status::pending || is_open_nil(outcome, cells)) {
            continue;
        }
        if (!result || result->status == Status::pending ||
            (result == double_forfeit && has_winner(other))) {
            result = {other->white, other->black,
                      result == double_forfeit ? Status::forfeit : other->status};
        } else if (other->status == Status::forfeit) {
            result->status = Status::forfeit;
        }
    }
    return result;
}

std::string quoted_outcome(const Reading& reading, const Outcome& outcome, RowCells cells) {
    if (outcome.kind == OutcomeKind::scores) {
        return fmt::format("{} and {}", quote(reading.sides[0].in(cells, Topic::score)),
                           quote(reading.sides[1].in(cells, Topic::score)));
    }
    return quote(outcome.sets.empty() ? unguarded(cell_at(cells, outcome.column))
                                      : trim(sets_in(outcome, cells)));
}

std::string complaint_about(const Reading& reading, const Outcome& outcome, RowCells cells) {
    const std::string text = quoted_outcome(reading, outcome, cells);
    if (outcome.kind == OutcomeKind::scores) {
        return text + " are not two scores.";
    }
    if (became_time_or_date(cell_at(cells, outcome.column))) {
        return text + " is a time or a date, which a spreadsheet may have made of a score.";
    }
    return text + (outcome.kind == OutcomeKind::result
                       ? " is not a result such as 1-0, ½-½ or 2-1."
                       : " is neither of the two players, nor a side or a draw.");
}

bool is_marked(std::string_view cell) {
    return !is_blank(cell) && parse_number(cell) != 0 &&
           !one_of(lower(cell), {"no", "n", "f", "false", "nein", "falsch", "falso", "faux", "non",
                                 "nee", "onwaar", "não", "nie", "нет", "ЛОЖЬ"});
}

Colour own_colour(const Reading& reading, RowCells cells) {
    return reading.game.has(Topic::colour)
               ? read_colour(reading.game.in(cells, Topic::colour)).value_or(Colour::unknown)
               : Colour::unknown;
}

} // namespace kfactor::detail
