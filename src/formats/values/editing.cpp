#include "kfactor/formats/editing.hpp"

#include "formats/values/results.hpp"
#include "formats/values/typed_lists.hpp"

namespace kfactor {

using namespace detail;

std::vector<ResultChoice> result_choices() {
    const auto choice = [](Score score, Status status, std::string_view label) {
        return ResultChoice{spell({score, status}), label, status};
    };
    return {
        choice(Score::win, Status::played, "Win"),
        choice(Score::draw, Status::played, "Draw"),
        choice(Score::loss, Status::played, "Loss"),
        choice(Score::loss, Status::pending, "To play"),
        choice(Score::win, Status::forfeit, "Forfeit won"),
        choice(Score::loss, Status::forfeit, "Forfeit lost"),
        choice(Score::win, Status::bye, "Bye"),
        choice(Score::draw, Status::bye, "Half bye"),
        choice(Score::loss, Status::bye, "Absent"),
    };
}

std::vector<std::string> list_items(std::string_view text) {
    const auto items = split_list_with_gaps(text);
    return {items.begin(), items.end()};
}

std::vector<std::string> result_items(std::string_view text) {
    std::vector<std::string> items = list_items(text);
    for (std::string& item : items) {
        if (const auto result = read_own_result(item)) {
            item = spell(*result);
        }
    }
    return items;
}

} // namespace kfactor
