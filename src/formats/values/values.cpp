#include "formats/values/values.hpp"

#include "model/failure.hpp"
#include "model/grades.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {
namespace {

/// "1,850", "1.850" or "1 850". No real rating is 1.85, so the mark can only group thousands.
std::optional<double> parse_grouped_rating(std::string_view text) {
    if (text.size() < 5 || !is_digit(text[0]) || text[0] == '0' || text.contains('e') ||
        text.contains('E')) {
        return std::nullopt;
    }
    std::string_view rest = text.substr(1);
    rest = one_of(rest.substr(0, 1), {",", ".", "'"}) ? rest.substr(1) : trim(rest);
    const bool grouped = rest.size() < text.size() - 1 && rest.size() >= 3 &&
                         all_digits(rest.substr(0, 3)) && (rest.size() == 3 || !is_digit(rest[3]));
    return grouped ? parse_number(text[0] + std::string(rest)) : std::nullopt;
}

/// The sites show a rating that is still uncertain as "1500?".
bool is_marked_provisional(std::string_view text) {
    return text.size() > 1 && text.ends_with('?');
}

} // namespace

std::optional<double> parse_number(std::string_view text) {
    std::string plain = replace_all(with_plain_width(trim(text)), "−", "-");
    std::ranges::replace(plain, ',', '.');
    const char* const begin =
        plain.data() + (plain.starts_with('+') && !plain.starts_with("+-") ? 1 : 0);
    const char* const end = plain.data() + plain.size();
    double value = 0;
    const auto [stop, error] = fast_float::from_chars(begin, end, value);
    return error == std::errc() && stop == end && std::isfinite(value) ? std::optional(value)
                                                                       : std::nullopt;
}

Result<double> read_number(std::string_view text, double lowest, double highest) {
    const auto value = parse_number(text);
    if (!value || *value < lowest || *value > highest) {
        return fail(fmt::format("{} is {}.", quote(text), value ? "out of range" : "not a number"),
                    fmt::format("Give a number from {} to {}.", lowest, highest));
    }
    return *value;
}

Result<int> read_whole_number(std::string_view text, int lowest, int highest) {
    const auto value = parse_number(text);
    const bool whole = value && *value == std::floor(*value);
    if (!whole || *value < lowest || *value > highest) {
        return fail(
            fmt::format("{} is {}.", quote(text), whole ? "out of range" : "not a whole number"),
            fmt::format("Give a whole number from {} to {}.", lowest, highest));
    }
    return static_cast<int>(*value);
}

Result<std::optional<double>> read_rating(std::string_view text) {
    return read_rating_on({}, text);
}

Result<double> read_deviation_on(const Scale& scale, std::string_view text) {
    return scale == Scale() ? read_deviation(text)
                            : read_number(text, scale.lowest_deviation, scale.highest);
}

Result<int> read_handicap(std::string_view text) {
    const bool has_letter = text.size() > 1 && lower(text.front()) == 'h'; // "H4"
    return one_of(lower(text), {"", "-", "even", "none"})
               ? 0
               : read_whole_number(text.substr(has_letter ? 1 : 0), -20, 20);
}

Result<std::optional<double>> read_rating_on(const Scale& scale, std::string_view text) {
    text = trim(text);
    if (text.empty()) {
        return std::nullopt;
    }
    std::optional<double> value = parse_digits(text);
    if (!value) {
        if (one_of(lower(text), {"-", "–", "—", "?", "unrated", "unr", "unr.", "ur", "none", "n/a",
                                 "na", "null"})) {
            return std::nullopt;
        }
        const std::string_view number =
            trim(text.substr(0, text.size() - (is_marked_provisional(text) ? 1 : 0)));
        // On a scale that has small ratings, 1.850 is one of them.
        value =
            scale.zero_is_unrated() ? parse_grouped_rating(with_plain_width(number)) : std::nullopt;
        value = value ? value : parse_number(number);
        value = value || !scale.grades ? value : parse_grade(number);
    }
    if (value == 0 && scale.zero_is_unrated()) {
        return std::nullopt;
    }
    if (!value || !scale.holds(*value)) {
        return fail(fmt::format("{} is not a rating.", quote(text)),
                    fmt::format("Give a number from {} to {}, or {}.", scale.lowest, scale.highest,
                                scale.grades ? "a grade such as 5k or 2d" : "\"unrated\""));
    }
    return value;
}

Result<void> read_player_rating(std::string_view text, Player& player, const Scale& scale) {
    text = trim(text);
    // With fewer than three digits before it, a slash belongs to a date or a score.
    const std::size_t mark = text.size() > 3 && all_digits(text.substr(0, 3))
                                 ? text.find_first_of("Pp/")
                                 : std::string_view::npos;
    KFACTOR_TRY(player.rating, read_rating_on(scale, text.substr(0, mark)));
    player.marked_provisional = is_marked_provisional(text);
    if (mark != std::string_view::npos && mark + 1 < text.size()) {
        KFACTOR_TRY(player.games, read_game_count(text.substr(mark + 1)));
    }
    return {};
}

