// An Office Open XML workbook (ECMA-376): a zip archive of XML parts.

#include "files/xlsx.hpp"

#include "failure.hpp"
#include "files/decoder.hpp"
#include "files/xml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>
#include <set>

namespace kfactor::cli {
namespace {

constexpr std::size_t largest_workbook = std::size_t{256} << 20;

std::size_t index_in(std::string_view text) {
    std::size_t index = 0;
    std::from_chars(text.begin(), text.end(), index);
    return index;
}

/// Whether a format such as "dd/mm/yyyy" shows a day or a year, outside quotes and brackets.
bool shows_date(std::string_view format) {
    char closing = 0;
    for (const char c : format) {
        if (closing != 0) {
            closing = c == closing ? '\0' : closing;
        } else if (c == '"' || c == '[') {
            closing = c == '"' ? '"' : ']';
        } else if (std::string_view("dDyY").contains(c)) {
            return true;
        }
    }
    return false;
}

class Workbook {
public:
    explicit Workbook(Input& input) : name_(input.name()) {
        std::size_t unpacked = 0;
        do {
            const bool wanted =
                input.member().ends_with(".xml") || input.member().ends_with(".rels");
            for (std::string_view chunk = input.read(); !chunk.empty(); chunk = input.read()) {
                unpacked += chunk.size();
                if (unpacked > largest_workbook) {
                    refuse(name_, "Unpacked, the workbook is past the limit of 256 MiB.",
                           "Save the sheet as CSV.");
                }
                parts_[input.member()] += wanted ? chunk : "";
            }
        } while (input.next_member());
    }

    std::vector<Rows> sheets() {
        read_strings();
        read_styles();
        std::map<std::string, std::string> targets;
        parse("xl/_rels/workbook.xml.rels", {.start = [&](const XmlElement& element) {
                  targets[element.attribute("Id")] = element.attribute("Target");
              }});
        std::vector<std::string> paths;
        parse("xl/workbook.xml", {.start = [&](const XmlElement& element) {
                  if (element.name() == "workbookPr" && (element.attribute("date1904") == "1" ||
                                                         element.attribute("date1904") == "true")) {
                      day_zero_ = {1904, 1, 1};
                  } else if (element.name() == "sheet") {
                      const std::string& target = targets[element.attribute("id")];
                      paths.push_back(target.starts_with('/') ? target.substr(1) : "xl/" + target);
                  }
              }});
        std::vector<Rows> all;
        std::ranges::transform(paths, std::back_inserter(all),
                               [&](const std::string& path) { return read_sheet(path); });
        return all;
    }

private:
    void parse(const std::string& path, const XmlHandler& handler) {
        const auto part = parts_.extract(path);
        if (part.empty()) {
            return;
        }
        Decoder decoder("utf-8");
        std::string_view rest = part.mapped();
        read_xml(
            fmt::format("{} ({})", name_, path),
            [&] {
                const std::string_view chunk = rest.substr(0, 65'536);
                rest.remove_prefix(chunk.size());
                return chunk.empty() ? "" : decoder.decode(chunk, rest.empty());
            },
            handler);
    }

    void read_strings() {
        bool phonetic = false;
        parse("xl/sharedStrings.xml",
              {[&](const XmlElement& element) {
                   if (element.name() == "si") {
                       count_cells(1);
                       strings_.emplace_back();
                   }
                   phonetic = element.name() == "rPh" || (phonetic && element.name() == "t");
               },
               [&](std::string_view name, std::string_view text, std::size_t /*line*/) {
                   if (name == "t" && !phonetic && !strings_.empty()) {
                       strings_.back() += text;
                   }
               }});
    }

    void read_styles() {
        std::set<std::size_t> date_formats{14, 15, 16, 17, 22}; // built in
        bool of_cells = false;
        parse("xl/styles.xml", {.start = [&](const XmlElement& element) {
                  if (element.name() == "numFmt" && shows_date(element.attribute("formatCode"))) {
                      date_formats.insert(index_in(element.attribute("numFmtId")));
                  } else if (element.name() == "xf" && of_cells) {
                      date_styles_.push_back(
                          date_formats.contains(index_in(element.attribute("numFmtId"))));
                  }
                  of_cells = of_cells || element.name() == "cellXfs";
              }});
    }

    std::string cell_text(std::string_view value, std::string_view type, std::size_t style) const {
        if (type == "s") {
            return index_in(value) < strings_.size() ? strings_[index_in(value)] : "";
        }
        double number = 0;
        if ((!type.empty() && type != "n") ||
            std::from_chars(value.begin(), value.end(), number).ec != std::errc()) {
            return std::string(value);
        }
        if (style >= date_styles_.size() || !date_styles_[style] ||
            !(number >= 0 && number < 400'000)) {
            return fmt::format("{:.15g}", number);
        }
        const long long seconds = std::llround(number * 86400);
        return to_string(
            Moment{date_from_day_number(day_number(day_zero_) + static_cast<int>(seconds / 86400)),
                   static_cast<int>(seconds % 86400)});
    }

    Rows read_sheet(const std::string& path) {
        Rows rows;
        std::size_t line = 0;
        std::size_t column = 0;
        std::string type;
        std::size_t style = 0;
        const auto start = [&](const XmlElement& element) {
            if (element.name() == "row") {
                line = std::max(index_in(element.attribute("r")), line + 1);
                column = 0;
            } else if (element.name() == "c") {
                std::size_t stated = 0;
                for (const char c : element.attribute("r").substr(0, 3)) {
                    stated = c >= 'A' && c <= 'Z' ? stated * 26 + (c - 'A' + 1) : stated;
                }
                column = std::max(stated, column + 1);
                type = element.attribute("t");
                style = index_in(element.attribute("s"));
            }
        };
        const auto end = [&](std::string_view name, std::string_view text, std::size_t /*line*/) {
            if ((name != "v" && name != "t") || column == 0) {
                return;
            }
            if (rows.empty() || rows.back().line != line) {
                rows.push_back({line});
            }
            std::vector<std::string>& cells = rows.back().cells;
            const std::string added = cell_text(text, type, style);
            count_cells(std::max(column, cells.size()) - cells.size() + added.size() / 32);
            cells.resize(std::max(column, cells.size()));
            cells[column - 1] += added;
            if (rows.size() > most_document_rows) {
                throw Failure(too_large(name_));
            }
        };
        parse(path, {start, end});
        return rows;
    }

    /// A long text counts as several cells, since one shared string can fill them all.
    void count_cells(std::size_t count) {
        cells_ += count;
        if (cells_ > 2 * most_document_cells) {
            throw Failure(too_large(name_));
        }
    }

    std::string name_;
    std::map<std::string, std::string> parts_;
    std::vector<std::string> strings_;
    std::vector<bool> date_styles_;
    Date day_zero_{1899, 12, 30};
    std::size_t cells_ = 0;
};

} // namespace

bool is_workbook(const Input& input) {
    const std::string& first = input.member();
    return first == "[Content_Types].xml" || first.starts_with("_rels/") ||
           first.starts_with("docProps/") || first.starts_with("xl/");
}

std::vector<Rows> read_workbook(Input& input) {
    return Workbook(input).sheets();
}

} // namespace kfactor::cli
