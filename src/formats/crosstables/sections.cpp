#include "formats/crosstables/sections.hpp"

#include "model/choosing.hpp"
#include "model/failure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <tuple>
#include <utility>

namespace kfactor::detail {
namespace {

void join(Tournament& all, Tournament section) {
    const int earlier = static_cast<int>(all.entrants.size());
    for (Pairing& pairing : section.pairings) {
        pairing.white += earlier;
        pairing.black += pairing.black == Pairing::nobody ? 0 : earlier;
        all.pairings.push_back(std::move(pairing));
    }
    all.entrants.insert(all.entrants.end(), section.entrants.begin(), section.entrants.end());
    all.origin.notes.append(section.origin.notes);
    all.origin.findings.append(section.origin.findings, "", 0);
}

/// The games that were played, in a form that the table's layout does not change.
std::multiset<std::tuple<std::string, std::string, Score>> games_in(const Tournament& section) {
    std::multiset<std::tuple<std::string, std::string, Score>> games;
    for (const Pairing& pairing : section.pairings) {
        if (pairing.result.status == Status::played && pairing.black != Pairing::nobody) {
            const std::string& white = section.entrants[pairing.white].name;
            const std::string& black = section.entrants[pairing.black].name;
            games.emplace(std::min(white, black), std::max(white, black),
                          white < black ? pairing.result.white : pairing.result.black);
        }
    }
    return games;
}

/// A page may show one event both by rounds and by opponents. The table of rounds tells more.
void drop_second_views(std::vector<Tournament>& sections) {
    const auto has_rounds = [](const Tournament& section) {
        return !section.pairings.empty() && !section.pairings.front().round.empty();
    };
    std::set<decltype(games_in(sections.front()))> by_rounds;
    for (const Tournament& section : sections) {
        if (has_rounds(section)) {
            by_rounds.insert(games_in(section));
        }
    }
    if (std::erase_if(sections, [&](const Tournament& section) {
            return !has_rounds(section) && by_rounds.contains(games_in(section));
        }) > 0) {
        sections.front().origin.notes.add(
            "The page shows the same games by rounds and by opponents. They are rated once.");
    }
}

} // namespace

Result<Tournament> choose_section(std::vector<Tournament> sections, const ReadOptions& options) {
    drop_second_views(sections);
    if (sections.size() == 1) {
        return std::move(sections.front());
    }
    std::vector<std::string> titles;
    std::set<std::string> used{""};
    for (Tournament& section : sections) {
        std::string& title = section.origin.title;
        title = used.insert(title).second ? title : fmt::format("Section {}", titles.size() + 1);
        titles.push_back(title);
    }
    if (!options.event.empty()) {
        KFACTOR_TRY(const std::size_t chosen,
                    choose_name(titles, options.event, "event", "section"));
        for (const Tournament& other : sections) {
            sections[chosen].origin.findings.leave_out(
                "other section", &other == &sections[chosen] ? 0 : other.pairings.size());
        }
        return std::move(sections[chosen]);
    }
    if (options.one_ranking) {
        return which_event(titles);
    }
    Tournament all = std::move(sections.front());
    for (Tournament& section : std::span(sections).subspan(1)) {
        const Origin& own = section.origin;
        if (own.timing.named != all.origin.timing.named ||
            own.dual_rated != all.origin.dual_rated) {
            return fail(
                fmt::format("The sections are for different ratings: {}.", some_names(titles)),
                "Save those of one rating as a file of their own.");
        }
        join(all, std::move(section));
    }
    all.origin.title.clear();
    all.origin.notes.add(fmt::format("The page holds {} sections, which are rated as one pool: {}.",
                                     titles.size(), some_names(titles)));
    return all;
}

} // namespace kfactor::detail
