#include "table.hpp"

#include <limits>

namespace kfactor::python {
namespace {

template <class Item>
py::bytes bytes_of(const std::vector<Item>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)};
}

} // namespace

py::str text_from(std::string_view bytes) {
    return py::bytes(bytes.data(), bytes.size()).attr("decode")("utf-8", "replace");
}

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

py::dict Table::columns() const {
    py::dict all;
    for (const Column& column : columns_) {
        const py::list values(column.code_of.size() + 1);
        values[0] = py::none();
        for (const auto& [value, code] : column.code_of) {
            const auto* text = std::get_if<std::string>(&value);
            values[code] = text != nullptr ? py::object(text_from(*text))
                                           : py::object(py::bool_(std::get<bool>(value)));
        }
        all[py::str(column.key)] =
            py::make_tuple(bytes_of(column.numbers), bytes_of(column.codes), values);
    }
    return all;
}

} // namespace kfactor::python
