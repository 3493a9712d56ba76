#include "formats/readers.hpp"
#include "pool/game_lists.hpp"

namespace kfactor {

using namespace detail;

Result<std::vector<std::string_view>> commands_for(const Document& document) {
    using Commands = std::vector<std::string_view>;
    const Format* format = format_of(document, {});
    if (format == nullptr) {
        return std::unexpected(unknown_kind(document.name, document.rows));
    }
    if (format->read_tournament != nullptr) {
        return Commands{"tournament", "ladder"};
    }
    if (format->read_record != nullptr) {
        const auto record = format->read_record(document, {});
        const bool one_event = format->pasteable && (!record || record->games.empty() ||
                                                     record->games.back().event.number ==
                                                         record->games.front().event.number);
        return one_event ? Commands{"event", "history"} : Commands{"history"};
    }
    if (format_of(document) == nullptr && is_own_log(document, {})) {
        return Commands{"history"};
    }
    if (document.pgn ? is_one_players(*document.pgn) : is_own_log(document, {})) {
        return Commands{"history", "tournament", "ladder"};
    }
    return document.pgn && is_one_event(*document.pgn)
               ? Commands{"tournament", "ladder", "history"}
               : Commands{"ladder", "tournament", "history"};
}

} // namespace kfactor
