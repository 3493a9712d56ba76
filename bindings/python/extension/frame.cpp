#include "frame.hpp"

#include "formats/files/limits.hpp"
#include "io/read_ahead.hpp"
#include "model/text.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <limits>
#include <stdexcept>
#include <utility>

namespace kfactor::python {
namespace {

constexpr std::size_t rows_at_a_time = 4096;

template <class Item>
Item item_at(std::string_view items, std::size_t row) {
    Item item{};
    std::memcpy(&item, items.data() + row * sizeof item, sizeof item);
    return item;
}

template <class... Number>
std::string spelled_number(Number... number) {
    std::array<char, 400> digits; // the longest double, without an exponent
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), number...).ptr};
}

/// The seconds since 1970 by a clock that is so many minutes ahead of UTC.
std::string spelled_time(std::int64_t seconds, std::int64_t zone) {
    constexpr std::int64_t day = 86'400;
    constexpr std::int64_t year_10000 = 253'402'300'800;
    if (seconds == std::numeric_limits<std::int64_t>::min()) { // NumPy's NaT
        return "";
    }
    if (std::abs(seconds) >= year_10000) {
        return "out of range";
    }
    const std::int64_t time = (seconds % day + day) % day;
    const Date date = date_from_day_number(static_cast<int>((seconds - time) / day));
    const std::string text =
        fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}"), date.year, date.month,
                    date.day, time / 3600, time / 60 % 60, time % 60);
    return zone == 0 ? text
                     : fmt::format("{}{}{:02}:{:02}", text, zone < 0 ? '-' : '+',
                                   std::abs(zone) / 60, std::abs(zone) % 60);
}

std::string spelled_value(char kind, std::string_view values, std::size_t row, std::int64_t zone) {
    if (kind == 'd') {
        const auto number = item_at<double>(values, row); // adding zero turns -0 into 0
        return std::isnan(number) ? "" : spelled_number(number + 0.0, std::chars_format::fixed);
    }
    const auto whole = item_at<std::int64_t>(values, row);
    return kind == 'M' ? spelled_time(whole, zone) : spelled_number(whole);
}

} // namespace

struct Frame::Block {
    std::size_t first = 0;
    std::size_t rows = 0;
    std::vector<std::string_view> cells; ///< Row by row.
    std::deque<std::string> spelled;
};

Frame::Frame(PyObject* given) {
    const char* name = nullptr;
    Py_ssize_t size = 0;
    PyObject* headings = nullptr;
    PyObject* columns = nullptr;
    PyObject* text_of = nullptr;
    unpack(given, "snOOO", &name, &size, &headings, &columns, &text_of);
    name_ = name;
    size_ = size;
    for (PyObject* heading : items_of(headings)) {
        headings_.push_back(text_in(heading, text_of));
    }
    for (PyObject* item : items_of(columns)) {
        int kind = 0;
        PyObject* values = nullptr;
        PyObject* zones = nullptr;
        unpack(item, "COO", &kind, &values, &zones);
        const Column& column = columns_.emplace_back(
            kind == 'O'
                ? Column{.codes = codes_in(values, text_of)}
                : Column{static_cast<char>(kind), {}, content_of(values), content_of(zones)});
        if (column.codes.size() + column.values.size() / 8 != size_ ||
            (!column.zones.empty() && column.zones.size() != column.values.size())) {
            throw std::length_error("The DataFrame changed while it was read.");
        }
    }
}

std::string_view Frame::text_in(PyObject* cell, PyObject* text_of) {
    Py_ssize_t size = 0;
    const char* bytes = PyUnicode_CheckExact(cell) ? PyUnicode_AsUTF8AndSize(cell, &size) : nullptr;
    if (bytes != nullptr && std::all_of(bytes, bytes + size, detail::is_ascii)) {
        return {bytes, static_cast<std::size_t>(size)};
    }
    PyErr_Clear(); // half a surrogate pair has no UTF-8
    Object& spelling = spellings_[cell];
    if (!spelling) {
        spelling = owned(PyObject_CallFunctionObjArgs(text_of, cell, nullptr));
    }
    return content_of(spelling.get());
}

/// Equal cells are often one object, which is then read once while it is in the cache.
std::vector<std::uint32_t> Frame::codes_in(PyObject* list, PyObject* text_of) {
    constexpr int cache_bits = 15;
    std::vector<std::pair<PyObject*, std::uint32_t>> cache(std::size_t{1} << cache_bits);
    std::vector<std::uint32_t> codes(size_of(list));
    for (std::size_t row = 0; row < codes.size(); ++row) {
        PyObject* cell = PyList_GetItem(list, static_cast<Py_ssize_t>(row));
        auto& [known, code] =
            cache[std::bit_cast<std::uintptr_t>(cell) * 0x9E3779B97F4A7C15 >> (64 - cache_bits)];
        if (known != cell) {
            known = cell;
            code = static_cast<std::uint32_t>(texts_.size());
            texts_.push_back(text_in(cell, text_of));
        }
        codes[row] = code;
    }
    return codes;
}

void Frame::fill(Block& block, std::size_t first) const {
    block.first = first;
    block.rows = std::min(rows_at_a_time, size_ - first);
    block.cells.resize(block.rows * columns_.size());
    block.spelled.clear();
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const Column& column = columns_[index];
        // Results and dates come again and again, and are spelt once.
        struct Spelling {
            std::pair<std::uint64_t, std::int64_t> value;
            const std::string* text = nullptr;
        };
        std::array<Spelling, 61> recent;
        const auto text_at = [&](std::size_t row) -> std::string_view {
            const std::pair value{item_at<std::uint64_t>(column.values, row),
                                  column.zones.empty() ? 0
                                                       : item_at<std::int64_t>(column.zones, row)};
            Spelling& known = recent[value.first % recent.size()];
            if (known.text == nullptr || known.value != value) {
                known = {value, &block.spelled.emplace_back(
                                    spelled_value(column.kind, column.values, row, value.second))};
            }
            return *known.text;
        };
        for (std::size_t row = 0; row < block.rows; ++row) {
            block.cells[row * columns_.size() + index] =
                column.kind == 'O' ? texts_[column.codes[first + row]] : text_at(first + row);
        }
    }
}

Result<void> Frame::each_row(unsigned threads, const Take& take) const {
    Result<void> taken = take(0, headings_);
    std::size_t next = 0;
    const auto fill_next = [&](Block& block) {
        fill(block, next);
        return (next += block.rows) < size_;
    };
    io::detail::read_ahead<Block>(threads, fill_next, [&](const Block& block) {
        for (std::size_t row = 0; taken && row < block.rows; ++row) {
            if (auto added =
                    take(block.first + row + 1,
                         std::span(block.cells).subspan(row * columns_.size(), columns_.size()));
                !added) {
                taken = std::move(added);
            }
        }
    });
    return taken;
}

Result<Rows> Frame::rows() const {
    if (size_ > detail::most_document_rows ||
        size_ * columns_.size() > detail::most_document_cells) {
        return std::unexpected(detail::too_large(name_));
    }
    Rows all;
    const auto taken = each_row(1, [&](std::size_t line, std::span<const std::string_view> cells) {
        all.push_back({line, {cells.begin(), cells.end()}});
        return Result<void>();
    });
    return taken ? Result<Rows>(std::move(all)) : std::unexpected(taken.error());
}

} // namespace kfactor::python
