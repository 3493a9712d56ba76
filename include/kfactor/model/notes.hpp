#pragma once

#include "kfactor/model/mention.hpp"

#include <string>
#include <vector>

namespace kfactor {

/// A setting that answers a note, for a front end to offer as one tap.
struct Offer {
    std::string label;
    std::string option;
    std::string value; ///< For `aliases`, an item to add to those already given.

    bool operator==(const Offer&) const = default;
};

struct Note {
    std::string text;
    bool warning = false; ///< A doubt about the input, rather than an explanation.
    Mentions mentions;
    std::vector<Offer> offers;

    bool operator==(const Note&) const = default;
};

/// The sentences that go with a report, each said once.
class Notes {
public:
    void add(std::string text);
    void warn(std::string text);
    void warn_and_offer(std::string text, std::vector<Offer> offers);
    void append(const Notes& others);

    auto begin() const { return notes_.begin(); }
    auto end() const { return notes_.end(); }
    bool empty() const { return notes_.empty(); }

private:
    void insert(Note note);

    std::vector<Note> notes_;
};

} // namespace kfactor
