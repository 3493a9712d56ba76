#include "formats/tables/words.hpp"

#include "formats/tables/outcomes.hpp"
#include "formats/tables/vocabulary.hpp"
#include "formats/values/match_scores.hpp"
#include "formats/values/values.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace kfactor::detail {
namespace {

/// More different values than this are names or scores, not words.
constexpr std::size_t most_words_seen = 24;

/// A value in under a tenth of the rows may be a slip.
constexpr std::size_t rows_per_slip = 10;

/// Win, draw and loss as they are abbreviated. These are only ever proposed, since D is a draw in
/// one language and a defeat in the next.
constexpr std::array<std::string_view, 24> abbreviations{
    "w d l", "v n d",    "v e d",     "v p s",        "s u n",     "s r n", "g u v", "g r v",
    "g e p", "g t p",    "g n p",     "w g v",        "w r v",     "w r p", "z r p", "в н п",
    "y = n", "yes = no", "ja = nein", "true = false", "oui = non", "1 0 2", "3 1 0", "+ = -"};

constexpr std::array<Score, 3> best_first{Score::win, Score::draw, Score::loss};

Offer words_offer(const NamedValues& words) {
    std::string text;
    for (const auto& [word, meaning] : words) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ",", word, meaning);
    }
    return {"Take these words", "words", text};
}

std::unexpected<Error> ask_about_numbers(std::string message, std::string remedy,
                                         const NamedValues& words) {
    auto failure = fail(std::move(message), std::move(remedy));
    failure.error().offers = {words_offer(words)};
    return failure;
}

/// Counts the short values of one column.
class ShortValues {
public:
    ShortValues(const Survey& survey, std::size_t column) : filled(survey.filled(column)) {
        for (const auto& [text, count] : survey.values(column)) {
            halves += parse_score(text) == Score::draw || text.starts_with("½") ||
                              text.starts_with("1/2") || text.starts_with("0.5")
                          ? count
                          : 0;
            if (is_short_word(text)) {
                counts_[word_key(text)] += count;
            }
        }
    }

    std::size_t operator[](std::string_view key) const {
        const auto found = counts_.find(key);
        return found == counts_.end() ? 0 : found->second;
    }

    bool is_common(std::string_view key) const {
        return (*this)[key] > 0 && rows_per_slip * (*this)[key] >= filled;
    }

    std::size_t filled;
    std::size_t halves = 0;

private:
    std::map<std::string, std::size_t, std::less<>> counts_;
};

void add_words(Outcome& outcome, std::initializer_list<std::pair<const char*, Score>> words) {
    for (const auto& [key, score] : words) {
        outcome.words.push_back({key, played(score)});
    }
}

/// Whether the players themselves are called "A" or "2".
bool has_short_names(const Outcome& outcome, const Reading& reading, const Survey& survey) {
    std::size_t shorts = 0;
    std::size_t names = 0;
    for (const Cells& cells : survey.rows()) {
        const std::string_view text = cell_at(cells, outcome.column);
        if (is_short_word(text) && parse_number(text) != 0 && !is_tie_word(text)) {
            ++shorts;
            names += (outcome.kind != Outcome::Kind::result || is_letter(text[0])) &&
                             std::ranges::any_of(reading.sides,
                                                 [&](const Side& side) {
                                                     return text == side.in(cells, Topic::id) ||
                                                            lower(text) ==
                                                                lower(side.in(cells, Topic::name));
                                                 })
                         ? 1
                         : 0;
        }
    }
    return names > 0 && rows_per_slip * (shorts - names) <= shorts;
}

Result<void> learn_numbers(Outcome& outcome, const Reading& reading, const ShortValues& count,
                           Score left) {
    const bool names_side = outcome.kind != Outcome::Kind::result;
    const std::string label = reading.label(outcome.column);
    if (count["-1"] > 0 && count["2"] == 0 && count.halves == 0) {
        // With the first side's losses this rare, the zeros are more likely losses too.
        if (count["0"] > 1 && (count["-1"] == 1 || !count.is_common("-1"))) {
            return ask_about_numbers(
                fmt::format("Beside -1, the 0 in {} may mean a draw or a loss.", label),
                "For a draw, give " KFACTOR_OPTION("words") " 1=win,0=draw,-1=loss.",
                {{"1", "win"}, {"0", "loss"}, {"-1", "-"}});
        }
        add_words(outcome, {{"1", Score::win}, {"0", Score::draw}, {"-1", Score::loss}});
    } else if (count["2"] > 0 && (names_side || (count["x"] > 0 && count["0"] == 0))) {
        add_words(outcome, {{"1", left}, {"0", Score::draw}, {"2", opposite(left)}});
    } else if (count.is_common("2") && count["2"] + count["1"] + count["0"] == count.filled) {
        return ask_about_numbers(
            fmt::format("The 1 and 2 in {} may be the side that won, or points.", label),
            "For points, give " KFACTOR_OPTION("words") " 2=win,1=draw,0=loss.",
            {{"1", meaning_text(played(left))},
             {"0", "draw"},
             {"2", meaning_text(played(opposite(left)))}});
    } else if (names_side && count["0"] > 0 && count.halves == 0) {
        if (count["1"] > 0 || count["0"] == count.filled) {
            return ask_about_numbers(
                fmt::format("The 0 in {} may mean a draw, or a win for either side.", label),
                "If it is the first side that is 0, give " KFACTOR_OPTION("words") " 0=win,1=loss.",
                {{"1", "win"}, {"0", "loss"}});
        }
        add_words(outcome, {{"0", Score::draw}});
    } else if (!names_side || count.halves > 0) {
        add_words(outcome, {{"1", Score::win}, {"0", Score::loss}, {"0.5", Score::draw}});
    } else if (count["1"] > 0) {
        add_words(outcome, {{"1", left}, {"2", opposite(left)}});
    }
    return {};
}

