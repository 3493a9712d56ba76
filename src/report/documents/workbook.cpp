// SpreadsheetML, as ECMA-376 part 1 describes it. Text is written inline, and so is never a
// formula.

#include "kfactor/report/documents.hpp"
#include "model/failure.hpp"
#include "model/unicode.hpp"
#include "report/display.hpp"
#include "report/documents/markup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>
#include <variant>

namespace kfactor {

using namespace detail;

namespace {

constexpr std::string_view declaration =
    R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)";
constexpr std::string_view main_namespace =
    "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
constexpr std::string_view relation_types =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
constexpr std::size_t most_sheet_rows = 1'048'576;

/// A cell's number, and the format in which it looks as it does everywhere else.
struct Shown {
    double value = 0;
    std::string format;
};

std::optional<Shown> as_number(const view::Cell& cell) {
    if (const auto* day = std::get_if<Date>(&cell.value);
        day != nullptr && exists(*day) && day->year > 1900) {
        return Shown{static_cast<double>(day_number(*day) - day_number({1899, 12, 30})),
                     "yyyy-mm-dd"};
    }
    const auto* value = std::get_if<double>(&cell.value);
    if (value == nullptr || !cell.look || !std::isfinite(*value)) {
        return std::nullopt;
    }
    const view::Look& look = *cell.look;
    const std::string digits =
        fmt::format("{:.{}f}{}{}", 0.0, look.decimals, look.percent ? "%" : "",
                    look.mark.empty() ? "" : '"' + look.mark + '"');
    // No format cuts decimals off.
    return Shown{look.cut_off ? std::floor(*value) : *value,
                 look.with_sign ? fmt::format("+{0};-{0};{0}", digits) : digits};
}

/// "_x0041_" would be read as an A. Many readers undo no such escape, so nothing else gets one.
std::string sheet_text(std::string_view text) {
    std::string safe = escaped(text);
    for (std::size_t at = safe.find("_x"); at != std::string::npos; at = safe.find("_x", at + 1)) {
        if (safe.find_first_not_of("0123456789abcdefABCDEF", at + 2) == at + 6 &&
            safe[at + 6] == '_') {
            safe.insert(at + 1, "x005F_");
            at += 6;
        }
    }
    return safe;
}

/// Excel takes 31 characters, none of a few signs, and no name twice in any case.
std::string sheet_name(const view::Table& table, std::span<const PackagePart> earlier) {
    constexpr std::size_t longest = 31;
    std::string wanted(table.label);
    wanted += table.owner.empty() ? "" : " - " + printable(table.owner);
    std::ranges::replace_if(
        wanted, [](char c) { return std::string_view("[]:*?/\\").contains(c); }, ' ');
    for (int number = 1;; ++number) {
        const std::string ending = number == 1 ? "" : fmt::format(" {}", number);
        std::string name;
        std::size_t units = ending.size(); // of UTF-16
        for (std::string_view rest = wanted; !rest.empty();) {
            const auto [code, length] = first_character(rest);
            units += code > 0xFFFF ? 2 : 1;
            name += units <= longest ? rest.substr(0, length) : "";
            rest.remove_prefix(length);
        }
        name.erase(name.find_last_not_of(" '") + 1);
        name += ending;
        if (std::ranges::none_of(earlier, [&](const PackagePart& sheet) {
                return folded(sheet.path) == folded(name);
            })) {
            return name;
        }
    }
}

class Styles {
public:
    static constexpr std::size_t plain = 0;
    static constexpr std::size_t bold = 1;

    std::size_t of(const std::string& format) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(formats_, format) - formats_.begin());
        if (index == formats_.size()) {
            formats_.push_back(format);
        }
        return index + 2;
    }

    std::string xml() const {
        constexpr std::size_t first_own_format = 164;
        std::string formats;
        std::string styles;
        for (std::size_t index = 0; index < formats_.size(); ++index) {
            formats += fmt::format(R"(<numFmt numFmtId="{}" formatCode="{}"/>)",
                                   first_own_format + index, escaped(formats_[index]));
            styles += fmt::format(R"(<xf numFmtId="{}" applyNumberFormat="1"/>)",
                                  first_own_format + index);
        }
        return fmt::format(
            R"({}<styleSheet xmlns="{}">{})"
            R"(<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
            R"(<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>)"
            R"(<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>)"
            R"(<cellXfs><xf/><xf fontId="1" applyFont="1"/>{}</cellXfs>)"
            R"(<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)",
            declaration, main_namespace,
            formats.empty() ? "" : "<numFmts>" + formats + "</numFmts>", styles);
    }

private:
    std::vector<std::string> formats_;
};

class Sheet {
public:
    explicit Sheet(Styles& styles) : styles_(styles) {}

    void add_row(std::span<const view::Cell> cells, std::size_t text_style = Styles::plain) {
        widths_.resize(std::max(widths_.size(), cells.size()));
        rows_ += fmt::format(R"(<row r="{}">)", ++count_);
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const view::Cell& cell = cells[column];
            const std::string place = fmt::format("{}{}{}", column < 26 ? "" : "A",
                                                  static_cast<char>('A' + column % 26), count_);
            if (const auto number = as_number(cell)) {
                rows_ += fmt::format(R"(<c r="{}" s="{}"><v>{}</v></c>)", place,
                                     styles_.of(number->format), number->value);
            } else if (!cell.text.empty()) {
                rows_ += fmt::format(R"(<c r="{}" s="{}" t="inlineStr"><is><t>{}</t></is></c>)",
                                     place, text_style, sheet_text(cell.text));
            }
            // A sentence alone in its row runs on over the empty cells.
            widths_[column] = std::max(widths_[column], cells.size() > 1 ? cell.text.size() : 0);
        }
        rows_ += "</row>";
    }

    std::string xml(bool has_header) const {
        std::string columns;
        for (std::size_t column = 0; column < widths_.size(); ++column) {
            columns += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)",
                                   column + 1, std::min<std::size_t>(widths_[column] + 3, 50));
        }
        return fmt::format(
            R"({}<worksheet xmlns="{}">{}<cols>{}</cols><sheetData>{}</sheetData></worksheet>)",
            declaration, main_namespace,
            has_header
                ? R"(<sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>)"
                : "",
            columns, rows_);
    }

