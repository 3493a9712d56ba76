#include "formats/values/match_scores.hpp"

#include "formats/values/dates.hpp"
#include "formats/values/values.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

namespace kfactor::detail {
namespace {

constexpr std::size_t longest_result = 120;

/// The text without what stands in round brackets: a tie-break's points, or the half-time score.
std::string without_brackets(std::string_view text) {
    std::string rest;
    int depth = 0;
    for (const char c : text) {
        depth += c == '(' ? 1 : 0;
        rest += depth == 0 ? c : ' ';
        depth -= c == ')' && depth > 0 ? 1 : 0;
    }
    return rest;
}

/// The words of a score, each with "-" between its two numbers.
std::string plain_sets(std::string_view text) {
    std::string plain = tidy_name(without_brackets(with_plain_dashes(lower(text))));
    plain = replace_all(replace_all(plain, " -", "-"), "- ", "-");
    if (!plain.contains('-') && plain.contains(' ')) { // "6/4 7/5"
        std::ranges::replace(plain, '/', '-');
    }
    // In a single score a comma is a decimal mark.
    const bool has_sets = std::ranges::count(plain, '-') > 1;
    std::ranges::replace_if(
        plain,
        [&](char c) {
            return c == '[' || c == ']' || (has_sets && (c == ',' || c == ';' || c == '/'));
        },
        ' ');
    return plain;
}

/// Whether the text, but for case, punctuation and remarks in brackets, is among the words.
bool says(std::string_view text, std::string_view spellings) {
    std::u32string key = text.size() > longest_result ? U"" : folded(without_brackets(text));
    std::erase_if(key, [](char32_t code) {
        return code < 0x80 && !is_letter(static_cast<char>(code)) &&
               !is_digit(static_cast<char>(code));
    });
    return !key.empty() && folded(spellings).contains(U' ' + key + U' ');
}

} // namespace

std::optional<double> parse_points(std::string_view text) {
    if (const auto plain = parse_digits(text)) {
        return *plain;
    }
    const auto whole = before_half(text);
    const auto value = whole ? parse_number(std::string(*whole) + ".5") : parse_number(text);
    return value || text != "1/2" ? value : 0.5;
}

std::optional<Score> parse_match_result(std::string_view text) {
    return parse_match_lead(text).transform([](double lead) { return by_higher(lead, 0); });
}

std::optional<double> parse_match_lead(std::string_view text) {
    // Whoever retires may be the one in front.
    const std::string plain =
        text.size() > longest_result || lower(text).contains("ret") ? "" : plain_sets(text);
    std::vector<std::string_view> sets = words(plain);
    if (sets.size() == 2 && says(sets.back(), " aet et ot so nv ap dts ")) { // after extra time
        sets.pop_back();
    }
    double lead = 0;
    for (const std::string_view set : sets) {
        const auto sides = split(set, '-');
        const auto first = sides.size() == 2 ? parse_points(sides[0]) : std::nullopt;
        const auto second = first ? parse_points(sides[1]) : std::nullopt;
        if (!second || *first > 999 || *second > 999) {
            return std::nullopt;
        }
        // Alone, "01:00" is a time. Among sets, a level one was not played out.
        const auto padded = [](std::string_view side) {
            return side.size() == 2 && side[0] == '0';
        };
        if (sets.size() == 1 ? padded(sides[0]) || padded(sides[1]) : *first == *second) {
            return std::nullopt;
        }
        lead += sets.size() == 1 ? *first - *second : half_points(by_higher(*first, *second)) - 1;
    }
    return sets.empty() ? std::nullopt : std::optional(lead);
}

bool is_match_score(std::string_view text) {
    return !parse_pair_result(text) && parse_match_result(text) &&
           !is_board_notation(text.substr(0, text.find(" (")));
}

std::optional<PairResult> parse_go_result(std::string_view text) {
    const std::size_t plus = text.find('+');
    const std::string colour =
        plus == std::string_view::npos ? "" : lower(trim(text.substr(0, plus)));
    if (!one_of(colour, {"w", "b", "white", "black"})) {
        return std::nullopt;
    }
    PairResult result = played(colour[0] == 'w' ? Score::win : Score::loss);
    result.status = says(text.substr(plus + 1), " f forfeit ") ? Status::forfeit : Status::played;
    return result;
}

bool is_tie_word(std::string_view text) {
    return says(text, " d t x draw drawn drew tie tied matchtied matchdrawn stalemate equal both "
                      "bothbad bothgood tiebothbad jigo remis remise unentschieden tablas empate "
                      "nul nulle matchnul égalité patta pari pareggio gelijk gelijkspel ничья ");
}

bool is_walkover(std::string_view text) {
    return says(text, " wo walkover forfeit forfeited forfait ff def default defaulted noshow "
                      "kampflos incomparecencia walkower неявка ");
}

std::optional<PairResult> parse_walkover(std::string_view text) {
    if (is_walkover(text)) {
        return double_forfeit;
    }
    const std::size_t remark = text.find_last_of(text.ends_with(')') ? "(" : " ");
    if (remark == std::string_view::npos || !is_walkover(text.substr(remark + 1))) {
        return std::nullopt;
    }
    const auto side = parse_match_result(text.substr(0, remark));
    return side && side != Score::draw ? PairResult{*side, opposite(*side), Status::forfeit}
                                       : double_forfeit;
}

bool is_called_off(std::string_view text) {
    return says(text, " noresult nr void abandoned aborted cancelled canceled notplayed unplayed "
                      "tbd tba pp abgesagt annulé afgelast ");
}

bool became_time_or_date(std::string_view text) {
    // Saved without its format, 2:1 is the share of a day that has passed at 02:01.
    if (const auto number = parse_number(text); number > 0 && number < 1) {
        return text.size() > 6 && std::abs(std::remainder(*number * 1440, 1)) < 0.01;
    }
    const auto parts = split(text, text.contains('-') ? '-' : '.');
    const bool day_and_month = parts.size() == 2 && std::ranges::any_of(parts, [](auto part) {
                                   return parse_month_name(trim(part)).has_value();
                               });
    return parse_time_of_day(text.substr(0, text.find(' '))) || day_and_month ||
           (text.size() >= 5 && DateReadings(text).valid());
}

} // namespace kfactor::detail