bool is_letter_word(std::string_view word) {
    return !word.empty() && !is_digit(word[0]) && first_character(word).length == word.size();
}

/// Among scores such as 2-1, and between hosts and guests, 0-0 is a draw. In chess it is not.
bool is_nil_a_draw(const Outcome& outcome, const Reading& reading, const Survey& survey,
                   const ShortValues& count) {
    return outcome.kind == Outcome::Kind::result &&
           ((reading.naming() == Party::home && count.halves == 0) ||
            std::ranges::any_of(survey.values(outcome.column),
                                [](const auto& value) { return is_match_score(value.first); }));
}

/// Elsewhere "resigned" may only say how a game ended, and "abandoned" that it was not played. And
/// beside White and Black, a bare "result" may be that of whoever exported the games.
void learn_chesscom_words(Outcome& outcome, const Reading& reading, const Survey& survey) {
    std::size_t known = 0;
    std::size_t telling = 0;
    std::size_t plain_losses = 0;
    bool has_win = false;
    for (const auto& [text, count] : survey.values(outcome.column)) {
        const std::string word = lower(text);
        if (parse_chesscom_result(word)) {
            known += count;
            telling += one_of(word, {"win", "lose", "abandoned"}) ? 0 : count;
            plain_losses += word == "lose" ? count : 0;
            has_win = has_win || word == "win";
        }
    }
    const std::size_t filled = survey.filled(outcome.column);
    const bool is_whites = outcome.column < reading.headings.size() &&
                           heading_of(reading.headings[outcome.column]).who.party == Party::white;
    const bool is_own = reading.shape == Reading::Shape::own_log ||
                        reading.naming() == Party::nobody || reading.naming() == Party::opponent;
    outcome.has_chesscom_words = outcome.kind == Outcome::Kind::result && telling > plain_losses &&
                                 rows_per_slip * (filled - known) <= filled &&
                                 (is_whites || (has_win && is_own));
}

void note_values_seen(Outcome& outcome, const Reading& reading, const Survey& survey) {
    std::set<std::u32string> names;
    for (const Side& side : reading.sides) {
        for (const auto& name : survey.values(side[Topic::name])) {
            names.insert(name_key(name.first));
        }
    }
    for (const auto& [text, count] : survey.values(outcome.column)) {
        if (outcome.seen.size() == most_words_seen ||
            (!meaning_of_word(outcome, text) && names.contains(name_key(text)))) {
            continue;
        }
        outcome.seen.emplace_back(text, count);
        // Said once here, it need not be worked out for every row.
        const auto side = is_short_word(text) || outcome.kind == Outcome::Kind::loser
                              ? std::nullopt
                              : parse_side_word(reading, text);
        if (side && !meaning_of_word(outcome, text)) {
            outcome.words.push_back({std::string(text), played(*side)});
        }
    }
}

} // namespace

Result<PairResult> read_meaning(std::string_view text) {
    const auto own = read_own_result(trim(text) == "-" ? "?" : text);
    if (!own) {
        return fail(
            fmt::format("{} is not a meaning for a word.", quote(text)),
            "Write word=win, draw or loss, for the first side; 1F or 0F for a forfeit; or - "
            "for a game not played.");
    }
    return own->status == Status::pending
               ? still_to_play
               : PairResult{own->score, opposite(own->score), own->status};
}

std::string meaning_text(PairResult meaning) {
    constexpr std::array<std::string_view, 3> names{"loss", "draw", "win"};
    if (meaning.status == Status::played || meaning.status == Status::pending) {
        return std::string(meaning.status == Status::played ? names[half_points(meaning.white)]
                                                            : "-");
    }
    return spell({meaning.white, meaning.status});
}

