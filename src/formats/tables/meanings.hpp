#pragma once

#include "formats/readers.hpp"
#include "formats/tables/survey.hpp"
#include "formats/tables/vocabulary.hpp"

#include <vector>

namespace kfactor::detail {

/// What each column is taken to mean, and on what ground.
class Meanings {
public:
    enum class Ground : std::uint8_t {
        heading,
        structure, ///< The values leave no doubt.
        guess,     ///< The user is asked.
        given,
    };

    /// By the headings alone.
    explicit Meanings(const Survey& survey);

    /// With the user's roles in place of those. Fails if one is for a column that is not there.
    static Result<Meanings> of(const Survey& survey, const NamedValues& given);

    const Heading& operator[](std::size_t column) const { return meant_[column]; }
    std::size_t size() const { return meant_.size(); }

    /// What the heading says, whatever the column is taken for.
    const Heading& written(std::size_t column) const { return written_[column]; }

    Ground ground(std::size_t column) const { return grounds_[column]; }
    bool is_given(std::size_t column) const { return ground(column) == Ground::given; }

    /// Whether nobody has said what the column means.
    bool is_open(std::size_t column) const {
        return !is_given(column) && meant_[column].topic == Topic::unknown;
    }

    void set(std::size_t column, Role role, Ground ground);

    std::vector<std::size_t> all(Who who, Topic topic) const {
        return columns_of(meant_, who, topic);
    }
    std::optional<std::size_t> find(Who who, Topic topic) const {
        return column_of(meant_, who, topic);
    }

private:
    std::vector<Heading> written_;
    std::vector<Heading> meant_;
    std::vector<Ground> grounds_;
};

/// Whether the roles are a list by position, which leaves no column to a proposal.
inline bool is_by_position(const NamedValues& given) {
    return !given.empty() && given.front().first.empty();
}

/// The column that an option means by a heading, or by "#3" for the third.
std::optional<std::size_t> column_headed(const Cells& header, std::string_view name);

/// The same, with an error for `option` if there is none.
Result<std::size_t> column_headed(const Cells& header, std::string_view name,
                                  std::string_view option);

/// What an option can call the column: its heading, if that is plain and its own, or else "#3".
std::string name_for_column(const Cells& header, std::size_t column);

/// The headings in quotes, for a message.
std::string headings_in(const Cells& header);

} // namespace kfactor::detail
