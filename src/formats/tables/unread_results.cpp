#include "formats/tables/unread_results.hpp"

#include "formats/tables/words.hpp"
#include "formats/values/match_scores.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t most_spellings_kept = 100;

/// More different spellings than this are no words, but another kind of column.
constexpr std::size_t most_words_offered = 6;

/// The same slip is seldom made three times, let alone in a twentieth of the rows.
constexpr std::size_t most_equal_slips = 2;
constexpr std::size_t rows_per_equal_slip = 20;

/// Nor are there five slips in a fifth of the rows.
constexpr std::size_t most_slips = 4;
constexpr std::size_t rows_per_slip_of_any_kind = 5;

} // namespace

void UnreadResults::unreadable(std::size_t line, std::string_view text,
                               const std::string& complaint) {
    ++unreadable_;
    times_ += became_time_or_date(text) ? 1 : 0;
    letters_ += is_abbreviation(text) ? 1 : 0;
    if (spellings_.size() < most_spellings_kept || spellings_.contains(text)) {
        ++spellings_.try_emplace(std::string(text), line, complaint).first->second.uses;
    }
}

std::string UnreadResults::pattern(std::size_t commonest) const {
    const auto [losses, draws, wins] = results_;
    const std::size_t rows = losses + draws + wins + unreadable_;
    // In a language whose wins are V, the D that could be read are defeats.
    if ((2 * unreadable_ > rows && unreadable_ > 1) || (letters_ > 0 && wins == 0)) {
        return ".";
    }
    if (unreadable_ < 2) {
        return "";
    }
    if (times_ > 1) {
        return ", and only some scores turn into those.";
    }
    if (wins == 0 || losses == 0) {
        return fmt::format(", and in the rest the first side never {}.",
                           wins == 0 ? "wins" : "loses");
    }
    if (commonest > most_equal_slips && (draws == 0 || rows_per_equal_slip * commonest >= rows)) {
        return fmt::format(", and {} of them are spelt so.", commonest);
    }
    return unreadable_ > most_slips && rows_per_slip_of_any_kind * unreadable_ > rows
               ? ", which is too many to skip."
               : "";
}

Result<void> UnreadResults::check(const Outcome& outcome, const NamedValues& given) const {
    std::vector<std::string> texts;
    texts.reserve(spellings_.size());
    for (const auto& spelling : spellings_) {
        texts.push_back(spelling.first);
    }
    std::ranges::sort(texts, [&](const std::string& one, const std::string& other) {
        return std::pair(spellings_.at(other).uses, spellings_.at(one).line) <
               std::pair(spellings_.at(one).uses, spellings_.at(other).line);
    });
    const std::string ending = texts.empty() ? "" : pattern(spellings_.at(texts[0]).uses);
    if (ending.empty()) {
        return {};
    }
    const Spelling& commonest = spellings_.at(texts[0]);
    const std::size_t rows = results_[0] + results_[1] + results_[2] + unreadable_;
    const bool are_words =
        times_ < 2 && texts.size() <= most_words_offered && outcome.kind != Outcome::Kind::scores &&
        outcome.sets.empty() &&
        std::ranges::none_of(
            texts, [](const std::string& text) { return text.size() > 60 || text.contains('='); });
    const std::string remedy =
        times_ > 1
            ? "Format the column as text and type the scores again, or give each side's score a "
              "column."
            : "Write 1-0, ½-½, 0-1 or the winner's name, and nothing for a game not played. If the "
              "result is in another column, name it with " KFACTOR_OPTION("columns") ".";
    auto failure = fail_at(commonest.line,
                           fmt::format("{} Of {}, {} cannot be read{}", commonest.complaint,
                                       count_of(rows, "result"), unreadable_, ending),
                           are_words ? "" : remedy);
    if (are_words) {
        failure.error().offers = {offer_words(outcome, texts, results_, given)};
    }
    return failure;
}

} // namespace kfactor::detail
