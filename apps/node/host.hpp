#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

// Under Node.js, the command line and kfactor::io ask JavaScript for all that the system and the
// native libraries do elsewhere. The services are in bindings/npm/src/command.
namespace kfactor::node {

struct Answer {
    enum class Kind : std::uint8_t {
        done,
        failed,     ///< The text is the reason.
        wants_bytes ///< An unpacker needs those at the offset in the text.
    };
    Kind kind = Kind::done;
    std::string text;

    bool failed() const { return kind == Kind::failed; }

    /// Of an answer that is a list, in which a zero byte ends each item.
    std::vector<std::string_view> items() const;
};

/// The first word names the service. Numbers go both ways as decimal text.
Answer ask(std::initializer_list<std::string_view> words);

std::uint64_t number_in(std::string_view text);

} // namespace kfactor::node
