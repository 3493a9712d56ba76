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

} // namespace kfactor::detail
