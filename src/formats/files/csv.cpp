#include "formats/files/csv.hpp"

#include "formats/files/limits.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace kfactor::detail {
namespace {

constexpr std::size_t longest_csv_row = std::size_t{1} << 20;

constexpr bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

class CsvScanner {
public:
    enum class Quote : std::uint8_t {
        closed,
        open, ///< A later text may close it.
        stray ///< None can.
    };

    /// The text ends with a line, or with the file.
    CsvScanner(std::span<char> text, char separator, std::vector<std::string_view>& cells)
        : letters_(text), text_(text.data(), text.size()), separator_(separator), cells_(cells) {
        for (const char end : {separator, '\r', '\n'}) {
            ends_cell_[static_cast<unsigned char>(end)] = true;
        }
    }

    /// Adds the cells of the row that begins `at`, and moves that to the row's end.
    Quote scan_row(std::size_t& at) {
        breaks_in_row = 0;
        with_doubled_quotes_.clear();
        for (;; ++at) {
            at = after_padding(at);
            if (at == text_.size() || text_[at] != '"') {
                add_plain_cell(at); // further inside a cell, a quote is a letter like any other
            } else if (const Quote quote = add_quoted_cell(at); quote != Quote::closed) {
                return quote;
            }
            if (at == text_.size() || text_[at] != separator_) {
                break;
            }
        }
        // Only now, since a row that is still open is scanned again.
        for (const std::size_t cell : with_doubled_quotes_) {
            const std::string single = replace_all(cells_[cell], "\"\"", "\"");
            std::ranges::copy(single, letters_.begin() + (cells_[cell].data() - text_.data()));
            cells_[cell] = cells_[cell].substr(0, single.size());
        }
        return Quote::closed;
    }

    std::size_t breaks_in_row = 0;

private:
    bool is_padding(char c) const { return (c == ' ' || c == '\t') && c != separator_; }

    bool ends_cell(std::size_t at) const {
        return at == text_.size() || ends_cell_[static_cast<unsigned char>(text_[at])];
    }

    std::size_t after_padding(std::size_t at) const {
        while (at < text_.size() && is_padding(text_[at])) {
            ++at;
        }
        return at;
    }

    void add_plain_cell(std::size_t& at) {
        const std::size_t start = at;
        std::size_t end = start;
        while (!ends_cell(end)) {
            ++end;
        }
        at = end;
        while (end > start && is_padding(text_[end - 1])) {
            --end;
        }
        cells_.emplace_back(text_.data() + start, end - start);
    }

    Quote add_quoted_cell(std::size_t& at) {
        const std::size_t opening = at;
        const std::size_t first = text_.find('"', opening + 1);
        std::size_t closing = first;
        while (closing < text_.size() - 1 && text_[closing + 1] == '"') {
            closing = text_.find('"', closing + 2);
        }
        if (closing == std::string_view::npos) {
            at = text_.size();
            return Quote::open;
        }
        at = after_padding(closing + 1);
        if (!ends_cell(at)) {
            return add_cell_with_stray_quote(opening, at);
        }
        if (closing != first) {
            with_doubled_quotes_.push_back(cells_.size());
        }
        cells_.push_back(text_.substr(opening + 1, closing - opening - 1));
        breaks_in_row += std::ranges::count(cells_.back(), '\n');
        return Quote::closed;
    }

    /// Such a cell stays on its line. It ends where its quotes pair up, or just after one.
    Quote add_cell_with_stray_quote(std::size_t opening, std::size_t& at) {
        for (bool is_paired = true; !ends_cell(at) || (!is_paired && text_[at - 1] != '"'); ++at) {
            if (at == text_.size() || ends_line(text_[at])) {
                return Quote::stray;
            }
            is_paired ^= text_[at] == '"';
        }
        const std::string_view cell = trim(text_.substr(opening, at - opening));
        cells_.push_back(cell.size() > 1 && cell.ends_with('"') ? cell.substr(1, cell.size() - 2)
                                                                : cell);
        return std::ranges::any_of(cell, ends_line) ? Quote::stray : Quote::closed;
    }

    std::span<char> letters_;
    std::string_view text_;
    char separator_;
    std::array<bool, 256> ends_cell_{};
    std::vector<std::string_view>& cells_;
    std::vector<std::size_t> with_doubled_quotes_;
};

} // namespace

Result<void> CsvSplitter::split(std::string_view chunk, CsvRows& found) {
    std::string& text = found.text.assign(open_row_).append(chunk);
    found.cells.clear();
    found.rows.clear();
    const auto refusal = [&](std::string message, std::string remedy) {
        return std::unexpected(error_at(fmt::format("{}, line {}", name_, line_),
                                        std::move(message), std::move(remedy)));
    };
    const auto too_long = [&] {
        return refusal("The row is past the limit of 1 MiB; a quote may be left open.",
                       "Close the quote, or shorten the row.");
    };

    const std::size_t whole = chunk.empty() ? text.size() : text.find_last_of("\r\n") + 1;
    CsvScanner scanner({text.data(), whole}, separator_, found.cells);
    std::size_t start = 0;
    while (start < whole) {
        if (std::exchange(after_return_, false) && text[start] == '\n') {
            ++start;
            continue;
        }
        const std::size_t earlier_cells = found.cells.size();
        std::size_t end = start;
        const CsvScanner::Quote quote = scanner.scan_row(end);
        if (end - start > longest_csv_row) {
            return too_long();
        }
        if (quote == CsvScanner::Quote::open && !chunk.empty()) {
            break;
        }
        if (quote != CsvScanner::Quote::closed) {
            return refusal("A quote in this row is never closed.",
                           "Close the quote, or remove it.");
        }
        if (found.cells.size() == earlier_cells + 1 && found.cells.back().empty()) {
            found.cells.pop_back();
        } else {
            found.rows.push_back({line_, found.cells.size()});
        }
        line_ += 1 + scanner.breaks_in_row;
        after_return_ = text[end] == '\r';
        start = std::min(end + 1, whole);
    }
    open_row_.assign(text, start);
    return open_row_.size() > longest_csv_row ? too_long() : Result<void>();
}

bool CsvTable::feed(std::string_view chunk) {
    constexpr std::size_t piece_size = std::size_t{256} << 10; // so that a limit is seen early
    for (std::size_t at = 0; at < chunk.size() && rows_; at += piece_size) {
        split(chunk.substr(at, piece_size));
    }
    return rows_.has_value();
}

Result<Rows> CsvTable::finish() && {
    if (rows_) {
        split("");
    }
    return std::move(rows_);
}

void CsvTable::split(std::string_view chunk) {
    if (auto done = splitter_.split(chunk, latest_); !done) {
        rows_ = std::unexpected(std::move(done.error()));
        return;
    }
    latest_.each([&](std::size_t line, std::span<const std::string_view> cells) {
        rows_->push_back({line, {cells.begin(), cells.end()}});
        cells_ += cells.size();
    });
    bytes_ += chunk.size();
    if (bytes_ > largest_document || rows_->size() > most_document_rows ||
        cells_ > most_document_cells) {
        rows_ = std::unexpected(too_large(splitter_.name(), Shape::Kind::delimited));
    }
}

} // namespace kfactor::detail
