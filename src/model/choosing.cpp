#include "model/choosing.hpp"

#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace kfactor::detail {

Result<std::size_t> choose_name(std::span<const std::string> names, std::string_view wanted,
                                std::string_view option, std::string_view noun) {
    const auto key = name_key(wanted);
    const auto part = name_words(wanted);
    std::vector<std::size_t> equal;
    std::vector<std::size_t> similar;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (name_key(names[index]) == key) {
            equal.push_back(index);
        } else if (!part.empty() && is_part_of_name(part, names[index])) {
            similar.push_back(index);
        }
    }
    const std::vector<std::size_t>& fitting = equal.empty() ? similar : equal;
    if (fitting.size() == 1) {
        return fitting.front();
    }
    std::vector<std::string> candidates;
    std::ranges::transform(fitting, std::back_inserter(candidates),
                           [&](std::size_t index) { return names[index]; });
    auto failure = fitting.empty()
                       ? fail(fmt::format("No {} matches {}.", noun, quote(wanted)),
                              names.empty() ? "Check the spelling."
                                            : fmt::format("There are {}.", some_names(names)))
                       : fail(fmt::format("{} fits {}.", quote(wanted), some_names(candidates)),
                              fmt::format("Give more of the name with {}.", marked(option)));
    failure.error().option = option;
    return offering(std::move(failure), offers_of(option, fitting.empty() ? names : candidates));
}

std::unexpected<Error> which_event(std::span<const std::string> events) {
    return offering(misuse("event",
                           fmt::format("The file holds {} events with players of their own: {}.",
                                       events.size(), some_names(events, 30)),
                           "Pick one with " KFACTOR_OPTION("event") "."),
                    offers_of("event", events));
}

std::vector<Offer> offers_of(std::string_view option, std::span<const std::string> names) {
    constexpr std::size_t most = 30;
    std::vector<Offer> offers;
    for (const std::string& name : names.first(names.size() <= most ? names.size() : 0)) {
        offers.push_back(
            {name, std::string(option), option == "player" ? replace_all(name, "|", "\\|") : name});
    }
    return offers;
}

std::string some_names(std::span<const std::string> names, std::size_t most) {
    const std::size_t shown = names.size() <= most ? names.size() : most - 1;
    std::vector<std::string> items;
    std::ranges::transform(names.first(shown), std::back_inserter(items), quote);
    if (shown < names.size()) {
        items.push_back(fmt::format("{} more", names.size() - shown));
    }
    return listed(items, "and");
}

} // namespace kfactor::detail
