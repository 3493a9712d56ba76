#include "files/documents.hpp"

#include "failure.hpp"
#include "files/csv.hpp"
#include "files/html.hpp"
#include "files/xlsx.hpp"
#include "files/xml.hpp"

#include <kfactor/formats/pgn.hpp>

#include <algorithm>

namespace kfactor::cli {
namespace {

constexpr std::uint64_t largest_stream = std::uint64_t{4} << 30;

Result<Document> read_delimited(TextStream& text) {
    std::vector<Rows> sheets(1);
    std::size_t cell_count = 0;
    read_csv(text, 1, [&](std::size_t line, std::span<const std::string_view> cells) {
        cell_count += cells.size();
        if (sheets[0].size() == most_document_rows || cell_count > most_document_cells) {
            throw Failure(too_large(text.name()));
        }
        sheets[0].push_back({line, {cells.begin(), cells.end()}});
    });
    return table_document(text.name(), std::move(sheets));
}

Result<Document> read_pgn(TextStream& text, std::string_view player) {
    GameList games(player);
    PgnScanner scanner(games);
    for (std::string chunk = text.read(); !chunk.empty() && !games.overflowed();
         chunk = text.read()) {
        scanner.feed(chunk);
    }
    scanner.finish();
    return pgn_document(text.name(), std::move(games));
}

Result<Document> read_text(TextStream& text, std::string_view player) {
    switch (text.shape().kind) {
    case Shape::Kind::pgn:
        return read_pgn(text, player);
    case Shape::Kind::markup:
        text.limit_to(largest_html);
        return table_document(text.name(), {html_rows(text.name(), text.read_all())});
    case Shape::Kind::delimited:
        text.limit_to(largest_document);
        return read_delimited(text);
    case Shape::Kind::lines:
        text.limit_to(largest_document);
        return text_document(text.name(), text.read_all());
    case Shape::Kind::fide_list:
    case Shape::Kind::fide_xml:
        break;
    }
    refuse(text.name(), "This is FIDE's list of players, which holds no games.",
           "Give it with --players.");
}

void read_fide_xml(TextStream& text, const PlayerFilter& filter, Roster& roster) {
    FideXmlReader reader(filter, roster);
    const auto next_chunk = [&] {
        std::string kept;
        for (bool at_end = false; kept.empty() && !at_end;) {
            const std::string chunk = text.read();
            at_end = chunk.empty();
            kept = reader.thin_out(chunk);
        }
        return kept;
    };
    read_xml(text.name(), next_chunk,
             {[&](const XmlElement& element) {
                  if (element.name() == "player") { // the oldest lists have the id as an attribute
                      reader.element("fideid", element.attribute("FIDEID"), 0);
                  }
              },
              [&](std::string_view name, std::string_view content, std::size_t line) {
                  reader.element(name, content, line);
              }});
}

} // namespace

Document load_document(const FileName& file, std::string_view player) {
    Input input(file.path);
    if (is_workbook(input)) {
        return must(table_document(input.name(), read_workbook(input)));
    }
    TextStream text(input, file.encoding, largest_stream);
    Document document = read_document(text, player);
    input.expect_end();
    return document;
}

Document read_document(TextStream& text, std::string_view player) {
    Document document = must(read_text(text, player));
    document.notes.append(text.notes());
    return document;
}

Roster load_roster(const FileName& file, const PlayerFilter& filter) {
    Input input(file.path);
    if (is_workbook(input)) {
        return must(read_players_table(input.name(), read_workbook(input)));
    }
    TextStream text(input, file.encoding, largest_stream);
    Roster roster{input.name()};
    if (text.shape().kind == Shape::Kind::fide_xml) {
        read_fide_xml(text, filter, roster);
    } else if (text.shape().kind == Shape::Kind::fide_list) {
        FideListReader reader(filter, roster);
        for (std::string chunk = text.read(); !chunk.empty(); chunk = text.read()) {
            reader.feed(chunk);
        }
        reader.finish();
    } else {
        roster = must(read_players_table(input.name(), {must(read_text(text, "")).rows}));
    }
    input.expect_end();
    return roster;
}

} // namespace kfactor::cli
