#include "kfactor/model/notes.hpp"

#include <algorithm>

namespace kfactor {

void Notes::add(std::string text) {
    insert({std::move(text), false});
}

void Notes::warn(std::string text) {
    insert({std::move(text), true});
}

void Notes::append(const Notes& others) {
    for (const Note& note : others) {
        insert(note);
    }
}

void Notes::insert(Note note) {
    // Nobody reads more, and the search for repeats stays cheap.
    constexpr std::size_t most = 200;
    if (notes_.size() > most || std::ranges::find(notes_, note) != notes_.end()) {
        return;
    }
    notes_.push_back(notes_.size() < most ? std::move(note)
                                          : Note{"There are more notes than the 200 shown.", true});
}

} // namespace kfactor
