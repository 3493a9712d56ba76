#pragma once

#include "model/digest.hpp"
#include "model/text.hpp"

#include <cstdint>
#include <string_view>

namespace kfactor::detail::pgn {

/// Follows a game's first moves for as long as each has a comment that begins with "book".
class BookMoves {
public:
    explicit BookMoves(bool wanted) : place_(wanted ? Place::between : Place::past_book) {}

    /// The text may be cut anywhere.
    void read(std::string_view text) {
        for (std::size_t at = 0; place_ != Place::past_book && at < text.size(); ++at) {
            if (place_ == Place::between || place_ == Place::in_move) {
                read_moves(text[at]);
            } else {
                read_comment(text[at]);
            }
        }
    }

    /// Their digest; 0 if there are none.
    std::uint64_t line() const { return line_; }

private:
    enum class Place : std::uint8_t { between, in_move, start_of_comment, in_comment, past_book };

    void read_moves(char c) {
        if (c == '{') {
            place_ = move_ != 0 ? Place::start_of_comment : Place::in_comment;
        } else if (is_space(c)) {
            place_ = Place::between;
        } else if (place_ == Place::between && is_letter(c) && move_ != 0) {
            place_ = Place::past_book;
        } else if (place_ == Place::in_move || is_letter(c)) {
            place_ = Place::in_move;
            move_ = move_ << 8 | static_cast<unsigned char>(c);
        }
    }

    void read_comment(char c) {
        constexpr std::string_view mark = "book";
        if (place_ == Place::in_comment) {
            place_ = c == '}' ? Place::between : place_;
        } else if (lower(c) != mark[matched_]) {
            place_ = is_space(c) ? place_ : Place::past_book;
        } else if (++matched_ == mark.size()) {
            line_ = digest(line_, move_);
            move_ = 0;
            matched_ = 0;
            place_ = Place::in_comment;
        }
    }

    Place place_;
    std::size_t matched_ = 0;
    std::uint64_t move_ = 0; ///< The letters of the one that waits for its comment.
    std::uint64_t line_ = 0;
};

} // namespace kfactor::detail::pgn
