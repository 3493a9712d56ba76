#include "io/csv.hpp"

#include "formats/files/csv_quotes.hpp"
#include "io/read_ahead.hpp"
#include "io/refusal.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::io::detail {
namespace {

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
        while (more && open_.text.size() + open_.cell_ends.size() < block_size) {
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
    /// Parses to the end of a chunk's last whole row.
    bool parse_more() {
        std::string chunk = text_.read();
        const bool more = !chunk.empty();
        chunk.insert(0, rest_);
        WholeRows rows = settle_quotes(chunk, text_.shape().separator, !more);
        rest_ = chunk.substr(rows.size);
        has_quotes_ = rows.have_quotes;
        if (csv_parse(&parser_, chunk.data(), rows.size, on_cell, on_row, this) != rows.size ||
            (!more && csv_fini(&parser_, on_cell, on_row, this) != 0) || out_of_memory_) {
            throw std::bad_alloc();
        }
        if (rows.refusal) {
            rows.refusal->place = fmt::format("{}, line {}", text_.name(), line_);
            throw Refusal(std::move(*rows.refusal));
        }
        return more;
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
                 (has_quotes_ && row.contains('\n') ? std::ranges::count(row, '\n') : 0);
    }

    TextStream& text_;
    csv_parser parser_{};
    std::string rest_;
    RowBlock open_;
    std::size_t row_start_ = 0;
    std::size_t line_ = 1;
    bool has_quotes_ = false; ///< Without them, no cell holds a line break.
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
