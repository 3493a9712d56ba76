#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor {

/// The place at which a sentence names an option. There it reads as the command line's flag.
struct Mention {
    std::size_t at = 0;
    std::size_t length = 0;
    std::string option; ///< Its id, as in `Option::name`.

    bool operator==(const Mention&) const = default;
};

/// In the order of their places.
using Mentions = std::vector<Mention>;

/// The sentence with a front end's own name for each option that it mentions.
std::string spelled(std::string_view text, const Mentions& mentions,
                    const std::function<std::string(std::string_view option)>& name_of);

} // namespace kfactor
