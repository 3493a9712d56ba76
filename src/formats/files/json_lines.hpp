#pragma once

#include "formats/files/json_table.hpp"
#include "kfactor/formats/document.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kfactor::detail {

/// Whether the text begins with a whole JSON object on a line, and goes on. `sniff` calls such a
/// text `lines`, and `text_document` makes a table of it.
bool is_json_lines(std::string_view start);

/// The games in a JSON document, or in JSON Lines, as a table.
Result<Document> json_document(std::string name, std::string_view text);

/// Turns JSON Lines into a header and rows, for a file too long to be read whole. The header has
/// the keys of the first lines, which wait for it.
class JsonLinesReader {
public:
    explicit JsonLinesReader(JsonRowHandler receive) : receive_(std::move(receive)) {}

    Result<void> feed(std::string_view chunk);
    Result<Notes> finish();

private:
    Result<void> end_line();
    Result<void> release();

    JsonRowHandler receive_;
    std::string open_line_;
    std::size_t line_ = 1;
    JsonTree waiting_;
    std::size_t waiting_size_ = 0;
    std::vector<std::size_t> broken_lines_; ///< Among those that wait.
    std::optional<JsonTable> table_;
};

} // namespace kfactor::detail
