// The tables of OpenDocument 1.3, part 3, chapter 9. Values are spelt as those of .xlsx are.

#include "formats/files/open_document.hpp"

#include "formats/cells.hpp"
#include "formats/files/cell_values.hpp"
#include "formats/files/limits.hpp"
#include "kfactor/model/date.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr double day_in_seconds = 86'400;

/// More than a sheet has of rows or columns. Sums stop here, so that they cannot overflow.
constexpr std::size_t most_repeats = std::size_t{1} << 30;

std::size_t repeats_in(const XmlElement& element, std::string_view attribute) {
    return std::clamp<std::size_t>(whole_number_in(element.attribute(attribute)), 1, most_repeats);
}

/// "PT02H01M00S" as 02:01:00.
std::string duration_text(std::string_view duration) {
    double seconds = 0;
    const char* const end = duration.data() + duration.size();
    for (const char* at = duration.data(); at != end; ++at) {
        double count = 0;
        at = is_digit(*at) ? fast_float::from_chars(at, end, count).ptr : at;
        if (at == end) {
            return std::string(duration);
        }
        constexpr std::array<double, 4> seconds_in{day_in_seconds, 3600, 60, 1};
        seconds += count * seconds_in[std::min<std::size_t>(std::string_view("DHM").find(*at), 3)];
    }
    const double days = (duration.starts_with('-') ? -seconds : seconds) / day_in_seconds;
    return number_text(fmt::to_string(days), NumberKind::time, false);
}

/// "2026-03-04", with any time after it. One with a zone stays as it is written.
std::string moment_text(std::string_view moment) {
    constexpr std::string_view plainest = "0000-00-00T00:00:00";
    const auto part = [&](std::size_t at, std::size_t size) {
        return static_cast<int>(whole_number_in(moment.substr(at, size)));
    };
    if (moment.size() < plainest.size() ||
        moment.find_first_not_of(".0123456789", plainest.size()) != std::string_view::npos) {
        return std::string(moment);
    }
    const Date day{part(0, 4), part(5, 2), part(8, 2)};
    const int second = (part(11, 2) * 60 + part(14, 2)) * 60 + part(17, 2);
    return exists(day) && second < day_in_seconds ? to_string(Moment{day, second})
                                                  : std::string(moment);
}

std::string stored_value(const XmlElement& cell, std::string shown) {
    const std::string_view type = cell.attribute("value-type");
    if (shown.starts_with("Err:") && !cell.attribute("formula").empty()) {
        return "#VALUE!"; // as LibreOffice itself saves its own errors in .xlsx
    }
    // In the general format, a truth value is stored as a number.
    if (is_error_cell(shown) || one_of(shown, {"TRUE", "FALSE"})) {
        return shown;
    }
    std::string value;
    if (one_of(type, {"float", "percentage", "currency"})) {
        value = number_text(cell.attribute("value"), NumberKind::plain, false);
    } else if (type == "date") {
        value = moment_text(cell.attribute("date-value"));
    } else if (type == "time" && !cell.attribute("time-value").empty()) {
        value = duration_text(cell.attribute("time-value"));
    } else if (type == "boolean") {
        value = one_of(lower(cell.attribute("boolean-value")), {"1", "true"}) ? "TRUE" : "FALSE";
    } else {
        value = cell.attribute("string-value");
    }
    return value.empty() ? std::move(shown) : std::move(value);
}

} // namespace

Result<void> OpenDocumentCells::element(const XmlElement& element) {
    const std::string_view name = element.name;
    if (name == "table-cell" || name == "covered-table-cell") {
        return end_cell(element);
    }
    if (name == "table-row") {
        const std::size_t times = repeats_in(element, "number-rows-repeated");
        column_ = 0;
        return sheets_.end_row(std::exchange(line_, std::min(line_ + times, most_repeats)) + 1,
                               times);
    }
    if (name == "table" && element.parent == "spreadsheet") {
        line_ = 0;
        is_spreadsheet_ = true;
        sheets_.end_sheet(element.attribute("name"),
                          hiding_styles_.contains(element.attribute("style-name")));
    } else if (name == "table") { // a drawing's, or a copy of linked data
        line_ = 0;
        sheets_.drop_sheet();
    } else if (name == "table-properties") {
        style_hides_ = element.attribute("display") == "false";
    } else if (name == "style" && std::exchange(style_hides_, false)) {
        hiding_styles_.emplace(element.attribute("name"));
    }
    return add_text(element);
}

Result<void> OpenDocumentCells::add_text(const XmlElement& element) {
    const bool is_inline = one_of(element.parent, {"p", "h", "span", "a"});
    if (one_of(element.name, {"p", "h"})) {
        // Those of a comment or a drawing lie deeper in the cell.
        if (element.parent == "table-cell") {
            shown_ += paragraphs_++ > 0 ? "\n" : "";
            shown_.append(paragraph_).append(element.text);
        }
        paragraph_.clear();
    } else if (is_inline && element.name == "s") {
        constexpr std::size_t most_spaces = 100; // more make no other name or value
        paragraph_.append(std::min(repeats_in(element, "c"), most_spaces), ' ');
    } else if (is_inline && one_of(element.name, {"tab", "line-break"})) {
        paragraph_ += element.name == "tab" ? '\t' : '\n';
    } else if (is_inline || element.name == "ruby-base") {
        paragraph_ += element.text;
    }
    return sheets_.within_limits(paragraph_.size() + shown_.size() <= largest_document);
}

Result<void> OpenDocumentCells::end_cell(const XmlElement& cell) {
    const std::size_t times = repeats_in(cell, "number-columns-repeated");
    const std::size_t first = std::exchange(column_, std::min(column_ + times, most_repeats)) + 1;
    const bool shows_something = std::exchange(paragraphs_, 0) > 0;
    const std::string value = stored_value(cell, std::exchange(shown_, {}));
    if (cell.name != "table-cell") { // a merged cell hides what it covers
        return {};
    }
    if (value.empty() && !shows_something && !cell.attribute("formula").empty() &&
        cell.attribute("value-type") != "string") {
        sheets_.add_uncalculated();
    }
    for (std::size_t index = 0; index < times && !value.empty(); ++index) {
        KFACTOR_CHECK(sheets_.put(first + index, value));
    }
    return {};
}

} // namespace kfactor::detail
