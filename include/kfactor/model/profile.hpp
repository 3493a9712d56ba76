#pragma once

#include <cstdint>
#include <string>

namespace kfactor {

enum class Sex : std::uint8_t { unknown, female, male };

/// What a file says of a player that no rating formula reads. What it does not say is empty.
struct Profile {
    std::string title;      ///< In capitals: "GM", "WIM".
    std::string federation; ///< In capitals: "NED".
    Sex sex = Sex::unknown;

    bool operator==(const Profile&) const = default;
};

} // namespace kfactor
