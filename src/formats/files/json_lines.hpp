#pragma once

#include "kfactor/model/error.hpp"

#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace kfactor::detail {

/// Whether the text begins with a whole JSON object on a line. `sniff` calls such a text `lines`,
/// and `text_document` makes a table of it.
bool is_json_lines(std::string_view start);

/// Turns JSON Lines into a header and rows, for a file too long to be read whole. A nested value
/// is headed by its path, as in "white.name".
class JsonLinesReader {
public:
    using Receive =
        std::function<Result<void>(std::size_t line, std::span<const std::string_view> cells)>;

    explicit JsonLinesReader(Receive receive);
    JsonLinesReader(const JsonLinesReader&) = delete;
    JsonLinesReader& operator=(const JsonLinesReader&) = delete;
    ~JsonLinesReader();

    Result<void> feed(std::string_view chunk);
    Result<void> finish();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace kfactor::detail
