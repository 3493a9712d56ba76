#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kfactor {

enum class Sex : std::uint8_t { unknown, female, male };

/// What a file says of a player that no rating formula reads. What it does not say is empty.
struct Profile {
    std::string title;      ///< In capitals: "GM", "WIM".
    std::string federation; ///< In capitals: "NED".
    Sex sex = Sex::unknown;
    std::string womens_title; ///< If one is held beside an open `title`.

    bool operator==(const Profile&) const = default;
};

/// As a federation: the player is known to belong to none of FIDE's.
inline constexpr std::string_view no_federation = "NON";

/// As the file says, or as a women's title implies.
inline bool is_woman(const Profile& profile) {
    return profile.sex == Sex::female || profile.title.starts_with('W') ||
           !profile.womens_title.empty();
}

/// Of two titles, the one that counts for more in an opponent's norm.
inline const std::string& strongest_title(const Profile& profile) {
    const bool open_is_stronger = profile.womens_title.empty() || profile.title == "GM" ||
                                  profile.title == "IM" ||
                                  (profile.title == "FM" && profile.womens_title == "WCM");
    return open_is_stronger ? profile.title : profile.womens_title;
}

} // namespace kfactor
