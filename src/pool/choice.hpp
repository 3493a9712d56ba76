#pragma once

#include "kfactor/model/error.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail {

/// The players among whom a user picks one.
class Candidates {
public:
    void add(std::string name, std::string id);

    /// The position of the one whom an id, a name or a part of a name means.
    Result<std::size_t> choose(std::string_view wanted) const;

    std::span<const std::string> names() const { return names_; }

private:
    std::vector<std::string> names_;
    std::vector<std::string> ids_;
};

} // namespace kfactor::detail
