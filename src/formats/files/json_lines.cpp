#include "formats/files/json_lines.hpp"

#include "formats/cells.hpp"
#include "formats/files/json_games.hpp"
#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/tables/table.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>

namespace kfactor::detail {

namespace {

constexpr std::string_view backup_key = "kfactor_backup";

constexpr std::size_t longest_json_line = std::size_t{16} << 20;

/// The header waits for so much text, and for the rows of a survey unless they are very long.
constexpr std::size_t json_surveyed = std::size_t{4} << 20;

/// A comment, or the fence around a block that was copied from a chat.
bool is_remark(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

std::string_view after_remarks(std::string_view text) {
    for (text = trim(text); is_remark(text);) {
        text = trim(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
    }
    return text;
}

Result<void> hand_over_header(const JsonTable& table, const JsonRowHandler& receive) {
    return table.header().empty() ? Result<void>()
                                  : receive(1, Cells(table.header().begin(), table.header().end()));
}

/// One value, or several one after the other, as jq and cat write them.
Result<void> parse_json_values(std::string_view text, JsonTree& tree) {
    std::size_t line = 1;
    const char* counted = text.data();
    const auto line_at = [&](const char* place) {
        return line += std::count(std::exchange(counted, place), place, '\n');
    };
    for (text = after_remarks(text); !text.empty();) {
        KFACTOR_TRY(const auto parsed, tree.parse(text, line_at(text.data()), false));
        if (!parsed.is_valid) {
            return fail_at(line_at(&text[parsed.size - 1]),
                           parsed.size == text.size() ? "The JSON ends too early."
                                                      : "This is not valid JSON.",
                           "Look for a missing or extra comma, quote or bracket, or save the "
                           "file again.");
        }
        text = after_remarks(text.substr(parsed.size));
    }
    return {};
}

/// The page's backup has its games as a table, beside what only the page reads.
const JsonNode* log_of_backup(const JsonNode& root) {
    const JsonNode* log = nullptr;
    bool is_backup = false;
    for (const JsonNode& value : root) {
        for (const JsonNode& member : value) {
            is_backup |= member.key() == backup_key;
            log = member.key() == "log" ? &member : log;
        }
    }
    return is_backup ? log : nullptr;
}

Result<Notes> read_backup(const JsonNode& log, const JsonRowHandler& receive) {
    for (const JsonNode& row : log) {
        Cells cells;
        for (const JsonNode& cell : row) {
            cells.push_back(cell.text());
        }
        KFACTOR_CHECK(receive(row.line, cells));
    }
    return Notes();
}

Result<Notes> read_json_document(std::string_view text, const JsonRowHandler& receive) {
    JsonTree written;
    JsonTree turned;
    KFACTOR_CHECK(parse_json_values(text, written));
    if (const JsonNode* log = log_of_backup(written.root())) {
        return read_backup(*log, receive);
    }
    const bool is_by_columns = turn_json_columns(written.root(), turned);
    const JsonNode& root = (is_by_columns ? turned : written).root();
    KFACTOR_TRY(JsonTable table, find_json_games(root));
    KFACTOR_CHECK(hand_over_header(table, receive));
    KFACTOR_CHECK(table.read(root, receive));
    if (is_by_columns) {
        table.notes.tell_maker("Each key of the JSON is taken for a column.");
    }
    return std::move(table.notes);
}

Result<Notes> read_whole_json_lines(std::string_view text, const JsonRowHandler& receive) {
    JsonLinesReader reader(receive);
    KFACTOR_CHECK(reader.feed(text));
    return reader.finish();
}

} // namespace

bool looks_like_json(std::string_view text) {
    text = after_remarks(text);
    const std::string_view next =
        trim(text.substr(std::min<std::size_t>(text.size(), 1), 200)).substr(0, 1);
    return (text.starts_with('{') && one_of(next, {"\"", "}"})) ||
           (text.starts_with('[') && one_of(next, {"{", "[", "\"", "]"}));
}

bool is_json_lines(std::string_view start) {
    start = after_remarks(start);
    const std::size_t end = start.find_first_of("\r\n");
    if (!start.starts_with('{') || end > longest_json_line ||
        start.substr(0, 40).contains(backup_key)) {
        return false;
    }
    const auto parsed = JsonTree().parse(start.substr(0, end), 1, true);
    return parsed && parsed->is_valid;
}

Result<Document> json_document(std::string name, std::string_view text) {
    Document document{.name = std::move(name)};
    std::size_t cell_count = 0;
    std::size_t text_size = 0; // which a group's values multiply
    const auto receive = [&](std::size_t line, std::span<const std::string_view> cells) {
        cell_count += cells.size();
        for (const std::string_view cell : cells) {
            text_size += cell.size();
        }
        document.rows.push_back({line, {cells.begin(), cells.end()}});
        return document.rows.size() > most_document_rows + 1 || cell_count > most_document_cells ||
                       text_size > 2 * largest_document
                   ? std::unexpected(json_too_large(""))
                   : Result<void>();
    };
    const auto read = [&] {
        return is_json_lines(text) ? read_whole_json_lines(text, receive)
                                   : read_json_document(text, receive);
    };
    auto notes = text.size() > largest_document ? std::unexpected(json_too_large("")) : read();
    if (!notes) {
        return std::unexpected(in_file(std::move(notes.error()), document.name));
    }
    document.notes = std::move(*notes);
    return document;
}

Result<void> JsonLinesReader::feed(std::string_view chunk) {
    while (!chunk.empty()) {
        const std::size_t end =
            std::ranges::find_if(chunk, [](char c) { return c == '\n' || c == '\r'; }) -
            chunk.begin();
        open_line_ += chunk.substr(0, end);
        if (open_line_.size() > longest_json_line) {
            return fail_at(line_, "The line is past the limit of 16 MiB.", "Give one game a line.");
        }
        if (end < chunk.size()) {
            KFACTOR_CHECK(end_line());
            open_line_.clear();
            line_ += chunk[end] == '\n' ? 1 : 0;
        }
        chunk.remove_prefix(std::min(end + 1, chunk.size()));
    }
    return {};
}

Result<Notes> JsonLinesReader::finish() {
    KFACTOR_CHECK(end_line());
    KFACTOR_CHECK(release());
    return std::move(table_->notes);
}

Result<void> JsonLinesReader::end_line() {
    const std::string_view text = trim(open_line_);
    if (text.empty() || is_remark(text)) {
        return {};
    }
    KFACTOR_TRY(const auto parsed,
                text.starts_with('{') ? waiting_.parse(text, line_, true) : JsonTree::Parsed());
    if (!parsed.is_valid) {
        broken_lines_.push_back(line_);
    }
    waiting_size_ += text.size();
    const bool has_enough =
        table_ || waiting_size_ > (line_ < rows_surveyed ? longest_json_line : json_surveyed);
    return has_enough ? release() : Result<void>();
}

Result<void> JsonLinesReader::release() {
    if (!table_) {
        KFACTOR_TRY(table_, find_json_games(waiting_.root()));
        KFACTOR_CHECK(hand_over_header(*table_, receive_));
    }
    auto broken = broken_lines_.begin();
    const auto report_broken_before = [&](std::size_t line) -> Result<void> {
        for (; broken != broken_lines_.end() && *broken < line; ++broken) {
            KFACTOR_CHECK(receive_(*broken, std::array{broken_json_line}));
        }
        return {};
    };
    KFACTOR_CHECK(table_->read(waiting_.root(), [&](std::size_t line, RowCells cells) {
        const Result<void> reported = report_broken_before(line);
        return reported ? receive_(line, cells) : reported;
    }));
    KFACTOR_CHECK(report_broken_before(line_ + 1));
    broken_lines_.clear();
    waiting_.clear();
    return {};
}

} // namespace kfactor::detail