bool is_abbreviation(std::string_view text) {
    return is_letter_word(text) && std::ranges::any_of(abbreviations, [&](std::string_view set) {
               return std::ranges::count(words(set), word_key(text), word_key) > 0;
           });
}

Result<void> learn_words(Outcome& outcome, const Reading& reading, const Survey& survey,
                         const NamedValues& given) {
    if (outcome.kind == Outcome::Kind::scores) {
        return {};
    }
    // One letter or number that the user explains puts the others of its kind in doubt.
    bool letters_given = false;
    bool numbers_given = false;
    for (const auto& [word, meaning] : given) {
        KFACTOR_TRY(const PairResult result, read_meaning(meaning));
        outcome.words.push_back({word_key(word), result});
        const bool counts = result.status == Status::played;
        letters_given |= counts && is_letter_word(word);
        numbers_given |= parse_number(word).has_value();
    }
    outcome.given_words = outcome.words.size();
    const ShortValues count(survey, outcome.column);
    outcome.nil_is_draw = is_nil_a_draw(outcome, reading, survey, count);

    const bool is_own = reading.shape == Reading::Shape::own_log;
    const bool are_names = !is_own && has_short_names(outcome, reading, survey);
    const bool is_loser = outcome.kind == Outcome::Kind::loser;
    const Score left = is_black_first(reading) != is_loser ? Score::loss : Score::win;
    Result<void> learnt;
    if (!numbers_given && are_names) {
        add_words(outcome, {{"0", Score::draw}});
    } else if (!numbers_given) {
        learnt = learn_numbers(outcome, reading, count, left);
    }
    if (!letters_given && !is_own) {
        add_words(outcome, {{"t", Score::draw}, {"x", Score::draw}});
        if (!are_names || count["d"] == 0) {
            add_words(outcome, {{"d", Score::draw}});
        }
    }
    if (!letters_given && !is_own && !are_names && !is_loser) {
        const bool a_is_away =
            count["b"] == 0 && (reading.naming() == Party::home || count["h"] > 0);
        add_words(outcome, {{"w", Score::win},
                            {"l", Score::loss},
                            {"h", Score::win},
                            {"b", Score::loss},
                            {"a", a_is_away ? Score::loss : left}});
    }
    learn_chesscom_words(outcome, reading, survey);
    note_values_seen(outcome, reading, survey);
    return learnt;
}

Offer offer_words(const Outcome& outcome, std::span<const std::string> unknown,
                  std::array<std::size_t, 3> results, const NamedValues& given) {
    std::vector<std::string> texts(unknown.begin(), unknown.end());
    const bool has_letter = std::ranges::any_of(unknown, is_letter_word);
    const bool has_number = std::ranges::any_of(
        unknown, [](const auto& text) { return parse_number(text).has_value(); });
    for (const auto& [text, count] : outcome.seen) {
        if (((has_letter && is_letter_word(text)) || (has_number && parse_number(text))) &&
            std::ranges::find(texts, word_key(text), word_key) == texts.end()) {
            texts.push_back(text);
        }
    }
    // Beside Chess.com's other words, "abandoned" is a loss too.
    if (std::ranges::any_of(
            unknown, [](const auto& text) { return parse_chesscom_result(text).has_value(); }) &&
        std::ranges::any_of(outcome.seen,
                            [](const auto& seen) { return seen.first == "abandoned"; }) &&
        std::ranges::count(texts, "abandoned") == 0) {
        texts.emplace_back("abandoned");
    }
    NamedValues offered = given;
    std::erase_if(texts, [&](const std::string& text) {
        return std::ranges::any_of(
            given, [&](const auto& word) { return word_key(word.first) == word_key(text); });
    });
    for (const std::string_view set : abbreviations) {
        const auto spellings = words(set);
        const auto place = [&](const std::string& text) {
            return std::ranges::find(spellings, word_key(text), word_key) - spellings.begin();
        };
        if (texts.size() > 1 &&
            std::ranges::all_of(texts, [&](const auto& text) { return place(text) < 3; })) {
            std::ranges::sort(texts, {}, place);
            for (const std::string& text : texts) {
                offered.emplace_back(text, meaning_text(played(best_first[place(text)])));
            }
            return words_offer(offered);
        }
    }
    // The commonest stands for what is missing most.
    std::vector<Score> missing{Score::draw, Score::loss, Score::win};
    std::erase_if(missing, [&](Score score) { return results[half_points(score)] > 0; });
    for (const std::string& text : texts) {
        auto meaning = meaning_of_word(outcome, text);
        if (const auto score = parse_chesscom_result(lower(text)); score && !meaning) {
            meaning = played(*score);
        }
        if (!meaning && !missing.empty()) {
            meaning = played(missing.back());
            missing.pop_back();
        }
        offered.emplace_back(text, meaning_text(meaning.value_or(still_to_play)));
    }
    return words_offer(offered);
}

} // namespace kfactor::detail