Result<void> read_opponent(std::string_view text, Game& game, const Scale& scale) {
    game.against.at_limit = text.size() > 1 && text.ends_with('*');
    Player opponent;
    KFACTOR_CHECK(read_player_rating(text.substr(0, text.size() - (game.against.at_limit ? 1 : 0)),
                                     opponent, scale));
    game.opponent = opponent.rating;
    game.against.provisional = opponent.marked_provisional;
    return {};
}

Result<double> read_k(std::string_view text) {
    const auto k = parse_number(text);
    if (!k || *k <= 0 || *k > 1e6) {
        return fail(fmt::format("{} is not a K-factor.", quote(text)),
                    "Give a number above 0 and up to a million; 10, 20 and 40 are usual.");
    }
    return *k;
}

Result<double> read_deviation(std::string_view text) {
    return read_number(text, 1, 1000);
}

Result<double> read_volatility(std::string_view text) {
    return read_number(text, 0.001, 1);
}

Result<double> read_age(std::string_view text) {
    return read_number(text, 3, 130);
}

Result<PastResults> read_past(std::string_view text) {
    const std::string word = lower(trim(text));
    for (const auto& [name, past] : {std::pair{"mixed", PastResults::mixed},
                                     {"won", PastResults::all_won},
                                     {"lost", PastResults::all_lost}}) {
        if (word == name) {
            return past;
        }
    }
    return fail(fmt::format("{} does not describe earlier games.", quote(text)),
                "Give won or lost if all were, and otherwise mixed.");
}

Result<int> read_game_count(std::string_view text) {
    return read_whole_number(text, 0, 10'000'000);
}

Result<int> read_index(std::string_view text) {
    return read_whole_number(text, 1, 10'000);
}

Result<int> read_birth_year(std::string_view text) {
    if (const auto year = year_in(text)) {
        return *year;
    }
    return fail(fmt::format("{} is not a year of birth.", quote(text)), "Give all four digits.");
}

std::optional<int> year_in(std::string_view text) {
    for (std::size_t at = 0; at + 4 <= text.size(); ++at) {
        const bool alone = (at == 0 || !is_digit(text[at - 1])) &&
                           (at + 4 == text.size() || !is_digit(text[at + 4]));
        const int year = alone ? parse_digits(text.substr(at, 4)).value_or(0) : 0;
        if (year >= 1800 && year <= 2999) {
            return year;
        }
    }
    return std::nullopt;
}

std::string player_id(std::string_view text) {
    text = trim(text);
    // A spreadsheet may save an id as the number 1001.0.
    const std::size_t point = text.find_last_not_of('0');
    if (point != std::string_view::npos && (text[point] == '.' || text[point] == ',') &&
        all_digits(text.substr(0, point))) {
        text = text.substr(0, point);
    }
    return std::string(
        all_digits(text) ? text.substr(std::min(text.find_first_not_of('0'), text.size())) : text);
}

Result<Colour> read_colour(std::string_view text) {
    const std::string word = lower(trim(text));
    if (one_of(word, {"w", "white", "weiß", "weiss", "blancas", "blancs", "bianco", "wit",
                      "brancas", "białe", "белые", "Белые"})) {
        return Colour::white;
    }
    if (one_of(word, {"b", "black", "s", "schwarz", "n", "negras", "noirs", "nero", "z", "zwart",
                      "pretas", "czarne", "черные", "чёрные", "Черные", "Чёрные"})) {
        return Colour::black;
    }
    if (one_of(word, {"", "-", "?"})) {
        return Colour::unknown;
    }
    return fail(fmt::format("{} is not a colour.", quote(text)),
                "Give white or black (w or b), or ? if it is unknown.");
}

std::optional<Speed> parse_speed(std::string_view word) {
    for (int index = 0; index <= std::to_underlying(Speed::correspondence); ++index) {
        if (word == to_string(static_cast<Speed>(index))) {
            return static_cast<Speed>(index);
        }
    }
    return std::nullopt;
}

std::optional<Speed> parse_uschess_list(std::string_view word) {
    if (one_of(word, {"regular", "reg", "dual"})) {
        return Speed::standard;
    }
    return word == "quick" ? std::optional(Speed::rapid) : std::nullopt;
}

Result<Speed> read_speed(std::string_view text) {
    const std::string word = lower(trim(text));
    if (const auto speed = parse_uschess_list(word)) {
        return *speed;
    }
    if (const auto speed = word == "daily" ? Speed::correspondence : parse_speed(word)) {
        return *speed;
    }
    return fail(fmt::format("{} is not a speed.", quote(text)),
                "Give standard, rapid or blitz; for the sites also ultrabullet, bullet, classical "
                "or correspondence.");
}

} // namespace kfactor::detail
