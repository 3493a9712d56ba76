#pragma once

#include "model/digest.hpp"
#include "model/text.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace kfactor::detail::pgn {

/// Tells one game's moves from another's by their start and their length, without reading them.
class Fingerprint {
public:
    /// The text may be cut anywhere. It ends on `line`.
    void read(std::string_view text, std::size_t line) {
        if (size_ < start_.size()) {
            std::memcpy(&start_[size_], text.data(), std::min(text.size(), start_.size() - size_));
        }
        first_line_ = size_ == 0 ? line : first_line_;
        std::size_t visible = text.size();
        for (; visible > 0 && is_space(text[visible - 1]); --visible) {
            line -= text[visible - 1] == '\n' ? 1 : 0;
        }
        if (visible > 0) {
            length_ = size_ + visible;
            breaks_ = line - first_line_;
        }
        size_ += text.size();
    }

    /// 0 if there is no more than a result. The kind of line break does not change it.
    std::uint32_t value() const {
        if (length_ < sizeof "1/2-1/2") {
            return 0;
        }
        const std::string_view start(start_.data(), std::min(length_, start_.size()));
        const auto line_end =
            std::ranges::find_if(start, [](char c) { return c == '\r' || c == '\n'; });
        const std::size_t length = length_ - (has_long_breaks ? breaks_ : 0);
        return static_cast<std::uint32_t>(
                   digest(length, std::string_view(start.begin(), line_end))) |
               1U;
    }

    bool has_long_breaks = false; ///< The lines end in two bytes.

private:
    std::array<char, 32> start_{};
    std::size_t size_ = 0;
    std::size_t length_ = 0; ///< Without the spaces at the end.
    std::size_t first_line_ = 0;
    std::size_t breaks_ = 0;
};

} // namespace kfactor::detail::pgn
