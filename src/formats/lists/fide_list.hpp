#pragma once

#include "kfactor/formats/players.hpp"
#include "kfactor/model/date.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace kfactor::detail {

/// Where the fields lie in FIDE's fixed-width list. They have moved over the years.
struct FideListLayout {
    struct Span {
        std::size_t start = 0;
        std::size_t length = 0; ///< 0 if the list has no such field.
    };

    Span name;
    Span birth;
    Span federation;
    Span sex;
    Span title;
    Span womens_title;
    std::array<Span, 3> ratings; ///< A list of one speed has only the first.
    std::array<Span, 3> ks;
    Date month; ///< A list of one speed names its ratings after it.
};

/// The layout, if the line is the header of such a list.
std::optional<FideListLayout> fide_list_layout(std::string_view header);

/// Reads FIDE's list in its fixed-width form from chunks of text, and keeps the wanted rows.
class FideListReader {
public:
    FideListReader(const PlayerFilter& filter, Roster& roster) : filter_(filter), roster_(roster) {}

    void feed(std::string_view chunk);
    void finish();

private:
    void read(std::string_view text);

    const PlayerFilter& filter_;
    Roster& roster_;
    std::optional<FideListLayout> layout_;
    std::string partial_line_;
    std::size_t line_ = 0;
    bool after_return_ = false;
};

/// Reads FIDE's list in XML from its elements, and keeps the wanted players.
class FideXmlReader {
public:
    FideXmlReader(const PlayerFilter& filter, Roster& roster) : filter_(filter), roster_(roster) {}

    /// Takes an element as it ends, with its text.
    void element(std::string_view name, std::string_view text, std::size_t line);

private:
    const PlayerFilter& filter_;
    Roster& roster_;
    std::array<std::string, 13> texts_;
    bool all_speeds_ = false;
};

} // namespace kfactor::detail
