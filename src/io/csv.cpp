#include "io/csv.hpp"

#include "io/read_ahead.hpp"
#include "io/refusal.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::io::detail {
namespace {

constexpr std::size_t longest_row = std::size_t{1} << 20;
constexpr std::size_t block_size = std::size_t{512} << 10;

/// Rows whose cells lie one after the other.
struct RowBlock {
    struct RowEnd {
        std::size_t line = 0;
        std::size_t cells = 0; ///< In this row and those before.
    };
    std::string text;
    std::vector<std::size_t> cell_ends;
    std::vector<RowEnd> rows;
};

class CsvReader {
public:
    explicit CsvReader(TextStream& text) : text_(text) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(text.shape().separator));
        csv_set_blk_size(&parser_, 4096);
    }
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;
    ~CsvReader() { csv_free(&parser_); }

    /// Returns whether more is to come.
    bool fill(RowBlock& block) {
        bool more = true;
        while (more && (open_.text.size() + open_.cell_ends.size() < block_size ||
                        open_.rows.empty() || open_.rows.back().cells < open_.cell_ends.size())) {
            more = parse_more();
        }
        std::swap(block, open_);
        open_.text.clear();
        open_.cell_ends.clear();
        open_.rows.clear();
        row_start_ = 0;
        return more;
    }

private:
    /// Parses to the end of a chunk's last line, so that a block seldom ends inside a row.
    bool parse_more() {
        std::string chunk = text_.read();
        const bool more = !chunk.empty();
        chunk.insert(0, rest_);
        const std::size_t whole_lines = more ? chunk.find_last_of("\r\n") + 1 : chunk.size();
        rest_ = chunk.substr(whole_lines);
        const std::size_t line_before = line_;
        if (csv_parse(&parser_, chunk.data(), whole_lines, on_cell, on_row, this) != whole_lines) {
            throw std::bad_alloc();
        }
        row_size_ = line_ == line_before ? row_size_ + whole_lines : 0;
        if (row_size_ + rest_.size() > longest_row) {
            refuse_row("The row is past the limit of 1 MiB; a quote may be left open.");
        }
        // An open quote would take the rest of the file for one cell.
        if (!more && (csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI) != 0 ||
                      csv_fini(&parser_, on_cell, on_row, this) != 0)) {
            refuse_row("A quote in this row is never closed.");
        }
        if (out_of_memory_) {
            throw std::bad_alloc();
        }
        return more;
    }

    [[noreturn]] void refuse_row(const char* message) const {
        refuse(fmt::format("{}, line {}", text_.name(), line_), message,
               "Close the quote, or remove it.");
    }

    // libcsv is C, so an exception has to wait until it returns.
    static void on_cell(void* data, std::size_t size, void* self) {
        auto& reader = *static_cast<CsvReader*>(self);
        try {
            reader.open_.text.append(static_cast<const char*>(data), size);
            reader.open_.cell_ends.push_back(reader.open_.text.size());
        } catch (const std::bad_alloc&) {
            reader.out_of_memory_ = true;
        }
    }

    static void on_row(int terminator, void* self) {
        auto& reader = *static_cast<CsvReader*>(self);
        try {
            reader.end_row(terminator);
        } catch (const std::bad_alloc&) {
            reader.out_of_memory_ = true;
        }
    }

    void end_row(int terminator) {
        const bool empty =
            open_.cell_ends.size() == (open_.rows.empty() ? 0 : open_.rows.back().cells);
        const bool second_half_of_crlf = empty && terminator == '\n' && last_terminator_ == '\r';
        last_terminator_ = terminator;
        if (!empty) {
            open_.rows.push_back({line_, open_.cell_ends.size()});
        }
        const std::string_view row =
            std::string_view(open_.text).substr(std::exchange(row_start_, open_.text.size()));
        line_ += (second_half_of_crlf ? 0 : 1) +
                 (row.contains('\n') ? std::ranges::count(row, '\n') : 0);
    }

    TextStream& text_;
    csv_parser parser_{};
    std::string rest_;
    RowBlock open_;
    std::size_t row_start_ = 0;
    std::size_t line_ = 1;
    std::size_t row_size_ = 0;
    int last_terminator_ = 0;
    bool out_of_memory_ = false;
};

} // namespace

void read_csv(TextStream& text, unsigned threads, const RowHandler& handle) {
    CsvReader reader(text);
    std::vector<std::string_view> cells;
    const auto hand_over = [&](const RowBlock& block) {
        std::size_t cell = 0;
        std::size_t start = 0;
        for (const RowBlock::RowEnd& row : block.rows) {
            cells.clear();
            for (; cell < row.cells; start = block.cell_ends[cell++]) {
                cells.emplace_back(block.text.data() + start, block.cell_ends[cell] - start);
            }
            handle(row.line, cells);
        }
    };
    read_ahead<RowBlock>(threads, [&](RowBlock& block) { return reader.fill(block); }, hand_over);
}

} // namespace kfactor::io::detail
