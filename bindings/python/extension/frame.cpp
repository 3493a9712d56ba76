#include "frame.hpp"

#include "formats/files/limits.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <utility>

namespace kfactor::python {
namespace {

/// The GIL is held for so many rows at a time. A busy thread takes 5 ms to give it back.
constexpr std::size_t rows_at_a_time = 16384;

template <class Item>
Item item_at(const py::buffer_info& column, std::size_t row) {
    Item item{};
    const auto offset = static_cast<py::ssize_t>(row) * column.strides[0];
    std::memcpy(static_cast<void*>(&item), static_cast<const char*>(column.ptr) + offset,
                column.itemsize);
    return item;
}

template <class... Number>
void append_number(std::string& text, Number... number) {
    std::array<char, 400> digits; // the longest double, without an exponent
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), number...).ptr);
}

} // namespace

Frame::Frame(std::vector<std::string> headings, const std::vector<py::buffer>& columns,
             py::function text_of)
    : headings_(std::move(headings)), text_of_(std::move(text_of)) {
    for (const py::buffer& buffer : columns) {
        const py::buffer_info& column = columns_.emplace_back(buffer.request());
        size_ = columns_.front().size;
        const bool is_number =
            column.itemsize == 8 && std::string_view("dlq").contains(column.format);
        if (column.ndim != 1 || std::cmp_not_equal(column.size, size_) ||
            (!is_number && column.format != "O")) {
            throw py::type_error("Columns are equally long, of doubles, integers or objects.");
        }
    }
}

void Frame::append_cell(const py::buffer_info& column, std::size_t row, std::string& text) const {
    if (column.format[0] == 'O') {
        auto item = py::reinterpret_borrow<py::object>(item_at<PyObject*>(column, row));
        if (!py::isinstance<py::str>(item) || !PyUnicode_IS_ASCII(item.ptr())) {
            item = text_of_(item);
        }
        py::ssize_t size = 0;
        const char* bytes = PyUnicode_AsUTF8AndSize(item.ptr(), &size);
        if (bytes == nullptr) {
            throw py::error_already_set();
        }
        text.append(bytes, size);
    } else if (column.format[0] != 'd') {
        append_number(text, item_at<std::int64_t>(column, row));
    } else if (const auto number = item_at<double>(column, row); !std::isnan(number)) {
        append_number(text, number, std::chars_format::fixed);
    }
}

Result<void> Frame::each_row(const Take& take) const {
    std::vector<std::string_view> cells(headings_.begin(), headings_.end());
    Result<void> taken = take(0, cells);
    cells.resize(columns_.size());
    std::string text;
    std::vector<std::size_t> ends;
    for (std::size_t first = 0; taken && first < size_; first += rows_at_a_time) {
        const std::size_t last = std::min(first + rows_at_a_time, size_);
        text.clear();
        ends.assign(1, 0);
        {
            const py::gil_scoped_acquire held;

            for (std::size_t row = first; row < last; ++row) {
                for (const py::buffer_info& column : columns_) {
                    append_cell(column, row, text);
                    ends.push_back(text.size());
                }
            }
        }
        auto end = ends.begin();
        for (std::size_t row = first; taken && row < last; ++row) {
            for (std::string_view& cell : cells) {
                cell = {text.data() + end[0], end[1] - end[0]};
                ++end;
            }
            taken = take(row + 1, cells);
        }
    }
    return taken;
}

Result<Rows> Frame::rows() const {
    if (size_ > kfactor::detail::most_document_rows ||
        size_ * columns_.size() > kfactor::detail::most_document_cells) {
        return std::unexpected(kfactor::detail::too_large(name));
    }
    Rows all;
    const auto taken = each_row([&](std::size_t line, std::span<const std::string_view> cells) {
        all.push_back({line, {cells.begin(), cells.end()}});
        return Result<void>();
    });
    return taken ? Result<Rows>(std::move(all)) : std::unexpected(taken.error());
}

} // namespace kfactor::python
