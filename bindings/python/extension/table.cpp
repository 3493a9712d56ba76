#include "table.hpp"

#include <limits>

namespace kfactor::python {

void Table::add(const lines::Fields& line) {
    for (std::size_t index = 0; index < line.size(); ++index) {
        const auto& [key, value] = line[index];
        Column& column =
            index < columns_.size() ? columns_[index] : columns_.emplace_back(std::string(key));
        const auto* number = std::get_if<double>(&value);
        if (number == nullptr && !std::holds_alternative<std::monostate>(value)) {
            const auto next = static_cast<std::uint32_t>(column.code_of.size() + 1);
            column.codes.resize(column.numbers.size());
            column.codes.push_back(column.code_of.try_emplace(value, next).first->second);
        } else if (!column.codes.empty()) {
            column.codes.push_back(0);
        }
        column.numbers.push_back(number != nullptr ? *number
                                                   : std::numeric_limits<double>::quiet_NaN());
    }
}

Object Table::columns() const {
    Object all = owned(PyList_New(0));
    for (const Column& column : columns_) {
        std::vector<const lines::Value*> by_code(column.code_of.size());
        for (const auto& [value, code] : column.code_of) {
            by_code[code - 1] = &value;
        }
        const Object values = owned(Py_BuildValue("[O]", Py_None));
        for (const lines::Value* value : by_code) {
            const auto* text = std::get_if<std::string>(value);
            append(values, text != nullptr
                               ? text_from(*text)
                               : owned(PyBool_FromLong(std::get<bool>(*value) ? 1 : 0)));
        }
        append(all, owned(Py_BuildValue("sOOO", column.key.c_str(), bytes_of(column.numbers).get(),
                                        bytes_of(column.codes).get(), values.get())));
    }
    return all;
}

} // namespace kfactor::python
