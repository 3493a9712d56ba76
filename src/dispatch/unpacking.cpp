#include "dispatch/unpacking.hpp"

#include "dispatch/replies.hpp"
#include "formats/files/csv_quotes.hpp"
#include "formats/files/signature.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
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

/// In pieces, as a stream comes, so that the limit on a row is the same.
Result<std::string> settled_csv(const std::string& name, std::string_view text,
                                std::string_view separator) {
    constexpr std::size_t piece_size = std::size_t{256} << 10;
    std::string settled;
    std::string rest;
    for (std::size_t at = 0; at < text.size(); at += piece_size) {
        rest += text.substr(at, piece_size);
        WholeRows rows = settle_quotes(rest, separator.empty() ? ',' : separator[0],
                                       at + piece_size >= text.size());
        settled.append(rest, 0, rows.size);
        rest.erase(0, rows.size);
        if (rows.refusal) {
            rows.refusal->place =
                fmt::format("{}, line {}", name, std::ranges::count(settled, '\n') + 1);
            return std::unexpected(std::move(*rows.refusal));
        }
    }
    return settled == text ? "{}" : reply_text({{"text", settled}});
}

} // namespace

bool Unpacking::takes(std::string_view command) {
    return one_of(command, {"signature", "check_html", "settle_quotes", "damaged", "begin_zip",
                            "next_part", "elements"});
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
    if (command == "settle_quotes") {
        return settled_csv(name, text_member(message, "text"), text_member(message, "separator"));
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
