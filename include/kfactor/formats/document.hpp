#pragma once

#include "kfactor/formats/games.hpp"
#include "kfactor/model/error.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A front end turns a file into text or rows; the library recognises and reads them.
namespace kfactor {

/// Limits on a file that is read whole. PGN and FIDE's lists are streamed instead.
inline constexpr std::size_t largest_document = std::size_t{64} << 20;
inline constexpr std::size_t most_document_rows = 500'000;
inline constexpr std::size_t most_document_cells = 10'000'000;

struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
};

using Rows = std::vector<Row>;

/// What a front end must do with a text to make a document of it.
struct Shape {
    enum class Kind : std::uint8_t {
        pgn,       ///< Feed it to a PgnScanner.
        markup,    ///< Parse the HTML: a row for each table row, and for each line outside tables.
        delimited, ///< Parse it as CSV with `separator`.
        lines,     ///< Pass it to text_document.
        fide_list, ///< Feed it to a FideListReader.
        fide_xml,  ///< Parse the XML, and pass its elements to a FideXmlReader.
    };
    Kind kind = Kind::lines;
    char separator = ',';
};

/// Tells the shape of a text from its start, of which 256 KiB are enough.
Shape sniff(std::string_view start);

struct Document {
    std::string name; ///< For messages.
    Rows rows;
    bool pasted = false; ///< The rows are lines of text cut at tabs, not a table's own cells.
    std::optional<GameList> pgn;
    Notes notes; ///< The front end's remarks, such as the encoding it guessed.
};

Result<Document> text_document(std::string name, std::string_view text);

/// Of several sheets, takes the first that holds something known.
Result<Document> table_document(std::string name, std::vector<Rows> sheets);

Result<Document> pgn_document(std::string name, GameList games);

/// The error for a file past one of the limits above.
Error too_large(std::string name);

/// The same with advice that fits the kind of text.
Error too_large(std::string name, Shape::Kind kind);

/// The commands that can read the document, the likeliest first. Fails if there is none.
Result<std::vector<std::string_view>> commands_for(const Document& document);

} // namespace kfactor