private:
    Styles& styles_;
    std::string rows_;
    std::size_t count_ = 0;
    std::vector<std::size_t> widths_;
};

std::string table_sheet(const view::Table& table, Styles& styles) {
    Sheet sheet(styles);
    const auto add_row = [&, remarks = has_remarks(table)](auto cell_of, std::string last,
                                                           std::size_t style) {
        std::vector<view::Cell> cells;
        std::ranges::transform(table.columns, std::back_inserter(cells), cell_of);
        cells.push_back({remarks ? std::move(last) : ""});
        sheet.add_row(cells, style);
    };
    add_row([](const view::Column& column) { return view::Cell{column.heading}; }, "Note",
            Styles::bold);
    for (std::size_t row = 0; row < table.rows; ++row) {
        add_row([row](const view::Column& column) { return column.cell(row); },
                remark_on(table, row), Styles::plain);
    }
    if (table.has_total()) {
        add_row([](const view::Column& column) { return column.total; }, "", Styles::bold);
    }
    return sheet.xml(true);
}

std::string summary_sheet(const View& view, Styles& styles) {
    Sheet sheet(styles);
    const auto say = [&](const std::string& text) {
        if (!text.empty()) {
            sheet.add_row(std::vector<view::Cell>{{text}});
        }
    };
    const view::Headline& headline = view.headline;
    sheet.add_row(std::vector<view::Cell>{{headline.label},
                                          headline.value,
                                          {std::string(headline.unit)},
                                          headline.change,
                                          {headline.causes}},
                  Styles::bold);
    say(headline.subject);
    for (const view::Figure& figure : view.figures) {
        sheet.add_row(std::vector<view::Cell>{{figure.label}, figure.cell});
    }
    for (const view::Section& section : view.sections) {
        for (const view::Part& part : unlinked_parts(section)) {
            const auto* line = std::get_if<view::Line>(&part);
            say(line != nullptr && adds_to_titles(*line) ? line->text : "");
        }
    }
    say(view.alternative ? view.alternative->sentence : "");
    for (const Note& note : view.notes) {
        say((note.warning ? "Warning: " : "") + note.text);
    }
    return sheet.xml(false);
}

std::string relationships(std::string_view items) {
    return fmt::format(
        R"({}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>)",
        declaration, items);
}

std::string relationship(std::string_view id, std::string_view type, std::string_view target) {
    return fmt::format(R"(<Relationship Id="{}" Type="{}/{}" Target="{}"/>)", id, relation_types,
                       type, target);
}

/// `sheets` has each one's name as its path.
std::vector<PackagePart> packaged(std::vector<PackagePart> sheets, const Styles& styles) {
    const auto type_of = [](std::string_view path, std::string_view type) {
        return fmt::format(
            R"(<Override PartName="/xl/{}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
            path, type);
    };
    std::string types = type_of("workbook.xml", "sheet.main") + type_of("styles.xml", "styles");
    std::string relations = relationship("styles", "styles", "styles.xml");
    std::string names;
    for (std::size_t number = 1; number <= sheets.size(); ++number) {
        const std::string path = fmt::format("worksheets/sheet{}.xml", number);
        types += type_of(path, "worksheet");
        relations += relationship(fmt::format("sheet{}", number), "worksheet", path);
        names +=
            fmt::format(R"(<sheet name="{0}" sheetId="{1}" r:id="sheet{1}"/>)",
                        sheet_text(std::exchange(sheets[number - 1].path, "xl/" + path)), number);
    }
    std::vector<PackagePart> parts{
        {"[Content_Types].xml",
         fmt::format(
             R"({}<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
             R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{}</Types>)",
             declaration, types)},
        {"_rels/.rels",
         relationships(relationship("workbook", "officeDocument", "xl/workbook.xml"))},
        {"xl/workbook.xml",
         fmt::format(
             R"({}<workbook xmlns="{}" xmlns:r="{}"><bookViews><workbookView/></bookViews><sheets>{}</sheets></workbook>)",
             declaration, main_namespace, relation_types, names)},
        {"xl/_rels/workbook.xml.rels", relationships(relations)},
        {"xl/styles.xml", styles.xml()}};
    std::ranges::move(sheets, std::back_inserter(parts));
    return parts;
}

} // namespace

Result<std::vector<PackagePart>> to_workbook(const View& view) {
    Styles styles;
    std::vector<PackagePart> sheets;
    for (const view::Section& section : view.sections) {
        for (const view::Part& part : unlinked_parts(section)) {
            const auto* table = std::get_if<view::Table>(&part);
            if (table != nullptr && table->rows + 2 > most_sheet_rows) {
                return fail(fmt::format("A sheet holds {} rows at most.", most_sheet_rows),
                            "Export it as CSV, or list fewer players.");
            }
            if (table != nullptr) {
                sheets.push_back({sheet_name(*table, sheets), table_sheet(*table, styles)});
            }
        }
    }
    sheets.push_back({"Summary", summary_sheet(view, styles)});
    return packaged(std::move(sheets), styles);
}

} // namespace kfactor
