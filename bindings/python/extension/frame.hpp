#pragma once

#include "objects.hpp"

#include <kfactor/formats/document.hpp>

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace kfactor::python {

/// A DataFrame's columns, as the rows that a spreadsheet would give. Only making and dropping it
/// need the GIL.
class Frame {
public:
    using Take = std::function<Result<void>(std::size_t line, std::span<const std::string_view>)>;

    /// From a `Frame` of kfactor/_core.pyi, which must outlive it.
    explicit Frame(PyObject* given);

    const std::string& name() const { return name_; }

    /// The header as line 0, then the rows from line 1.
    Result<void> each_row(unsigned threads, const Take& take) const;

    Result<Rows> rows() const;

private:
    struct Column {
        char kind = 'O';
        std::vector<std::uint32_t> codes; ///< Of `texts_`, for objects.
        std::string_view values;          ///< Eight bytes a row.
        std::string_view zones;           ///< Likewise.
    };
    struct Block;

    std::string_view text_in(PyObject* cell, PyObject* text_of);
    std::vector<std::uint32_t> codes_in(PyObject* list, PyObject* text_of);
    void fill(Block& block, std::size_t first) const;

    std::string name_;
    std::vector<std::string_view> headings_;
    std::vector<Column> columns_;
    std::size_t size_ = 0;
    std::vector<std::string_view> texts_;
    /// Of the cells that are not strings of ASCII.
    std::unordered_map<PyObject*, Object> spellings_;
};

} // namespace kfactor::python
