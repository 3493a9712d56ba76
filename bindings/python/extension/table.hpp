#pragma once

#include "objects.hpp"

#include <kfactor/report/lines.hpp>

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace kfactor::python {

/// Lines kept by column, as a DataFrame wants them. It is filled without the GIL.
class Table {
public:
    void add(const lines::Fields& line);

    /// A list. For each column: its key; its numbers as doubles, NaN where there is none; a 32-bit
    /// code for each line, or none at all if the column holds only numbers; and the values that the
    /// codes stand for.
    Object columns() const;

private:
    struct Column {
        std::string key;
        std::vector<double> numbers;
        std::vector<std::uint32_t> codes;
        std::unordered_map<lines::Value, std::uint32_t> code_of; ///< From 1; 0 is for nothing.
    };

    std::vector<Column> columns_;
};

} // namespace kfactor::python
