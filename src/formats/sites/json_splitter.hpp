#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace kfactor::detail {

/// Cuts a stream of JSON into its objects, whether they stand one after the other, in lists or
/// under "games". It empties their lists and the texts that hold moves: those are most of a file,
/// and the parser would spend most of its time on them.
class JsonSplitter {
public:
    struct Piece {
        std::size_t line = 0;
        std::string_view text; ///< Valid until the next call. Empty for what is no whole object.
    };

    /// Takes from the chunk up to the end of the next piece, or all of it.
    std::optional<Piece> next(std::string_view& chunk);

    /// At the end of the input: the piece that is cut short, if any.
    std::optional<Piece> finish();

    /// Whether there were lists under "games", and nothing else beside the pieces.
    bool has_only_months() const { return has_month_ && !has_more_ && around_ == 0; }

    std::size_t line() const { return line_; }

private:
    enum class Place : std::uint8_t { between_tokens, text, after_backslash, rest_of_line };

    std::optional<Piece> read_text(std::string_view& chunk);
    std::optional<Piece> read_outside(char c);
    std::optional<Piece> read_inside(char c);
    Piece broken(Place next);

    Place place_ = Place::between_tokens;
    std::string object_;
    std::size_t text_start_ = 0; ///< In `object_`.
    std::size_t around_ = 0;     ///< The open brackets outside the object,
    std::size_t braces_ = 0;     ///< its own,
    std::size_t lists_ = 0;      ///< and those of its lists.
    std::size_t line_ = 1;
    std::size_t object_line_ = 1;
    bool starts_line_ = true;
    bool has_month_ = false;
    bool has_more_ = false;
};

} // namespace kfactor::detail
