#include "formats/crosstables/sections.hpp"

#include "model/choosing.hpp"
#include "model/failure.hpp"

#include <fmt/format.h>

#include <set>
#include <span>
#include <string>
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

} // namespace

Result<Tournament> choose_section(std::vector<Tournament> sections, const ReadOptions& options) {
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
