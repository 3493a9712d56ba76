#include "formats/crosstables/notation.hpp"

#include "formats/values/values.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail::crosstable {
namespace {

/// Removes and returns the start of the text, as far as it consists of these characters.
std::string_view take_run(std::string_view& text, std::string_view characters) {
    const std::string_view run = text.substr(0, text.find_first_not_of(characters));
    text = trim(text.substr(run.size()));
    return run;
}

std::optional<int> take_number(std::string_view& text) {
    return parse_digits(take_run(text, "0123456789"));
}

/// In any alphabet, since the letters for the colours follow the page's language.
std::string take_letter(std::string_view& text) {
    if (text.empty() || text.starts_with("½") || (is_ascii(text[0]) && !is_letter(text[0]))) {
        return "";
    }
    std::string letter(text.substr(0, first_character(text).length));
    text = trim(text.substr(letter.size()));
    return letter;
}

std::string_view take_result(std::string_view& text) {
    const std::size_t digits = std::min(text.find_first_not_of("0123456789.,/"), text.size());
    const std::size_t half = text.substr(digits).starts_with("½") ? 2 : 0;
    const std::string_view result = text.substr(0, std::max<std::size_t>(digits + half, 1));
    text = trim(text.substr(result.size()));
    return result;
}

std::optional<OwnResult> parse_result(std::string_view text, Order order) {
    if (text == ">" || text == "<") {
        return OwnResult{text == ">" ? Score::win : Score::loss, Status::forfeit};
    }
    // In front of an opponent "x" is US Chess's win by forfeit, and elsewhere a half point.
    if (text.size() == 1 && std::string_view("wdlxfzbhu").contains(text[0]) &&
        (text != "x" || order == Order::result_first)) {
        return parse_uschess_result(text[0]);
    }
    return parse_table_result(text);
}

bool is_result(std::string_view text, Order order) {
    return parse_result(text, order) || parse_points(text);
}

std::optional<GameText> split_opponent_first(std::string_view text) {
    const auto opponent = take_number(text);
    if (!opponent || text.empty()) {
        return std::nullopt;
    }
    if (is_digit(text[0])) { // "4 1" of older Vega. Newer ones put the result first: "1 4".
        return parse_result(text, Order::opponent_first)
                   ? std::optional(GameText{*opponent, "", std::string(text)})
                   : std::nullopt;
    }
    GameText game{*opponent, take_letter(text)};
    if (text.starts_with(':') || (text.starts_with('-') && text.size() > 1)) {
        text = trim(text.substr(1));
    }
    game.result = text;
    return text.empty() || is_result(text, Order::opponent_first) ? std::optional(game)
                                                                  : std::nullopt;
}

std::optional<GameText> split_result_first(std::string_view text) {
    GameText game{.result = std::string(take_result(text))};
    game.colour = take_letter(text);
    const auto opponent = take_number(text);
    game.colour = game.colour.empty() ? take_letter(text) : game.colour;
    game.opponent = opponent.value_or(0);
    return opponent && text.empty() && is_result(game.result, Order::result_first)
               ? std::optional(game)
               : std::nullopt;
}

std::optional<GameText> split_colour_first(std::string_view text) {
    const std::string colour = take_letter(text);
    const auto opponent = take_number(text);
    return !colour.empty() && opponent && is_result(text, Order::colour_first)
               ? std::optional(GameText{*opponent, colour, std::string(text)})
               : std::nullopt;
}

/// "-½", "0", "=BYE", "H---", "EXE". A spreadsheet turns "-0" into "0".
std::optional<GameText> split_bye(std::string text) {
    const bool dashed = text.starts_with('-');
    bool named = false;
    for (const std::string_view word : {"bye", "exempt", "exe", "spielfrei", "free"}) {
        named = named || text.contains(word);
        text = replace_all(text, word, "");
    }
    std::erase_if(text, [](char c) { return c == '-' || c == ' '; });
    if (text.empty()) {
        return GameText{.result = named && !dashed ? "1" : "0"};
    }
    return parse_result(text, Order::opponent_first) ? std::optional(GameText{.result = text})
                                                     : std::nullopt;
}

std::optional<std::vector<GameText>> split_meetings(std::string_view cell) {
    std::vector<GameText> games;
    for (std::string_view word : words(cell)) {
        const bool run_together = word.size() > 1 &&
                                  word.find_first_of(".,/23456789") == std::string_view::npos &&
                                  !is_letter(word.back());
        while (!word.empty()) {
            const std::size_t length = run_together ? first_character(word).length : word.size();
            if (!is_result(word.substr(0, length), Order::round_robin)) {
                return std::nullopt;
            }
            games.push_back({.result = std::string(word.substr(0, length))});
            word.remove_prefix(length);
        }
    }
    return games;
}

} // namespace

