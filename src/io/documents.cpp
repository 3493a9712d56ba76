#include "io/documents.hpp"

#include "formats/files/csv.hpp"
#include "formats/files/limits.hpp"
#include "formats/lists/fide_list.hpp"
#include "io/html.hpp"
#include "io/refusal.hpp"
#include "io/unpack.hpp"
#include "io/xml.hpp"
#include "kfactor/formats/pgn.hpp"
#include "kfactor/io/files.hpp"

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace kfactor::io {
namespace detail {
namespace {

void limit_stream(TextStream& text) {
    text.limit_to(std::uint64_t{4} << 30,
                  error_at(text.name(), "Unpacked, the file is past the limit of 4 GiB.",
                           "Split it into smaller files."));
}

Result<Document> one_sheet(const std::string& name, Rows rows) {
    std::vector<Rows> sheets;
    sheets.push_back(std::move(rows));
    return table_document(name, std::move(sheets));
}

Rows csv_rows(TextStream& text) {
    CsvTable table(text.name(), text.shape().separator);
    text.limit_to(largest_document, too_large(text.name(), Shape::Kind::delimited));
    for (std::string chunk = text.read(); !chunk.empty() && table.feed(chunk);) {
        chunk = text.read();
    }
    return must(std::move(table).finish());
}

Rows page_rows(TextStream& text) {
    const std::string html = text.read_up_to(largest_html);
    must(check_html(text.name(), html));
    return must(html_rows(text.name(), html_nodes(text.name(), html)));
}

GameList list_for(const Options& options) {
    std::vector<std::string> players = options.players;
    players.push_back(options.player);
    GameList games(players);
    games.where.wanted = options.where;
    return games;
}

Result<Document> read_pgn(TextStream& text, const Options& options) {
    limit_stream(text);
    GameList games = list_for(options);
    PgnScanner scanner(games);
    for (std::string chunk = text.read(); !chunk.empty() && !games.overflowed();
         chunk = text.read()) {
        scanner.feed(chunk);
    }
    scanner.finish();
    return pgn_document(text.name(), std::move(games));
}

Result<Document> read_text(TextStream& text, const Options& options) {
    switch (text.shape().kind) {
    case Shape::Kind::pgn:
        return read_pgn(text, options);
    case Shape::Kind::markup:
        return one_sheet(text.name(), page_rows(text));
    case Shape::Kind::delimited:
        return one_sheet(text.name(), csv_rows(text));
    case Shape::Kind::lines:
        return text_document(text.name(), text.read_up_to(largest_document));
    case Shape::Kind::fide_list:
    case Shape::Kind::fide_xml:
        break;
    }
    refuse(text.name(), "This is FIDE's list of players, which holds no games.",
           "Give it with " KFACTOR_OPTION("players") ".");
}

void read_fide_xml(TextStream& text, const PlayerFilter& filter, Roster& roster) {
    FideXmlReader reader(filter, roster);
    const auto next_chunk = [&] { return text.read(); };
    read_xml(text.name(), next_chunk, [&](const XmlElement& element, std::size_t line) {
        // The oldest lists have the id as an attribute of the player.
        if (const std::string_view id = element.attribute("FIDEID"); !id.empty()) {
            reader.element("fideid", id, line);
        }
        reader.element(element.name, element.text, line);
    });
}

Roster roster_of(TextStream& text, const PlayerFilter& filter) {
    Roster roster{text.name()};
    limit_stream(text);
    if (text.shape().kind == Shape::Kind::fide_xml) {
        read_fide_xml(text, filter, roster);
    } else if (text.shape().kind == Shape::Kind::fide_list) {
        FideListReader reader(filter, roster);
        for (std::string chunk = text.read(); !chunk.empty(); chunk = text.read()) {
            reader.feed(chunk);
        }
        reader.finish();
    } else if (text.shape().kind == Shape::Kind::markup) {
        roster = must(read_players_table(text.name(), {page_rows(text)}, filter.scale));
    } else {
        roster =
            must(read_players_table(text.name(), {must(read_text(text, {})).rows}, filter.scale));
    }
    roster.notes.append(text.notes());
    return roster;
}

Document only_document(ByteStream& file, const Options& options) {
    Document document;
    unpack(file, {[&](ByteStream& source, const Signature& signature) {
                      TextStream text(source, options.encoding, signature);
                      document = document_of(text, options);
                  },
                  [&](WorkbookReader book) { document = must(std::move(book).document()); }});
    return document;
}

Roster only_roster(ByteStream& file, const Options& options, const PlayerFilter& filter) {
    Roster roster;
    unpack(file, {[&](ByteStream& source, const Signature& signature) {
                      TextStream text(source, options.encoding, signature);
                      roster = roster_of(text, filter);
                  },
                  [&](WorkbookReader book) {
                      roster = must(
                          read_players_table(file.name(), std::move(book).sheets(), filter.scale));
                  }});
    return roster;
}

} // namespace

Document document_of(TextStream& text, const Options& options) {
    Document document = must(read_text(text, options));
    document.notes.append(text.notes());
    document.encoding = text.encoding();
    return document;
}

} // namespace detail

using namespace detail;

Result<Document> open_document(const std::filesystem::path& path, const Options& options) {
    return caught<Document>([&] {
        const File file(path);
        Stored source(file);
        return only_document(source, options);
    });
}

Result<Document> read_document(std::string_view name, std::string_view bytes,
                               const Options& options) {
    return caught<Document>([&] {
        Stored source(std::string(name), bytes);
        return only_document(source, options);
    });
}

RosterSource roster_file(std::filesystem::path path, Options options) {
    return [path = std::move(path), options = std::move(options)](const PlayerFilter& filter) {
        return caught<Roster>([&] {
            const File file(path);
            Stored source(file);
            return only_roster(source, options, filter);
        });
    };
}

RosterSource roster_in(std::string name, std::string bytes, Options options) {
    return [name = std::move(name), bytes = std::move(bytes),
            options = std::move(options)](const PlayerFilter& filter) {
        return caught<Roster>([&] {
            Stored source(name, bytes);
            return only_roster(source, options, filter);
        });
    };
}

} // namespace kfactor::io
