#include "formats/logs/verdicts.hpp"

#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace kfactor::detail {
namespace {

using Role = LogColumns::Role;

bool is_short(std::string_view text) {
    return text.size() == 1 || parse_number(text);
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

} // namespace

Verdicts::Verdicts(Kind kind, const LogColumns& columns, Sides sides)
    : kind_(kind), columns_(columns), sides_(std::move(sides)) {}

Result<Verdicts> Verdicts::learn(Kind kind, const LogColumns& columns, const Sides& sides,
                                 const Sample& sample) {
    Verdicts verdicts(kind, columns, sides);
    if (kind == Kind::scores) {
        return verdicts;
    }
    std::map<std::string, std::size_t> letters;
    std::size_t short_cells = 0;
    std::size_t short_names = 0;
    for (const Cells& cells : sample.rows) {
        verdicts.observe(cells);
        if (const std::string_view text = verdicts.cell_in(cells); is_short(text)) {
            ++letters[lower(text)];
            const bool may_be_name = kind == Kind::winner || is_letter(text[0]);
            short_cells += parse_number(text) == 0 || is_tie_word(text) ? 0 : 1;
            short_names += may_be_name && verdicts.by_name(text, cells) ? 1 : 0;
        }
    }
    verdicts.short_names_ = 10 * short_names >= 9 * short_cells && short_names > 0;
    verdicts.a_is_away_ = !letters.contains("b") && (sides.are_hosts || letters.contains("h"));
    verdicts.w_is_white_ =
        !letters.contains("l") && (kind == Kind::winner || letters.contains("b"));
    KFACTOR_CHECK(verdicts.learn_numbers(sample));
    return verdicts;
}

Result<void> Verdicts::learn_numbers(const Sample& sample) {
    const std::size_t column = columns_[kind_ == Kind::winner ? Role::winner : Role::result];
    const auto count = [&](double value) {
        return sample
            .fit(column,
                 [&](std::string_view cell) { return parse_number(unguarded(cell)) == value; })
            .fitting;
    };
    const Sample::Fit crosses =
        sample.fit(column, [](std::string_view cell) { return cell == "x" || cell == "X"; });
    const std::size_t zeros = count(0);
    const bool has_halves =
        sample.fit(column, [](std::string_view cell) { return parse_score(cell) == Score::draw; })
            .fitting > 0;
    const auto is_common = [&](std::size_t uses) {
        return uses > 0 && 10 * uses >= crosses.filled;
    };

    if (short_names_) {
        numbers_ = Numbers::names;
    } else if (count(-1) > 0 && count(2) == 0 && !has_halves) {
        numbers_ = kind_ == Kind::winner ? Numbers::points : Numbers::signs;
    } else if (count(2) > 0 && (kind_ == Kind::winner || (crosses.fitting > 0 && zeros == 0))) {
        numbers_ = Numbers::sides;
    } else if (is_common(count(2)) && count(2) + count(1) + zeros == crosses.filled) {
        return fail(
            fmt::format("The 1 and 2 in {} may be the side that won, or points.",
                        sample.label(column)),
            "If they are the side, head the column \"winner\"; if not, write 1, 0.5 and 0.");
    } else if (kind_ == Kind::winner && zeros > 0 && !has_halves) {
        const bool numbered = count(1) > 0 || zeros == crosses.filled;
        if (numbered) {
            return fail(fmt::format("The 0 in {} may mean a draw, or a win for either side.",
                                    sample.label(column)),
                        "Write the winner's name. If the numbers are the first side's score, head "
                        "the column \"result\".");
        }
        numbers_ = Numbers::names;
    }
    return {};
}

std::string_view Verdicts::cell_in(std::span<const std::string_view> cells) const {
    return unguarded(columns_.cell(cells, kind_ == Kind::winner ? Role::winner : Role::result));
}

void Verdicts::observe(std::span<const std::string_view> cells) {
    const std::string_view text = cell_in(cells);
    holds_scores_ = holds_scores_ || (kind_ == Kind::result && !parse_pair_result(text) &&
                                      parse_match_result(text) &&
                                      !is_board_notation(text.substr(0, text.find(" ("))));
}

bool Verdicts::leaves_open(std::span<const std::string_view> cells) const {
    const std::string_view text = cell_in(cells);
    return kind_ == Kind::result && !holds_scores_ && parse_pair_result(text) == double_forfeit &&
           parse_match_result(text);
}

std::optional<PairResult> Verdicts::read(std::span<const std::string_view> cells) const {
    if (kind_ == Kind::scores) {
        return read_scores(cells);
    }
    const std::string_view text = cell_in(cells);
    if (text.empty()) {
        return still_to_play;
    }
    if (sides_.away_first && kind_ == Kind::result && is_digit(text[0]) && !is_short(text)) {
        const auto result = by_notation(text);
        return result ? std::optional(PairResult{result->black, result->white, result->status})
                      : result;
    }
    if (kind_ == Kind::result && numbers_ == Numbers::points && is_digit(text[0])) {
        return by_notation(text); // as most logs have it
    }
    std::optional<Score> white =
        short_names_ || !is_short(text) ? by_name(text, cells) : std::nullopt;
    white =
        white || (short_names_ && is_short(text) && parse_number(text) != 0 && !is_tie_word(text))
            ? white
            : by_side(text);
    if (white) {
        return played(*white);
    }
    return is_short(text) && numbers_ != Numbers::points && !is_tie_word(text) && !is_blank(text)
               ? std::nullopt
               : by_notation(text);
}

std::optional<PairResult> Verdicts::read_scores(std::span<const std::string_view> cells) const {
    const std::string_view first = unguarded(columns_.cell(cells, Role::white_score));
    const std::string_view second = unguarded(columns_.cell(cells, Role::black_score));
    const auto white = parse_points(first);
    const auto black = parse_points(second);
    if (white && black) {
        return *white < 0 || *black < 0 ? std::nullopt
                                        : std::optional(played(by_higher(*white, *black)));
    }
    if (is_walkover(first) || is_walkover(second)) {
        return double_forfeit;
    }
    return is_blank(first) && is_blank(second) ? std::optional(still_to_play) : std::nullopt;
}

std::optional<Score> Verdicts::by_name(std::string_view text,
                                       std::span<const std::string_view> cells) const {
    const std::string_view white = unguarded(columns_.cell(cells, Role::white));
    const std::string_view black = unguarded(columns_.cell(cells, Role::black));
    const auto which = [&](const auto& fits) -> std::optional<Score> {
        const bool is_white = fits(white, Role::white_id);
        if (is_white == fits(black, Role::black_id) && (white != black || !is_white)) {
            return std::nullopt;
        }
        return is_white ? Score::win : Score::loss;
    };
    if (const auto exact = which([&](std::string_view name, Role id) {
            return text == name || text == columns_.cell(cells, id);
        })) {
        return exact;
    }
    if (const auto same = which([key = name_key(text)](std::string_view name, Role) {
            return key == name_key(name);
        })) {
        return same;
    }
    if (is_tie_word(text) || by_side(text)) { // "Home" is not "Home Guard"
        return std::nullopt;
    }
    // The family name alone, say. Whole words only: "Tom" is not "Tomas".
    return which([part = name_words(without_verb(text))](std::string_view name, Role) {
        return !part.empty() && std::ranges::includes(name_words(name), part);
    });
}

std::optional<Score> Verdicts::by_number(double number) const {
    if (numbers_ == Numbers::points) {
        return std::nullopt;
    }
    if (number == 0) {
        return Score::draw;
    }
    if (numbers_ == Numbers::sides && (number == 1 || number == 2)) {
        return (number == 1) != sides_.black_first ? Score::win : Score::loss;
    }
    return numbers_ == Numbers::signs && std::abs(number) == 1 ? std::optional(by_higher(number, 0))
                                                               : std::nullopt;
}

std::optional<Score> Verdicts::by_side(std::string_view text) const {
    const Score left = sides_.black_first ? Score::loss : Score::win;
    if (const auto number = parse_number(text)) {
        return by_number(*number);
    }
    if (const auto by_colour = sides_.are_colours ? parse_go_result(text) : std::nullopt) {
        return by_colour->status == Status::played ? std::optional(by_colour->white) : std::nullopt;
    }
    const std::string key = heading_key(without_verb(text));
    if (key.empty()) {
        return std::nullopt;
    }
    if (sides_.white_key != sides_.black_key &&
        (key == sides_.white_key || key == sides_.black_key)) {
        return key == sides_.white_key ? Score::win : Score::loss;
    }
    if (key == "a") {
        return a_is_away_ ? Score::loss : left;
    }
    if (key == "b" || key == "h" || (key == "w" && w_is_white_)) {
        return key == "b" ? Score::loss : Score::win;
    }
    const Heading side = heading_of(without_verb(text));
    switch (side.topic == Topic::name ? side.party : Party::nobody) {
    case Party::white:
    case Party::home:
        return Score::win;
    case Party::black:
    case Party::away:
    case Party::opponent:
        return Score::loss;
    case Party::first:
        return left;
    case Party::second:
        return opposite(left);
    default:
        return std::nullopt;
    }
}

std::optional<PairResult> Verdicts::by_notation(std::string_view text) const {
    const auto chess = parse_pair_result(text);
    if (chess && (*chess != double_forfeit || !holds_scores_)) {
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
    return chess || !sides_.are_colours ? chess : parse_go_result(text);
}

std::string Verdicts::text_in(std::span<const std::string_view> cells) const {
    if (kind_ == Kind::scores) {
        return fmt::format("{} and {}", quote(columns_.cell(cells, Role::white_score)),
                           quote(columns_.cell(cells, Role::black_score)));
    }
    return quote(cell_in(cells));
}

std::string Verdicts::complaint(std::span<const std::string_view> cells) const {
    if (kind_ == Kind::scores) {
        const auto is_negative = [&](Role role) {
            return parse_points(unguarded(columns_.cell(cells, role))).value_or(0) < 0;
        };
        return is_negative(Role::white_score) || is_negative(Role::black_score)
                   ? fmt::format("Of the scores {}, one is negative.", text_in(cells))
                   : text_in(cells) + " are not two scores.";
    }
    if (became_time_or_date(cell_in(cells))) {
        return text_in(cells) +
               " is a time or a date, which a spreadsheet may have made of a score.";
    }
    return text_in(cells) + (kind_ == Kind::winner
                                 ? " is neither of the two players, nor a side or a draw."
                                 : " is not a result such as 1-0, ½-½ or 2-1.");
}

} // namespace kfactor::detail
