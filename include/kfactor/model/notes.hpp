#pragma once

#include "kfactor/model/mention.hpp"

#include <optional>
#include <string>
#include <vector>

namespace kfactor {

/// A setting that answers a note, for a front end to offer as one tap. A note's offers with
/// one label go together. The option `command` names another job, and an empty value clears.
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
    /// For a note to whoever makes the report: what a published one says instead, if anything.
    std::optional<std::string> for_readers;

    bool operator==(const Note&) const = default;
};

/// The sentences that go with a report, each said once.
class Notes {
public:
    void add(std::string text);
    void warn(std::string text);
    void warn_and_offer(std::string text, std::vector<Offer> offers);

    /// These are about lines, columns and the like, which the report's readers never see.
    void tell_maker(std::string text, std::string for_readers = "");
    void warn_maker(std::string text, std::string for_readers = "");

    void append(const Notes& others);

    auto begin() const { return notes_.begin(); }
    auto end() const { return notes_.end(); }
    bool empty() const { return notes_.empty(); }

private:
    void insert(Note note);

    std::vector<Note> notes_;
};

} // namespace kfactor
