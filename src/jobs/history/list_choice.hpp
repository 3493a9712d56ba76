#pragma once

#include "jobs/history/lists.hpp"

namespace kfactor::detail {

/// Everybody's lists, and which of them a request means.
class ListChoice {
public:
    /// `file` is for messages, and empty if there are several.
    ListChoice(Subjects found, const Request& request, std::string_view file);
    ListChoice(const ListChoice&) = delete;
    ListChoice& operator=(const ListChoice&) = delete;

    /// Fills in `asked`, or fails if the request fits no list.
    Result<void> settle();

    /// The request's facts are those of the first list that it means. Only K and age hold beyond
    /// that one, and the table of players fills in the rest.
    Request request_for(const RatingList& list) const;

    Subjects subjects;
    std::vector<RatingList> lists;
    std::vector<const RatingList*> asked; ///< The likeliest first.
    Notes notes;

private:
    Result<void> report_on_subjects();

    const Request& request_;
    std::string_view file_;
};

inline std::string_view sole_name(std::span<const Document> documents) {
    return documents.size() == 1 ? documents[0].name : std::string_view();
}

} // namespace kfactor::detail
