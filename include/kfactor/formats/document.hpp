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

struct Row {
    std::size_t line = 0;
    std::vector<std::string> cells;
};

using Rows = std::vector<Row>;

/// The one cell of a row that a front end puts before and after each table of a web page.
inline constexpr std::string_view table_edge = "\f";

/// What a front end must do with a text to make a document of it.
struct Shape {
    enum class Kind : std::uint8_t {
        pgn,       ///< Or a chess site's JSON. Feed it to a PgnScanner.
        markup,    ///< Parse the HTML: a row for each table row, and for each line outside tables.
        delimited, ///< Parse it as CSV with `separator`.
        lines,     ///< Pass it to text_document.
        fide_list, ///< FIDE's list of players as text, which io::roster_file reads.
        fide_xml,  ///< The same as XML.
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
    Notes notes;          ///< The front end's remarks, such as the encoding it guessed.
    std::string encoding; ///< That of the file, if it was text.
};

Result<Document> text_document(std::string name, std::string_view text);

/// Of several sheets, takes the likeliest to hold games; of a page, the table of games.
Result<Document> table_document(std::string name, std::vector<Rows> sheets);

Result<Document> pgn_document(std::string name, GameList games);

/// The commands that can read the document, the likeliest first. Fails if there is none.
Result<std::vector<std::string_view>> commands_for(const Document& document);

} // namespace kfactor
