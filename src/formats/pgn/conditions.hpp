#pragma once

#include "kfactor/formats/games.hpp"
#include "kfactor/model/error.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace kfactor::detail::pgn {

/// Follows the tags or fields of each game, to tell whether it is wanted.
class TagFilter {
public:
    explicit TagFilter(TagConditions& conditions);

    bool is_active() const { return !tests_.empty(); }

    void see(std::string_view name, std::string_view value);

    /// Ends a game. A tag that it lacks counts as empty.
    bool keeps();

private:
    struct Test {
        std::string tag;
        std::u32string value;
        bool holds = false;
    };

    std::vector<bool>& met_;
    std::vector<Test> tests_;
};

/// Adds what another scan has met.
void join(TagConditions& all, const TagConditions& part);

/// Fails for a tag that no scanned game had.
Result<void> check_met(const TagConditions& conditions);

} // namespace kfactor::detail::pgn
