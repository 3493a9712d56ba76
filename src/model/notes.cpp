#include "kfactor/model/notes.hpp"

#include "model/mention.hpp"

#include <algorithm>
#include <utility>

namespace kfactor {

void Notes::add(std::string text) {
    Mentions mentions = detail::unmark(text);
    insert({std::move(text), false, std::move(mentions)});
}

void Notes::warn(std::string text) {
    warn_and_offer(std::move(text), {});
}

void Notes::warn_and_offer(std::string text, std::vector<Offer> offers) {
    Mentions mentions = detail::unmark(text);
    insert({std::move(text), true, std::move(mentions), std::move(offers)});
}

void Notes::tell_maker(std::string text, std::string for_readers) {
    Mentions mentions = detail::unmark(text);
    insert({std::move(text), false, std::move(mentions), {}, std::move(for_readers)});
}

void Notes::warn_maker(std::string text, std::string for_readers) {
    Mentions mentions = detail::unmark(text);
    insert({std::move(text), true, std::move(mentions), {}, std::move(for_readers)});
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
