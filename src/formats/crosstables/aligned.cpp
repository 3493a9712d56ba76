#include "formats/crosstables/aligned.hpp"

#include "formats/cells.hpp"
#include "formats/tables/vocabulary.hpp"
#include "model/text.hpp"
#include "model/unicode.hpp"

#include <algorithm>

namespace kfactor::detail::crosstable {
namespace {

constexpr std::size_t rows_measured = 1000;

std::string without_bars(std::string_view line) {
    return replace_all(line.substr(0, longest_line), "|", " ");
}

/// The byte at which each place of the line starts, and then its end.
std::vector<std::size_t> places_in(std::string_view line, bool by_bytes) {
    std::vector<std::size_t> starts{0};
    while (starts.back() < line.size()) {
        const std::size_t at = starts.back();
        starts.push_back(at + (by_bytes ? 1 : first_character(line.substr(at)).length));
    }
    return starts;
}

/// For each place of the header, whether a player's row has text there.
std::vector<bool> taken_places(std::size_t width, std::span<const Row> below, bool by_bytes) {
    std::vector<bool> taken(width);
    for (const Row& row : below.first(std::min(below.size(), rows_measured))) {
        const std::string line = row.cells.size() == 1 ? without_bars(row.cells[0]) : "";
        if (3 * trim(line).size() < 2 * width || !is_digit(trim(line)[0])) {
            continue;
        }
        const auto starts = places_in(line, by_bytes);
        for (std::size_t place = 0; place < std::min(width, starts.size() - 1); ++place) {
            const std::size_t length = starts[place + 1] - starts[place];
            taken[place] = taken[place] || !trim(line.substr(starts[place], length)).empty();
        }
    }
    return taken;
}

/// The last place of the widest gap, since a narrow one may lie within a name or "+ 3B".
std::optional<std::size_t> widest_gap(const std::vector<bool>& taken, std::size_t from,
                                      std::size_t to) {
    std::optional<std::size_t> best;
    std::size_t widest = 1;
    std::size_t width = 0;
    for (std::size_t place = from; place < to; ++place) {
        width = taken[place] ? 0 : width + 1;
        if (width >= widest) {
            widest = width;
            best = place;
        }
    }
    return best;
}

} // namespace

std::optional<AlignedColumns> AlignedColumns::find(std::string_view header,
                                                   std::span<const Row> below) {
    const std::string text = without_bars(header);
    const auto headings = spaced_headings(text);
    for (const bool by_bytes : {false, true}) {
        const auto starts = places_in(text, by_bytes);
        const auto place_of = [&](std::string_view word, std::size_t offset) -> std::size_t {
            const std::size_t byte = word.data() - text.data() + offset;
            return std::ranges::lower_bound(starts, byte) - starts.begin();
        };
        const auto taken = taken_places(starts.size() - 1, below, by_bytes);
        AlignedColumns columns;
        columns.by_bytes_ = by_bytes;
        bool lines_up = std::ranges::count(taken, true) > 0;
        for (std::size_t index = 1; index < headings.size() && lines_up; ++index) {
            const std::string_view left = headings[index - 1];
            const std::size_t from = place_of(left, left.size());
            const std::size_t to = place_of(headings[index], 0);
            if (const auto gap = widest_gap(taken, from, to)) {
                columns.cuts_.push_back(*gap);
            } else { // "Player Name" is one heading
                lines_up = to - from == 1 && std::ranges::none_of(headings[index], is_digit);
            }
        }
        if (lines_up && columns.cuts_.size() > 1) {
            return columns;
        }
    }
    return std::nullopt;
}

std::vector<std::string> AlignedColumns::cut(std::string_view line) const {
    const std::string text = without_bars(line);
    const auto starts = places_in(text, by_bytes_);
    std::vector<std::string> cells;
    std::size_t from = 0;
    for (std::size_t index = 0; index <= cuts_.size(); ++index) {
        const std::size_t to = index < cuts_.size() && cuts_[index] < starts.size()
                                   ? starts[cuts_[index]]
                                   : text.size();
        // A title in a column without a heading stays with the name, as in a paste.
        cells.push_back(replace_all(trim(text.substr(from, to - from)), "  ", "\t"));
        from = to;
    }
    return cells;
}

std::vector<std::string_view> spaced_headings(std::string_view header) {
    std::vector<std::string_view> headings;
    for (const std::string_view word : words(header)) {
        if (all_digits(word) && !headings.empty() &&
            (heading_key(headings.back()) == "r" ||
             Role(heading_of(headings.back())) == Role{{}, Topic::round})) {
            headings.back() = {headings.back().begin(), word.end()};
        } else {
            headings.push_back(word);
        }
    }
    return headings;
}

} // namespace kfactor::detail::crosstable
