#pragma once

#include "kfactor/model/error.hpp"
#include "pool/directory.hpp"

#include <map>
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

/// For each of many names that a user typed, the players whom it may mean. The work grows with
/// names plus players, and not with their product.
class Shortlists {
public:
    Shortlists(std::vector<std::string> wanted, const Directory& directory);

    /// Looks at the players who have entered since the last call, and returns those to keep an eye
    /// on.
    std::vector<PlayerNumber> update();

    std::span<const std::string> wanted() const { return wanted_; }

    /// Those who have just that name or id or, if there are none, a name that it is part of.
    std::span<const PlayerNumber> of(std::size_t index) const;

    /// The one meant among some players.
    Result<PlayerNumber> choose(std::size_t index, std::span<const PlayerNumber> among) const;

private:
    struct Entry {
        std::vector<std::u32string> words;
        std::vector<PlayerNumber> equal;
        std::vector<PlayerNumber> similar;
    };

    void look_at(PlayerNumber number);

    std::vector<std::string> wanted_;
    const Directory& directory_;
    std::vector<Entry> entries_;
    std::multimap<std::u32string, std::size_t> by_key_;
    std::multimap<std::string, std::size_t> by_id_;
    std::multimap<std::u32string, std::size_t, std::less<>> by_rarest_word_;
    PlayerNumber seen_ = 0;
};

} // namespace kfactor::detail
