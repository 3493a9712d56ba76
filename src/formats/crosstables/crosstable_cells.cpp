#include "formats/crosstables/crosstable_cells.hpp"

#include "formats/values/values.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>

namespace kfactor::detail::crosstable {

std::optional<ChartEntry> parse_round(std::string_view cell) {
    if (cell.size() > 16) {
        return std::nullopt;
    }
    const std::string compact = replace_all(replace_all(lower(trim(cell)), " ", ""), "−", "-");
    std::string_view text = compact;
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    if (digits == 0 || digits == text.size() || parse_score(text)) {
        // No opponent. A spreadsheet turns "-0" into "0".
        text.remove_prefix(std::min(text.find_first_not_of('-'), text.size()));
        const auto result =
            text.empty() && !compact.empty() ? OwnResult() : parse_table_result(text);
        return result ? std::optional(ChartEntry{.result = {result->score, Status::bye}})
                      : std::nullopt;
    }
    ChartEntry entry{.opponent = parse_digits(text.substr(0, digits)).value_or(0)};
    text.remove_prefix(digits);
    // The letter for black follows the page's language, so only "w" is taken at its word.
    const std::size_t letter = first_character(text).length;
    if (!is_letter(text[0]) && text[0] != '-' && (is_ascii(text[0]) || text.starts_with("½"))) {
        return std::nullopt;
    }
    entry.colour = text[0] == 'w' ? Colour::white : Colour::unknown;
    text.remove_prefix(letter);
    const auto result =
        text.empty() ? OwnResult{Score::loss, Status::pending} : parse_table_result(text);
    if (!result) {
        return std::nullopt;
    }
    entry.result = *result;
    return entry;
}

std::optional<std::vector<OwnResult>> parse_meetings(std::string_view cell) {
    std::vector<OwnResult> results;
    for (std::string_view word : words(cell)) {
        const bool run_together = word.size() > 1 && !word.contains('.') && !word.contains(',') &&
                                  !word.contains('/') && !is_letter(word.back());
        while (!word.empty()) {
            const std::size_t length = run_together ? first_character(word).length : word.size();
            const auto result = parse_table_result(word.substr(0, length));
            if (!result) {
                return std::nullopt;
            }
            results.push_back(*result);
            word.remove_prefix(length);
        }
    }
    return results;
}

bool is_diagonal(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("*xX ") == std::string_view::npos;
}

} // namespace kfactor::detail::crosstable
