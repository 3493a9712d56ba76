#pragma once

#include "kfactor/model/mention.hpp"

#include <string>
#include <vector>

namespace kfactor {

struct Note {
    std::string text;
    bool warning = false; ///< A doubt about the input, rather than an explanation.
    Mentions mentions;

    bool operator==(const Note&) const = default;
};

/// The sentences that go with a report, each said once.
class Notes {
public:
    void add(std::string text);
    void warn(std::string text);
    void append(const Notes& others);

    auto begin() const { return notes_.begin(); }
    auto end() const { return notes_.end(); }
    bool empty() const { return notes_.empty(); }

private:
    void insert(Note note);

    std::vector<Note> notes_;
};

} // namespace kfactor
