#include "files/csv.hpp"

#include "failure.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <exception>

namespace kfactor::cli {
namespace {

constexpr std::size_t longest_row = std::size_t{1} << 20;

class CsvReader {
public:
    CsvReader(char separator, const RowHandler& handle) : handle_(handle) {
        csv_init(&parser_, CSV_REPALL_NL);
        csv_set_delim(&parser_, static_cast<unsigned char>(separator));
        csv_set_blk_size(&parser_, 4096);
    }
    CsvReader(const CsvReader&) = delete;
    CsvReader& operator=(const CsvReader&) = delete;
    ~CsvReader() { csv_free(&parser_); }

    void read(TextStream& text) {
        const auto refuse_row = [&](const char* message) {
            refuse(fmt::format("{}, line {}", text.name(), line_), message,
                   "Close the quote, or remove it.");
        };
        for (std::string chunk = text.read(); !chunk.empty(); chunk = text.read()) {
            const std::size_t line_before = line_;
            if (csv_parse(&parser_, chunk.data(), chunk.size(), on_cell, on_row, this) !=
                chunk.size()) {
                throw std::bad_alloc();
            }
            rethrow();
            row_size_ = line_ == line_before ? row_size_ + chunk.size() : 0;
            if (row_size_ > longest_row) {
                refuse_row("The row is past the limit of 1 MiB; a quote may be left open.");
            }
        }
        // An open quote would take the rest of the file for one cell.
        csv_set_opts(&parser_, CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&parser_, on_cell, on_row, this) != 0) {
            refuse_row("A quote in this row is never closed.");
        }
        rethrow();
    }

private:
    // libcsv is C, so an exception has to wait until it returns.
    template <class Action>
    static void guarded(void* self, Action action) {
        auto& reader = *static_cast<CsvReader*>(self);
        try {
            if (!reader.thrown_) {
                action(reader);
            }
        } catch (...) {
            reader.thrown_ = std::current_exception();
        }
    }

    static void on_cell(void* data, std::size_t size, void* self) {
        guarded(self, [&](CsvReader& reader) {
            reader.text_.append(static_cast<const char*>(data), size);
            reader.ends_.push_back(reader.text_.size());
        });
    }

    static void on_row(int terminator, void* self) {
        guarded(self, [&](CsvReader& reader) { reader.end_row(terminator); });
    }

    void end_row(int terminator) {
        const bool second_half_of_crlf =
            ends_.empty() && terminator == '\n' && last_terminator_ == '\r';
        last_terminator_ = terminator;
        cells_.clear();
        std::size_t start = 0;
        for (const std::size_t end : ends_) {
            cells_.emplace_back(text_.data() + start, end - start);
            start = end;
        }
        if (!cells_.empty()) {
            handle_(line_, cells_);
        }
        line_ += (second_half_of_crlf ? 0 : 1) +
                 (text_.contains('\n') ? std::ranges::count(text_, '\n') : 0);
        text_.clear();
        ends_.clear();
    }

    void rethrow() const {
        if (thrown_) {
            std::rethrow_exception(thrown_);
        }
    }

    const RowHandler& handle_;
    csv_parser parser_{};
    std::string text_;
    std::vector<std::size_t> ends_;
    std::vector<std::string_view> cells_;
    std::size_t line_ = 1;
    std::size_t row_size_ = 0;
    int last_terminator_ = 0;
    std::exception_ptr thrown_;
};

} // namespace

void read_csv(TextStream& text, const RowHandler& handle) {
    CsvReader(text.shape().separator, handle).read(text);
}

} // namespace kfactor::cli