std::optional<std::vector<GameText>> split_cell(std::string_view cell, Order order) {
    const auto parts = words(cell.substr(0, 200));
    std::string text = lower(fmt::to_string(fmt::join(parts, " ")));
    std::erase_if(text, [](char c) { return c == '(' || c == ')'; });
    if (trim(text).empty() || text.size() > 32) {
        return std::nullopt;
    }
    text = replace_all(replace_all(text, "−", "-"), "–", "-");
    std::optional<GameText> game;
    switch (order) {
    case Order::round_robin:
        return split_meetings(text);
    case Order::opponent_first:
        game = parse_score(text) ? std::nullopt : split_opponent_first(text);
        break;
    case Order::result_first:
        game = split_result_first(text);
        break;
    case Order::colour_first:
        game = split_colour_first(text);
        break;
    }
    game = game ? game : split_bye(std::move(text));
    return game ? std::optional(std::vector{std::move(*game)}) : std::nullopt;
}

bool is_diagonal(std::string_view cell) {
    std::string marks(cell.substr(0, 40));
    for (const std::string_view mark : {"×", "■", "█", "•", "♔", "♚"}) {
        marks = replace_all(marks, mark, "*");
    }
    return !marks.empty() && marks.find_first_not_of("*xX#\\ ") == std::string::npos;
}

std::optional<double> parse_points(std::string_view text) {
    const auto whole = text.ends_with('x') ? text.substr(0, text.size() - 1) : before_half(text);
    if (whole) {
        const auto points = whole->empty() ? 0 : parse_digits(trim(*whole));
        return points ? std::optional(*points + 0.5) : std::nullopt;
    }
    return !text.empty() && is_digit(text[0]) ? parse_number(text) : std::nullopt;
}

void Spelling::observe(const GameText& game) {
    if (game.opponent == 0 && order_ != Order::round_robin) {
        return;
    }
    colours_.insert(game.colour);
    has_signs_ = has_signs_ || one_of(game.result, {"+", "-"});
    has_other_results_ = has_other_results_ || !one_of(game.result, {"+", "-", "=", ">", "<", ""});
}

Colour Spelling::colour_of(std::string_view letter) const {
    if (one_of(letter, {"", "f", "k"})) {
        return Colour::unknown;
    }
    // "b" is black beside "w", and white beside the black of the Romance and Slavic languages.
    const bool b_is_white =
        !colours_.contains("w") && std::ranges::any_of(colours_, [](std::string_view other) {
            return one_of(other, {"n", "p", "c", "č"});
        });
    if (!b_is_white && !colours_.contains("w")) {
        return Colour::unknown;
    }
    return letter == (b_is_white ? "b" : "w") ? Colour::white : Colour::black;
}

std::optional<ChartEntry> Spelling::read(const GameText& game) const {
    const bool alone = game.opponent == 0 && order_ != Order::round_robin;
    auto result = game.result.empty() ? OwnResult{Score::loss, Status::pending}
                                      : parse_result(game.result, order_);
    if (!result) {
        return std::nullopt;
    }
    if (alone) {
        result->status = Status::bye;
    } else if (one_of(game.colour, {"f", "k"})) { // Vega's "+F4", and "1F 4"
        result->status = Status::forfeit;
    } else if (plays_by_signs() && one_of(game.result, {"+", "-"})) {
        result->status = Status::played;
    }
    return ChartEntry{0, game.opponent, colour_of(game.colour), *result};
}

} // namespace kfactor::detail::crosstable
