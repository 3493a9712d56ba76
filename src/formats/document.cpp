#include "kfactor/formats/document.hpp"

#include "formats/files/json_lines.hpp"
#include "formats/files/limits.hpp"
#include "formats/files/sheets.hpp"
#include "formats/page_tables.hpp"
#include "formats/readers.hpp"
#include "formats/sites/site_games.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor {

using namespace detail;

Error detail::too_large(std::string name, Shape::Kind kind) {
    return error_at(std::move(name),
                    fmt::format("The file is past the limit of {} MiB, {} rows or {} cells.",
                                largest_document >> 20, most_document_rows, most_document_cells),
                    kind == Shape::Kind::delimited // which that command never reads whole
                        ? "Split it. On the command line, ladder reads a game log of any length."
                        : "Split it into smaller files.");
}

Result<Document> text_document(std::string name, std::string_view text) {
    if (is_site_json(text)) {
        GameList games;
        SiteScanner scanner(games);
        scanner.feed(text);
        scanner.finish();
        return pgn_document(std::move(name), std::move(games));
    }
    if (looks_like_json(text)) {
        return json_document(std::move(name), text);
    }
    if (text.size() > largest_document ||
        std::cmp_greater(std::ranges::count(text, '\t'), most_document_cells)) {
        return std::unexpected(too_large(std::move(name)));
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
    std::vector<Sheet> tables;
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
        tables.push_back({std::move(sheet), std::to_string(index + 1)});
    }
    return chosen_sheet(std::move(name), std::move(tables));
}

Result<Document> pgn_document(std::string name, GameList games) {
    if (games.overflowed()) {
        return std::unexpected(too_many_games(std::move(name)));
    }
    return Document{.name = std::move(name), .pgn = std::move(games)};
}

} // namespace kfactor
