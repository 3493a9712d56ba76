#include "kfactor/formats/document.hpp"

#include "formats/files/json_lines.hpp"
#include "formats/files/limits.hpp"
#include "formats/page_tables.hpp"
#include "formats/readers.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

using namespace detail;

namespace {

Result<Document> json_document(std::string name, std::string_view text) {
    if (!is_json_lines(text)) {
        return std::unexpected(
            error_at(std::move(name), "This is JSON, but not a table with one object on each line.",
                     "Save the games as CSV or as JSON Lines; jq -c '.[]' makes those of a list."));
    }
    Document document{.name = name};
    std::size_t cell_count = 0;
    JsonLinesReader reader([&](std::size_t line, std::span<const std::string_view> cells) {
        cell_count += cells.size();
        document.rows.push_back({line, {cells.begin(), cells.end()}});
        return document.rows.size() > most_document_rows || cell_count > most_document_cells
                   ? std::unexpected(too_large("", Shape::Kind::delimited))
                   : Result<void>();
    });
    auto read = reader.feed(text);
    read = read ? reader.finish() : read;
    if (!read) {
        return std::unexpected(in_file(std::move(read.error()), name));
    }
    // On one line, an object around a list of games passes for a table of one row.
    if (document.rows.size() == 2 && format_of(document) == nullptr) {
        return json_document(std::move(name), "");
    }
    return document;
}

} // namespace

Error detail::too_large(std::string name, Shape::Kind kind) {
    return error_at(std::move(name),
                    fmt::format("The file is past the limit of {} MiB, {} rows or {} cells.",
                                largest_document >> 20, most_document_rows, most_document_cells),
                    kind == Shape::Kind::delimited // which that command never reads whole
                        ? "Split it. On the command line, ladder reads a game log of any length."
                        : "Split it into smaller files.");
}

Result<Document> text_document(std::string name, std::string_view text) {
    if (text.size() > largest_document ||
        std::cmp_greater(std::ranges::count(text, '\t'), most_document_cells)) {
        return std::unexpected(too_large(std::move(name)));
    }
    if (looks_like_json(text)) {
        return json_document(std::move(name), text);
    }
    Document document{.name = std::move(name), .pasted = true};
    while (!text.empty()) {
        if (document.rows.size() == most_document_rows) {
            return std::unexpected(too_large(std::move(document.name)));
        }
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        const auto cells = split(line, '\t');
        document.rows.push_back({document.rows.size() + 1, {cells.begin(), cells.end()}});
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return document;
}

Result<Document> table_document(std::string name, std::vector<Rows> sheets) {
    std::optional<Document> chosen;
    std::size_t cells = 0;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        Document sheet{.name = name, .rows = std::move(sheets[index])};
        for (const Row& row : sheet.rows) {
            cells += row.cells.size();
        }
        if (sheet.rows.size() > most_document_rows || cells > most_document_cells) {
            return std::unexpected(too_large(std::move(name)));
        }
        if (is_web_page(sheet.rows)) {
            keep_table_of_games(sheet);
        }
        const bool known = format_of(sheet) != nullptr;
        if (!chosen || (known && format_of(*chosen) == nullptr)) {
            chosen = std::move(sheet);
        } else if (known) {
            chosen->notes.warn(fmt::format(
                "Sheet {} holds games too, and is not read. Save it as a file of its own.",
                index + 1));
        }
    }
    return chosen ? std::move(*chosen) : Document{.name = std::move(name)};
}

Result<Document> pgn_document(std::string name, GameList games) {
    if (games.overflowed()) {
        return std::unexpected(too_many_games(std::move(name)));
    }
    return Document{.name = std::move(name), .pgn = std::move(games)};
}

} // namespace kfactor
