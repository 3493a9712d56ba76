#include "dispatch/unpacking.hpp"

#include "dispatch/replies.hpp"
#include "formats/files/html.hpp"
#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <array>
#include <utility>
#include <vector>

namespace kfactor::detail {
namespace {

Result<std::vector<std::string>> strings_in(const Message& items) {
    std::vector<std::string> strings;
    for (const Message& item : items) {
        const auto* text = item.get_ptr<const std::string*>();
        if (text == nullptr) {
            return malformed("An item of \"paths\" or \"elements\" is not text.");
        }
        strings.push_back(*text);
    }
    return strings;
}

Result<std::string> signature_reply(const std::string& name, const Message& bytes) {
    std::string start;
    for (const Message& byte : bytes) {
        const auto* value = byte.get_ptr<const Message::number_unsigned_t*>();
        if (value == nullptr || *value > 255) {
            return malformed("An item of \"bytes\" is not a byte.");
        }
        start += static_cast<char>(*value);
    }
    KFACTOR_TRY(const Signature signature, signature_of(name, start));
    constexpr std::array kinds{"text", "zip", "gzip", "bzip2", "xz", "zstd", "mhtml"};
    return reply_text({{"kind", kinds[std::to_underlying(signature.kind)]},
                       {"wide_encoding", signature.wide_encoding},
                       {"declared_encoding", signature.declared_encoding}});
}

Result<std::string> csv_reply(std::string_view text) {
    CsvTable table("", ',');
    table.feed(text);
    KFACTOR_TRY(const Rows rows, std::move(table).finish());
    Message cells = Message::array();
    for (const Row& row : rows) {
        cells.push_back(row.cells);
    }
    return reply_text({{"rows", std::move(cells)}});
}

/// A row is an array: its line, then its cells.
Result<Row> row_of(const Message& items) {
    if (!items.is_array() || items.empty() || !items.front().is_number_unsigned()) {
        return malformed("A row of \"sheets\" does not start with its line.");
    }
    Row row{.line = items.front().get<std::size_t>()};
    for (std::size_t index = 1; index < items.size(); ++index) {
        if (!items[index].is_string() && !items[index].is_null()) {
            return malformed("A cell of \"sheets\" is not text.");
        }
        row.cells.push_back(items[index].is_null() ? "" : items[index].get<std::string>());
    }
    return row;
}

Result<Rows> rows_of_page(std::string name, const Message& items) {
    std::vector<HtmlNode> nodes;
    for (const Message& item : items) {
        if (!item.is_array() || item.size() != 4 || !item[0].is_number_unsigned() ||
            !item[1].is_number_unsigned() || !item[2].is_string() || !item[3].is_string()) {
            return malformed("An item of \"html\" is not a depth, a line, a tag and a text.");
        }
        nodes.push_back({item[0].get<std::size_t>(), item[1].get<std::size_t>(),
                         item[2].get<std::string>(), item[3].get<std::string>()});
    }
    return html_rows(std::move(name), nodes);
}

} // namespace

bool Unpacking::takes(std::string_view command) {
    return one_of(command, {"signature", "check_html", "begin_csv", "split_csv", "damaged",
                            "begin_zip", "next_part", "elements"});
}

Result<std::string> Unpacking::reply(std::string_view command, const Message& message) {
    const std::string name(text_member(message, "name"));
    if (command == "signature") {
        return signature_reply(name, member(message, "bytes"));
    }
    if (command == "damaged") {
        return std::unexpected(damaged_file(name, text_member(message, "text")));
    }
    if (command == "check_html") {
        KFACTOR_CHECK(check_html(name, text_member(message, "text")));
        return "{}";
    }
    if (command == "begin_csv") {
        const std::string_view separator = text_member(message, "separator");
        csv_.emplace(name, separator.empty() ? ',' : separator[0]);
        return "{}";
    }
    if (command == "split_csv") {
        return csv_reply(text_member(message, "text"));
    }
    if (command == "begin_zip") {
        return begin_zip(name, member(message, "paths"));
    }
    if (!workbook_) {
        return malformed("No workbook has been begun with \"begin_zip\".");
    }
    const auto added = add_elements(member(message, "elements"));
    Result<std::string> answer =
        added.has_value() ? Result<std::string>("{}") : std::unexpected(added.error());
    if (answer && command == "next_part") {
        answer = next_part();
    }
    if (!answer) {
        workbook_.reset();
    }
    return answer;
}

bool Unpacking::feed(std::string_view chunk) {
    return csv_ && csv_->feed(chunk);
}

Result<std::vector<Rows>> Unpacking::take_sheets(const Message& message) {
    std::vector<Rows> sheets;
    if (member(message, "csv") == true) {
        std::optional<CsvTable> table = std::exchange(csv_, std::nullopt);
        if (!table) {
            return malformed("No CSV has been begun with \"begin_csv\".");
        }
        KFACTOR_TRY(sheets.emplace_back(), std::move(*table).finish());
    }
    if (const Message& page = member(message, "html"); page.is_array()) {
        KFACTOR_TRY(sheets.emplace_back(),
                    rows_of_page(std::string(text_member(message, "name")), page));
    }
    for (const Message& sheet : member(message, "sheets")) {
        if (!sheet.is_array()) {
            return malformed("An item of \"sheets\" is not an array of rows.");
        }
        Rows& rows = sheets.emplace_back();
        for (const Message& items : sheet) {
            KFACTOR_TRY(rows.emplace_back(), row_of(items));
        }
    }
    return sheets;
}

Result<WorkbookReader> Unpacking::take_workbook() {
    std::optional<WorkbookReader> taken = std::exchange(workbook_, std::nullopt);
    if (!taken || !complete_) {
        return malformed("No workbook has been read to its last part.");
    }
    return std::move(*taken);
}

Result<std::string> Unpacking::begin_zip(const std::string& name, const Message& listed_paths) {
    workbook_.reset();
    complete_ = false;
    KFACTOR_TRY(const auto paths, strings_in(listed_paths));
    KFACTOR_TRY(const ZipContents contents, zip_contents(name, paths));
    if (contents.workbook) {
        workbook_.emplace(name, paths);
    }
    return reply_text({{"workbook", contents.workbook}, {"files", contents.files}});
}

Result<std::string> Unpacking::next_part() {
    KFACTOR_TRY(const auto part, workbook_->next_part());
    complete_ = !part;
    return part ? reply_text({{"part", *part}}) : "{}";
}

/// Each is an array: its parent's name, its own, its text, then each attribute's name and value.
Result<void> Unpacking::add_elements(const Message& elements) {
    std::vector<std::pair<std::string, std::string>> attributes;
    for (const Message& element : elements) {
        KFACTOR_TRY(const auto items, strings_in(element));
        if (items.size() < 3 || items.size() % 2 == 0) {
            return malformed("An item of \"elements\" has the wrong length.");
        }
        attributes.clear();
        for (std::size_t index = 3; index < items.size(); index += 2) {
            attributes.emplace_back(items[index], items[index + 1]);
        }
        KFACTOR_CHECK(workbook_->element({items[0], items[1], attributes, items[2]}));
    }
    return {};
}

} // namespace kfactor::detail
