#include "report/csv_table.hpp"

#include "kfactor/model/numbers.hpp"
#include "kfactor/report/display.hpp"
#include "model/text.hpp"

namespace kfactor::detail {
namespace {

std::string csv_cell(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return show_number(*number, 6);
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    const auto* raw = std::get_if<std::string>(&value);
    std::string text = raw != nullptr ? printable(*raw) : "";
    if (one_of(trim(text).substr(0, 1), {"=", "+", "-", "@"})) {
        text.insert(0, 1, '\'');
    }
    // Semicolons too: some spreadsheets divide at them, and would find a formula behind one.
    return text.find_first_of(",;\"") == std::string::npos
               ? text
               : '"' + replace_all(text, "\"", "\"\"") + '"';
}

} // namespace

std::string csv_header(const Fields& fields) {
    Fields keys;
    for (const Field& field : fields) {
        keys.push_back({field.key, std::string(field.key)});
    }
    return csv_line(keys);
}

std::string csv_line(const Fields& fields) {
    std::string line;
    for (const Field& field : fields) {
        line += csv_cell(field.value);
        line += &field == &fields.back() ? '\n' : ',';
    }
    return line;
}

} // namespace kfactor::detail
