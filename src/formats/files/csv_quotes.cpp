#include "formats/files/csv_quotes.hpp"

#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t longest_csv_row = std::size_t{1} << 20;

constexpr bool ends_line(char c) {
    return c == '\n' || c == '\r';
}

class QuoteScanner {
public:
    QuoteScanner(std::string_view text, char separator) : text_(text), separator_(separator) {}

    /// Goes on to the end, or to a row with a quote that is not closed.
    void scan() {
        for (std::size_t at = 0; at < text_.size();) {
            const std::size_t quote = next_quote(at);
            pass_plain_text(at, quote);
            if (quote == text_.size()) {
                return;
            }
            has_quotes = true;
            std::size_t start = quote;
            while (start > at && is_padding(text_[start - 1])) {
                --start;
            }
            // Further inside a cell, a quote is a letter like any other.
            at = start == 0 || ends_cell(start - 1) ? quoted_cell(start, quote) : quote + 1;
        }
    }

    /// With the cells that were rewritten, if there were any.
    void rewrite(std::string& text) {
        if (copied_ > 0) {
            row_start = row_start_in_copy_.value_or(row_start + copy_.size() - copied_);
            text = std::move(copy_.append(text, copied_));
        }
    }

    std::size_t row_start = 0; ///< Of the row in which the scan ended.
    bool has_quotes = false;
    bool is_open = false;  ///< A later text may close the quote.
    bool is_stray = false; ///< None can.

private:
    bool is_padding(char c) const { return (c == ' ' || c == '\t') && c != separator_; }

    bool ends_cell(std::size_t at) const {
        return at == text_.size() || text_[at] == separator_ || ends_line(text_[at]);
    }

    std::size_t next_quote(std::size_t from) const {
        return from + 1 < text_.size() && text_[from] != '"' && text_[from + 1] == '"'
                   ? from + 1 // where every cell is quoted
                   : std::min(text_.find('"', from), text_.size());
    }

    void pass_plain_text(std::size_t from, std::size_t to) {
        while (to > from && !ends_line(text_[to - 1])) {
            --to;
        }
        if (to > from) {
            row_start = to;
            row_start_in_copy_.reset();
        }
    }

    /// Returns where the cell ends, or the text's end if it does not.
    std::size_t quoted_cell(std::size_t start, std::size_t opening) {
        std::size_t closing = next_quote(opening + 1);
        while (closing + 1 < text_.size() && text_[closing + 1] == '"') {
            closing = next_quote(closing + 2);
        }
        if (closing == text_.size()) {
            is_open = true;
            return closing;
        }
        std::size_t end = closing + 1;
        while (end < text_.size() && is_padding(text_[end])) {
            ++end;
        }
        if (!ends_cell(end)) {
            return cell_with_stray_quote(start, opening, closing);
        }
        if (start < opening || end > closing + 1) {
            replace(start, end, text_.substr(opening, closing + 1 - opening));
        }
        return end;
    }

    /// Such a cell stays on its line. It ends where its quotes pair up, or just after one.
    std::size_t cell_with_stray_quote(std::size_t start, std::size_t opening, std::size_t stray) {
        bool is_paired = true;
        std::size_t end = stray + 1;
        for (; !ends_cell(end) || (!is_paired && text_[end - 1] != '"'); ++end) {
            if (end == text_.size() || ends_line(text_[end])) {
                is_stray = true;
                return text_.size();
            }
            is_paired ^= text_[end] == '"';
        }
        std::string_view cell = trim(text_.substr(opening, end - opening));
        if (std::ranges::any_of(cell, ends_line)) {
            is_stray = true;
            return text_.size();
        }
        cell = cell.size() > 1 && cell.ends_with('"') ? cell.substr(1, cell.size() - 2) : cell;
        replace(start, end, '"' + replace_all(cell, "\"", "\"\"") + '"');
        return end;
    }

    void replace(std::size_t start, std::size_t end, std::string_view cell) {
        if (!row_start_in_copy_) {
            row_start_in_copy_ = row_start + copy_.size() - copied_;
        }
        copy_.append(text_.substr(copied_, start - copied_)).append(cell);
        copied_ = end;
    }

    std::string_view text_;
    char separator_;
    std::string copy_; ///< Stands for the text up to `copied_`.
    std::size_t copied_ = 0;
    std::optional<std::size_t> row_start_in_copy_; ///< Once a cell of the row is rewritten.
};

} // namespace

WholeRows settle_quotes(std::string& text, char separator, bool is_last) {
    const std::size_t lines = is_last ? text.size() : text.find_last_of("\r\n") + 1;
    QuoteScanner scanner(std::string_view(text).substr(0, lines), separator);
    scanner.scan();
    scanner.rewrite(text);
    WholeRows rows{scanner.row_start, scanner.has_quotes};
    if (scanner.is_stray || (scanner.is_open && is_last)) {
        rows.refusal =
            error_at("", "A quote in this row is never closed.", "Close the quote, or remove it.");
    } else if (text.size() - rows.size > longest_csv_row) {
        rows.refusal = error_at("", "The row is past the limit of 1 MiB; a quote may be left open.",
                                "Close the quote, or shorten the row.");
    } else if (is_last) {
        rows.size = text.size();
    }
    return rows;
}

} // namespace kfactor::detail
