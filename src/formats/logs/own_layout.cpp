#include "formats/logs/own_layout.hpp"

#include "formats/logs/headings.hpp"
#include "model/text.hpp"

#include <algorithm>

namespace kfactor::detail::own_log {

std::optional<Layout> layout_of(const Cells& cells) {
    const Headings headings(cells);
    const auto own = [&](Topic topic) { return headings.find(Party::nobody, topic); };
    const auto opponents = headings.all(Party::opponent, Topic::name);
    Layout layout{
        .width = cells.size(),
        .opponent_rating = headings.find(Party::opponent, Topic::rating),
        .result = own(Topic::result) && !headings[*own(Topic::result)].is_loose()
                      ? own(Topic::result)
                      : own(Topic::score),
        .event = own(Topic::event),
        .period = own(Topic::period),
        .rating = own(Topic::rating),
        .k = own(Topic::k),
        .speed = own(Topic::speed),
        .colour = own(Topic::colour),
        .opponent = opponents.empty() ? Column() : opponents.front(),
        .opponent_rd = headings.find(Party::opponent, Topic::rd),
        .round = own(Topic::round),
        .player = own(Topic::name),
    };
    const std::vector<std::string> keys = heading_keys(cells);
    layout.event_id = find_column(keys, "eventid");
    layout.system = find_column(keys, "system ratingsystem");
    layout.last_day = find_column(keys, "lastday enddate");
    layout.birth_year = find_column(keys, "birthyear yearofbirth");
    layout.settings = find_column(keys, "settings");
    layout.opponent_title = headings.find(Party::opponent, Topic::title);
    layout.opponent_federation = find_column(keys, "opponentfederation opponentfed oppfed");
    layout.result = layout.result ? layout.result : own(Topic::result);
    // An event's own CSV export has the rating under "opponent", and the name apart.
    if (const auto name = find_column(keys, "opponentname"); name && opponents.size() > 1) {
        layout.opponent = name;
        layout.opponent_rating =
            layout.opponent_rating ? layout.opponent_rating : opponents.front();
    }
    // Without a column for the opponent, a bare "Name" is the opponent's.
    if (layout.player && !layout.opponent &&
        one_of(heading_key(cells[*layout.player]), {"name", "nom", "nombre", "nome", "naam"})) {
        layout.opponent = std::exchange(layout.player, std::nullopt);
    }
    return layout.opponent_rating && layout.result ? std::optional(layout) : std::nullopt;
}

std::optional<Layout> find_layout(const Document& document) {
    for (std::size_t index = 0; index < std::min(document.rows.size(), deepest_header); ++index) {
        if (auto layout = layout_of(cells_of(document.rows[index]))) {
            layout->row = index;
            return layout;
        }
    }
    return std::nullopt;
}

std::string_view under(const Cells& cells, Column column) {
    return unguarded(cell_at(cells, column.value_or(cells.size())));
}

} // namespace kfactor::detail::own_log
