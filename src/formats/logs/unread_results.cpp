#include "formats/logs/unread_results.hpp"

#include "formats/readers.hpp"
#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {

void UnreadResults::unreadable(std::size_t line, std::string text, const Error& complaint,
                               bool is_time) {
    ++unreadable_;
    times_ += is_time ? 1 : 0;
    if (spellings_.size() < 100 || spellings_.contains(text)) {
        ++spellings_.try_emplace(std::move(text), line, complaint).first->second.uses;
    }
}

Result<void> UnreadResults::check() const {
    if (unreadable_ < 2) {
        return {};
    }
    const auto [losses, draws, wins] = outcomes_;
    const std::size_t rows = losses + draws + wins + unreadable_;
    const Spelling& commonest =
        std::ranges::max_element(spellings_, [](const auto& one, const auto& other) {
            return std::pair(one.second.uses, other.second.line) <
                   std::pair(other.second.uses, one.second.line);
        })->second;

    std::string pattern;
    if (2 * unreadable_ > rows) {
        pattern = ".";
    } else if (times_ > 1) {
        pattern = ", and only some scores turn into those.";
    } else if (wins == 0 || losses == 0) {
        pattern =
            fmt::format(", and in the rest the first side never {}.", wins == 0 ? "wins" : "loses");
    } else if (commonest.uses > 2 && (draws == 0 || 20 * commonest.uses >= rows)) {
        pattern = fmt::format(", and {} of them are spelt so.", commonest.uses);
    } else if (unreadable_ > 4 && 5 * unreadable_ > rows) {
        pattern = ", which is too many to skip.";
    } else {
        return {};
    }
    return fail_at(commonest.line,
                   fmt::format("{} Of {}, {} cannot be read{}", commonest.complaint.message,
                               count_of(rows, "result"), unreadable_, pattern),
                   times_ > 1
                       ? "Format the column as text and type the scores again, or give each side's "
                         "score a column."
                       : marked(commonest.complaint.remedy, commonest.complaint.remedy_mentions));
}

} // namespace kfactor::detail
