#include "report/json/writer.hpp"

#include "model/text.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kfactor::detail {

void JsonWriter::begin_object(Layout layout) {
    begin('{');
    if (layout == Layout::one_line && one_line_from_ == 0) {
        one_line_from_ = depth_;
    }
}

void JsonWriter::end_object() {
    end('}');
}

void JsonWriter::begin_array() {
    begin('[');
}

void JsonWriter::end_array() {
    end(']');
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    text_ += one_line_from_ == 0 ? ": " : ":";
    after_key_ = true;
    return *this;
}

void JsonWriter::null() {
    begin_value();
    text_ += "null";
}

void JsonWriter::flag(bool value) {
    begin_value();
    text_ += value ? "true" : "false";
}

void JsonWriter::number(double value) {
    begin_value();
    const bool whole = std::abs(value) < 1e15 && value == std::floor(value);
    text_ +=
        whole ? std::to_string(static_cast<std::int64_t>(value)) : nlohmann::json(value).dump();
}

void JsonWriter::text(std::string_view value) {
    begin_value();
    // Most are keys, for which setting the library up would take longer than all the rest.
    if (std::ranges::all_of(value, [](char c) { return is_letter(c) || c == '_'; })) {
        text_.append("\"").append(value).append("\"");
    } else {
        text_ +=
            nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

void JsonWriter::begin_value() {
    if (!std::exchange(after_key_, false) && depth_ > 0) {
        text_ += first_ ? "" : ",";
        break_line();
    }
    first_ = false;
}

void JsonWriter::begin(char bracket) {
    begin_value();
    text_ += bracket;
    ++depth_;
    first_ = true;
}

void JsonWriter::end(char bracket) {
    --depth_;
    if (!std::exchange(first_, false)) {
        break_line();
    }
    text_ += bracket;
    if (depth_ < one_line_from_) {
        one_line_from_ = 0;
    }
}

void JsonWriter::break_line() {
    if (one_line_from_ == 0) {
        text_.append("\n").append(2 * depth_, ' ');
    }
}

} // namespace kfactor::detail
