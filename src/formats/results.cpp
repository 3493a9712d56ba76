#include "formats/results.hpp"

#include "formats/values.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

namespace kfactor {
namespace {

std::optional<Score> parse_score_word(std::string_view word) {
    if (one_of(word, {"w", "win", "won"})) {
        return Score::win;
    }
    if (one_of(word, {"d", "draw", "drew", "drawn", "remis", "tie", "½-½", "1/2-1/2"})) {
        return Score::draw;
    }
    if (one_of(word, {"l", "loss", "lost", "lose"})) {
        return Score::loss;
    }
    return parse_score(word);
}

/// The score in front of one of the suffixes, as in "1f".
std::optional<Score> score_before(std::string_view word,
                                  std::initializer_list<std::string_view> suffixes) {
    for (const std::string_view suffix : suffixes) {
        if (word.ends_with(suffix)) {
            return parse_score(word.substr(0, word.size() - suffix.size()));
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Score> parse_score(std::string_view text) {
    text = trim(text);
    if (text == "1" || text == "0") {
        return text == "1" ? Score::win : Score::loss;
    }
    if (one_of(text, {"½", "1/2", "=", "1⁄2"})) {
        return Score::draw;
    }
    // A sign is refused: "+1" and "-0" mean other things in crosstables.
    const auto value =
        text.starts_with('+') || text.starts_with('-') ? std::nullopt : parse_number(text);
    if (value == 0 || value == 0.5 || value == 1) {
        return static_cast<Score>(static_cast<int>(*value * 2));
    }
    return std::nullopt;
}

Result<OwnResult> read_own_result(std::string_view text) {
    const std::string word = lower(trim(text));
    if (const auto score = parse_score_word(word)) {
        return OwnResult{*score};
    }
    if (const auto score = score_before(word, {"ff", "f", "k"})) { // K is for "kampflos"
        return OwnResult{*score, Status::forfeit};
    }
    if (const auto score = word == "bye" ? Score::win : score_before(word, {"bye"})) {
        return OwnResult{*score, Status::bye};
    }
    if (word == "?" || word == "*") {
        return OwnResult{Score::loss, Status::pending};
    }
    if (word == "+") {
        return fail("\"+\" may mean a win or a win by forfeit.",
                    "Write 1 for a win and 1F for a forfeit.");
    }
    if (one_of(word, {"-", "−", "–"})) {
        return fail("\"-\" may mean a loss or a loss by forfeit.",
                    "Write 0 for a loss and 0F for a forfeit.");
    }
    if (word == "1-0" || word == "0-1") {
        return fail(fmt::format("{} does not say which side was yours.", quote(text)),
                    "Write 1 for a win and 0 for a loss.");
    }
    return fail(fmt::format("{} is not a result.", quote(text)),
                "Give 1, 0.5 or 0 (or win, draw, loss); 1F, 0F or bye for a game not played; ? for "
                "one still to play.");
}

std::string spell(OwnResult result) {
    std::string score = show_points(points(result.score));
    switch (result.status) {
    case Status::forfeit:
        return score + "F";
    case Status::bye:
        return result.score == Score::win ? "bye" : score + "bye";
    case Status::pending:
        return "?";
    case Status::played:
        break;
    }
    return score;
}

} // namespace kfactor
