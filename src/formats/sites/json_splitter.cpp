#include "formats/sites/json_splitter.hpp"

#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace kfactor::detail {
namespace {

constexpr std::size_t longest_site_game = std::size_t{1} << 20;

/// Where to cut a text that follows `before`, so as to keep only what is read of it.
std::size_t size_to_keep(std::string_view before, std::string_view text) {
    if (before.ends_with(R"("pgn":)")) { // the event and the opening stand before the times
        const std::string_view tags = text.substr(0, text.find(R"(]\n\n)"));
        return std::min(tags.find(R"(]\n[UTCDate)"), tags.size());
    }
    const bool is_unread = std::ranges::any_of(
        std::array<std::string_view, 4>{R"("moves":)", R"("tcn":)", R"("fen":)", R"("@id":)"},
        [&](std::string_view key) { return before.ends_with(key); });
    return is_unread ? 1 : text.size();
}

/// Where a JSON text has its next quote, backslash or line break; eight bytes at a time.
std::size_t next_stop(std::string_view text) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::size_t at = 0;
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, &text[at], sizeof word);
        const auto zeros = [](std::uint64_t bytes) { return (bytes - ones) & ~bytes & ones << 7; };
        if ((zeros(word ^ ones * '"') | zeros(word ^ ones * '\\') | zeros(word ^ ones * '\n')) !=
            0) {
            break;
        }
    }
    while (at < text.size() && text[at] != '"' && text[at] != '\\' && text[at] != '\n') {
        ++at;
    }
    return at;
}

} // namespace

std::optional<JsonSplitter::Piece> JsonSplitter::next(std::string_view& chunk) {
    std::optional<Piece> piece;
    while (!piece && !chunk.empty()) {
        const char c = chunk.front();
        if (place_ == Place::rest_of_line) {
            chunk.remove_prefix(std::min(chunk.find('\n'), chunk.size()));
            place_ = chunk.empty() ? place_ : Place::between_tokens;
        } else if (object_.size() > longest_site_game) {
            piece = broken(Place::rest_of_line);
        } else if (place_ != Place::between_tokens) {
            piece = read_text(chunk);
        } else if (lists_ > 0 && is_digit(c)) {
            const auto is_in_numbers = [](char next) { return is_digit(next) || next == ','; };
            chunk = {std::ranges::find_if_not(chunk, is_in_numbers), chunk.end()};
            starts_line_ = false;
        } else if (c == '{' && starts_line_ && braces_ > 0 && line_ == object_line_ + 1) {
            piece = broken(Place::between_tokens); // the next line has the next game
        } else {
            chunk.remove_prefix(1);
            starts_line_ = c == '\n';
            line_ += c == '\n' ? 1 : 0;
            if (!is_space(c)) {
                piece = braces_ == 0 ? read_outside(c) : read_inside(c);
            }
        }
    }
    return piece;
}

std::optional<JsonSplitter::Piece> JsonSplitter::finish() {
    object_line_ = braces_ > 0 ? object_line_ : line_;
    return braces_ + around_ > 0 ? std::optional(broken(Place::between_tokens)) : std::nullopt;
}

std::optional<JsonSplitter::Piece> JsonSplitter::read_text(std::string_view& chunk) {
    if (chunk.front() == '\n') {
        object_line_ = line_;
        return broken(Place::between_tokens);
    }
    const bool is_escaped = std::exchange(place_, Place::text) == Place::after_backslash;
    const std::size_t stop = is_escaped ? 1 + next_stop(chunk.substr(1)) : next_stop(chunk);
    const char mark = stop < chunk.size() ? chunk[stop] : '\n';
    const std::size_t size = mark == '\n' ? stop : stop + 1;
    object_ += chunk.substr(0, size);
    chunk.remove_prefix(size);
    if (mark == '\\') {
        place_ = Place::after_backslash;
    } else if (mark == '"' && object_.size() <= longest_site_game) {
        place_ = Place::between_tokens;
        if (braces_ == 0 || lists_ > 0) {
            object_.resize(text_start_);
        } else if (text_start_ > 0 && object_[text_start_ - 1] == ':') {
            const std::string_view open(object_.data(), object_.size() - 1);
            object_.resize(text_start_ +
                           size_to_keep(open.substr(0, text_start_), open.substr(text_start_)));
            object_ += '"';
        }
    }
    return std::nullopt;
}

std::optional<JsonSplitter::Piece> JsonSplitter::read_outside(char c) {
    object_line_ = line_;
    object_.clear();
    if (c == '{') {
        return read_inside(c);
    }
    if (c == '[') {
        ++around_;
    } else if (c == ']' || c == '}') {
        around_ -= around_ > 0 ? 1 : 0;
    } else if (c == '#' || c == '/' || c == '`') { // a remark
        place_ = Place::rest_of_line;
    } else if (c != ',' && is_ascii(c)) { // joined files may each have a byte-order mark
        has_more_ = true;
        if (around_ == 0) {
            return broken(Place::rest_of_line);
        }
        place_ = c == '"' ? Place::text : place_;
        text_start_ = 0;
    }
    return std::nullopt;
}

std::optional<JsonSplitter::Piece> JsonSplitter::read_inside(char c) {
    if (c == '"') {
        place_ = Place::text;
        text_start_ = object_.size();
    }
    if (c == '[' && lists_ == 0 && object_.ends_with("\"games\":")) {
        has_month_ = true;
        has_more_ = has_more_ || object_ != "{\"games\":";
        around_ += std::exchange(braces_, 0) + 1;
    } else if (c == '[') {
        object_ += lists_++ == 0 ? "[]" : "";
    } else if (lists_ > 0) {
        lists_ -= c == ']' ? 1 : 0;
    } else {
        object_ += c;
        braces_ += c == '{' ? 1 : 0;
        if (c == '}' && --braces_ == 0) {
            return Piece{object_line_, object_};
        }
    }
    return std::nullopt;
}

JsonSplitter::Piece JsonSplitter::broken(Place next) {
    place_ = next;
    object_.clear();
    braces_ = lists_ = 0;
    around_ = 0;
    return {object_line_, ""};
}

} // namespace kfactor::detail
