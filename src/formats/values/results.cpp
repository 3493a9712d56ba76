#include "formats/values/results.hpp"

#include "formats/values/values.hpp"
#include "kfactor/model/numbers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <utility>

namespace kfactor::detail {
namespace {

std::optional<Score> parse_score_word(std::string_view word) {
    if (one_of(word, {"w", "win", "won", "sieg", "gewonnen", "victoria", "victoire", "vittoria",
                      "winst", "vitória", "wygrana", "победа", "Победа"})) {
        return Score::win;
    }
    if (one_of(word, {"d", "draw", "drew", "drawn", "remis", "tie", "½-½", "1/2-1/2"})) {
        return Score::draw;
    }
    if (one_of(word, {"l", "loss", "lost", "lose", "niederlage", "verloren", "derrota", "défaite",
                      "sconfitta", "verlies", "przegrana", "поражение", "Поражение"})) {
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

/// Each entry has the letters for a loss, a draw and a win.
std::optional<OwnResult>
result_by_letter(char letter, std::initializer_list<std::pair<Status, std::string_view>> codes) {
    for (const auto& [status, letters] : codes) {
        if (letters.contains(letter)) {
            return OwnResult{static_cast<Score>(letters.find(letter)), status};
        }
    }
    return std::nullopt;
}

/// In lower case, without spaces, and with "-" for every kind of dash and for a colon.
std::string plain_result(std::string_view text) {
    const std::string plain = with_plain_dashes(lower(trim(text).substr(0, 40)));
    return replace_all(replace_all(plain, " ", ""), "\u00A0", "");
}

[[gnu::noinline]] std::optional<PairResult> parse_unusual_pair_result(std::string_view text) {
    const std::string word = plain_result(text);
    if (one_of(word, {"", "*", "?", "-", "...", "unfinished", "adjourned", "postponed"})) {
        return PairResult{.status = Status::pending};
    }
    if (one_of(word, {"+--", "+-", "+/-", "--+", "-+", "-/+"})) {
        return PairResult{word[0] == '+' ? Score::win : Score::loss,
                          word[0] == '+' ? Score::loss : Score::win, Status::forfeit};
    }
    if (one_of(word, {"---", "--", "-/-"})) {
        return double_forfeit;
    }
    std::optional<Score> white = parse_score_word(word);
    if (one_of(word,
               {"white", "whitewin", "whitewins", "whitewon", "h", "home", "weiß", "weiss"})) {
        white = Score::win;
    } else if (one_of(word, {"black", "b", "blackwin", "blackwins", "blackwon", "a", "away",
                             "schwarz"})) {
        white = Score::loss;
    } else if (one_of(word, {"x", "tablas", "unentschieden"})) {
        white = Score::draw;
    }
    if (white) {
        return PairResult{*white, opposite(*white)};
    }

    std::string bare = word;
    const bool forfeit =
        std::erase_if(bare, [](char c) { return c == 'f' || c == 'k' || c == '(' || c == ')'; }) >
            0 &&
        (word.contains('f') || word.contains('k'));
    const auto sides = split(bare, '-');
    const auto first = sides.size() == 2 ? parse_score(sides[0]) : std::nullopt;
    const auto second = first ? parse_score(sides[1]) : std::nullopt;
    if (!second || half_points(*first) + half_points(*second) > 2) {
        return std::nullopt;
    }
    return PairResult{*first, *second,
                      forfeit || (*first == Score::loss && *second == Score::loss)
                          ? Status::forfeit
                          : Status::played};
}

} // namespace

std::optional<Score> parse_score(std::string_view text) {
    text = trim(text);
    if (text == "1" || text == "0") {
        return text == "1" ? Score::win : Score::loss;
    }
    if (one_of(text, {"1/2", "=", "1⁄2"}) || before_half(text) == "") {
        return Score::draw;
    }
    // "+1" and "-0" mean other things in crosstables, and "01" is part of a date or a time.
    const bool plain = !text.starts_with('+') && !text.starts_with('-') &&
                       !text.starts_with("00") && !text.starts_with("01");
    const auto value = plain ? parse_number(text) : std::nullopt;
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

std::optional<Score> parse_chesscom_result(std::string_view word) {
    if (one_of(word, {"checkmated", "resigned", "timeout", "abandoned", "lose", "kingofthehill",
                      "threecheck", "bughousepartnerlose"})) {
        return Score::loss;
    }
    if (one_of(word, {"agreed", "repetition", "stalemate", "insufficient", "50move",
                      "timevsinsufficient"})) {
        return Score::draw;
    }
    return word == "win" ? std::optional(Score::win) : std::nullopt;
}

std::optional<OwnResult> parse_trf_result(std::string_view code) {
    if (code.empty()) {
        return OwnResult{Score::loss, Status::pending};
    }
    // W, D and L mark a game of less than one move, which is not rated. U is the pairing's bye.
    return result_by_letter(code == "u" ? 'f' : code[0], {{Status::played, "0=1"},
                                                          {Status::forfeit, "- +"},
                                                          {Status::forfeit, "ldw"},
                                                          {Status::bye, "zhf"}});
}

std::optional<OwnResult> parse_uschess_result(char letter) {
    return result_by_letter(lower(letter), {{Status::played, "ldw"},
                                            {Status::played, "srn"},
                                            {Status::forfeit, "fzx"},
                                            {Status::bye, "uhb"}});
}

std::optional<OwnResult> parse_table_result(std::string_view text) {
    const std::string word = lower(text);
    if (word == "+" || word == "-") {
        return OwnResult{word == "+" ? Score::win : Score::loss, Status::forfeit};
    }
    if (const auto score = word == "x" ? Score::draw : parse_score(word)) {
        return OwnResult{*score};
    }
    const auto forfeit = score_before(word, {"f", "k"});
    return forfeit ? std::optional(OwnResult{*forfeit, Status::forfeit}) : std::nullopt;
}

std::optional<PairResult> parse_pair_result(std::string_view text) {
    if (text.empty()) {
        return PairResult{.status = Status::pending};
    }
    if (text == "1-0" || text == "1") {
        return PairResult{Score::win, Score::loss};
    }
    if (text == "0-1" || text == "0") {
        return PairResult{Score::loss, Score::win};
    }
    // PGN arrives undecoded, and in an 8-bit code page ½ is one byte.
    if (text == "1/2-1/2" || text == "0.5" || text == "½-½" || text == "\xBD-\xBD") {
        return PairResult{Score::draw, Score::draw};
    }
    return parse_unusual_pair_result(text);
}

bool is_board_notation(std::string_view text) {
    return text.size() >= 3 && !is_letter(text[0]) && !parse_number(text) &&
           parse_pair_result(text);
}

std::string with_plain_dashes(std::string_view text) {
    std::string plain = with_plain_width(text);
    for (const std::string_view dash : {"–", "—", "−", "‑", ":"}) {
        plain = replace_all(plain, dash, "-");
    }
    return plain;
}

std::optional<std::string_view> before_half(std::string_view text) {
    if (text.empty() || is_ascii(text.back())) {
        return std::nullopt;
    }
    for (const std::string_view half :
         {"½", "˝", "Ѕ", "Н", "œ", "Ŋ", "―", "╫", "╜", "Ż", "¢", "Ω", "љ", "ฝ", "ｽ"}) {
        if (text.ends_with(half)) {
            return text.substr(0, text.size() - half.size());
        }
    }
    return std::nullopt;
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

} // namespace kfactor::detail
