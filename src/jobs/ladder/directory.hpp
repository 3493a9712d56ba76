#pragma once

#include "jobs/roster.hpp"
#include "kfactor/jobs/request.hpp"

#include <tsl/robin_map.h>

#include <deque>
#include <limits>

namespace kfactor::detail {

/// Who is who in a pool: from spellings to players.
class Directory {
public:
    static constexpr std::uint32_t bye = std::numeric_limits<std::uint32_t>::max();

    struct Person {
        std::string name;
        const ListedPlayer* listed = nullptr;
        std::optional<double> first_rating; ///< The earliest that the files give.
    };

    /// The roster may be null, and must outlive the directory.
    Directory(const Request& request, const Roster* roster);

    /// The number of the player whom the spelling means, or `bye`.
    std::uint32_t find(std::string_view spelling);

    std::deque<Person>& people() { return people_; }
    const std::deque<Person>& people() const { return people_; }

    /// Names the players whom the roster lacks, or lists twice.
    void add_notes(Notes& notes) const;

private:
    const Roster* roster_;
    std::optional<RosterIndex> index_;
    tsl::robin_map<std::u32string, std::string> aliases_;
    tsl::robin_map<std::u32string, std::uint32_t> numbers_;
    std::deque<Person> people_;
    std::vector<std::string> ambiguous_;
};

} // namespace kfactor::detail
