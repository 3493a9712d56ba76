#pragma once

#include <kfactor/formats/document.hpp>

#include <pybind11/pybind11.h>

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::python {

namespace py = pybind11;

/// A DataFrame's columns, read where they lie, as the rows that a spreadsheet would give.
class Frame {
public:
    using Take = std::function<Result<void>(std::size_t line, std::span<const std::string_view>)>;

    static constexpr const char* name = "DataFrame";

    /// Each column is a buffer of doubles, 64-bit integers or objects. `text_of` spells an object
    /// that is not a string of ASCII.
    Frame(std::vector<std::string> headings, const std::vector<py::buffer>& columns,
          py::function text_of);

    /// The header as line 0, then the rows from line 1. To be called without the GIL.
    Result<void> each_row(const Take& take) const;

    /// Likewise without the GIL.
    Result<Rows> rows() const;

private:
    void append_cell(const py::buffer_info& column, std::size_t row, std::string& text) const;

    std::vector<std::string> headings_;
    std::vector<py::buffer_info> columns_;
    std::size_t size_ = 0;
    py::function text_of_;
};

} // namespace kfactor::python
