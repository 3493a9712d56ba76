#include "pool/choice.hpp"

#include "formats/values/values.hpp"
#include "model/choosing.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kfactor::detail {

void Candidates::add(std::string name, std::string id) {
    names_.push_back(std::move(name));
    ids_.push_back(std::move(id));
}

Result<std::size_t> Candidates::choose(std::string_view wanted) const {
    if (const auto by_id = std::ranges::find(ids_, player_id(wanted));
        by_id != ids_.end() && !by_id->empty()) {
        return by_id - ids_.begin();
    }
    auto chosen = choose_name(names_, wanted, "player", "player");
    const auto part = name_words(wanted);
    std::vector<std::string> ids;
    for (std::size_t index = 0; !chosen && index < names_.size(); ++index) {
        if (!ids_[index].empty() && !part.empty() && is_part_of_name(part, names_[index])) {
            ids.push_back(ids_[index]);
        }
    }
    if (!ids.empty()) { // namesakes have no more of a name to give
        chosen.error().remedy += fmt::format(" An id will do too: {}.", some_names(ids));
    }
    return chosen;
}

Shortlists::Shortlists(std::vector<std::string> wanted, const Directory& directory)
    : wanted_(std::move(wanted)), directory_(directory) {
    std::map<std::u32string, int> uses;
    for (const std::string& name : wanted_) {
        by_key_.emplace(name_key(name), entries_.size());
        by_id_.emplace(player_id(name), entries_.size());
        for (const std::u32string& word : entries_.emplace_back(name_words(name)).words) {
            ++uses[word];
        }
    }
    by_id_.erase("");
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (const auto& words = entries_[index].words; !words.empty()) {
            by_rarest_word_.emplace(
                std::ranges::min(words, {}, [&](const auto& word) { return uses[word]; }), index);
        }
    }
}

void Shortlists::look_at(PlayerNumber number) {
    const auto each = [&](const auto& index, const auto& key, auto use) {
        const auto [first, last] = index.equal_range(key);
        std::for_each(first, last, [&](const auto& found) { use(entries_[found.second]); });
    };
    const auto add_once = [number](std::vector<PlayerNumber>& list) {
        if (list.empty() || list.back() != number) {
            list.push_back(number);
        }
    };
    const std::string& name = listed_name(directory_[number]);
    each(by_key_, name_key(name), [&](Entry& entry) { add_once(entry.equal); });
    each(by_id_, directory_[number].id, [&](Entry& entry) { add_once(entry.equal); });
    for (const std::u32string& word : name_words(name)) {
        for (std::size_t length = 1; length <= word.size(); ++length) {
            each(by_rarest_word_, std::u32string_view(word).substr(0, length), [&](Entry& entry) {
                if (entry.equal.empty() && is_part_of_name(entry.words, name)) {
                    add_once(entry.similar);
                }
            });
        }
    }
}

std::vector<PlayerNumber> Shortlists::update() {
    const PlayerNumber first = seen_;
    for (; !wanted_.empty() && seen_ < directory_.size(); ++seen_) {
        look_at(seen_);
    }
    std::vector<PlayerNumber> found;
    for (std::size_t index = 0; first < seen_ && index < entries_.size(); ++index) {
        const auto list = of(index);
        found.insert(found.end(), std::ranges::lower_bound(list, first), list.end());
    }
    return found;
}

std::span<const PlayerNumber> Shortlists::of(std::size_t index) const {
    return entries_[index].equal.empty() ? entries_[index].similar : entries_[index].equal;
}

Result<PlayerNumber> Shortlists::choose(std::size_t index,
                                        std::span<const PlayerNumber> among) const {
    Candidates players;
    for (const PlayerNumber number : among) {
        players.add(listed_name(directory_[number]), directory_[number].id);
    }
    KFACTOR_TRY(const std::size_t place, players.choose(wanted_[index]));
    return among[place];
}

} // namespace kfactor::detail
