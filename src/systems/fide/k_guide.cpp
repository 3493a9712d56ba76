#include "systems/fide/k_guide.hpp"

#include "model/mention.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kfactor::detail {
namespace {

/// Names the unknown facts that could have led to another K.
std::string assumed(const std::vector<std::string>& facts) {
    return facts.empty() ? "" : fmt::format("Assumed: {}.", listed(facts, "and"));
}

} // namespace

// The clause gives its four conditions no order. This one fits FIDE's published lists.
KChoice guide_k(const Player& player, int year) {
    if (!player.rating) {
        return {40, "K will be 40, as for every player who is new to the list."};
    }
    const double peak = std::max(*player.rating, player.peak.value_or(0));
    if (peak >= 2400) {
        return {10, "K is 10, and stays so, once a rating has reached 2400."};
    }

    std::vector<std::string> facts;
    const bool junior = player.birth_year && year - *player.birth_year <= 18;
    if (junior && peak < 2300) {
        if (!player.peak && peak >= 2100) {
            facts.emplace_back("never rated 2300");
        }
        return {40,
                fmt::format("K is 40 for a junior under 2300, until the end of {}.",
                            *player.birth_year + 18),
                assumed(facts)};
    }
    if (player.games && *player.games < 30) {
        return {40, fmt::format("K is 40 until 30 rated games are completed; {} so far.",
                                *player.games)};
    }

    if (!player.games) {
        facts.emplace_back("30 or more rated games");
    }
    if (!player.birth_year && peak < 2300) {
        facts.emplace_back("an adult");
    }
    if (!player.peak) {
        facts.emplace_back("never rated 2400");
    }
    return {20,
            junior ? "K is 20 for a junior who has reached 2300, until the rating reaches 2400."
                   : "K is 20 for an established player under 2400.",
            assumed(facts)};
}

std::string sentences_of(const KChoice& choice) {
    return std::string(
        trim(choice.reason + " " + marked(choice.assumptions, choice.assumption_mentions)));
}

double choose_k(const System& system, Rated& rated, const Context& context) {
    if (rated.before.k) {
        return *rated.before.k;
    }
    const KChoice choice = *system.k_factor(rated.before, context);
    rated.notes.add(sentences_of(choice));
    return choice.k;
}

} // namespace kfactor::detail
