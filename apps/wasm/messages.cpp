#include "messages.hpp"

#include "catalogue.hpp"
#include "files.hpp"

namespace kfactor::page {
namespace {

std::string game_reply(const Request& request) {
    const auto report = rate_game(request);
    Json curve = Json::array();
    for (const Stakes& stakes : report ? stakes_by_opponent(*report) : std::vector<Stakes>()) {
        curve.push_back({{"opponent", stakes.opponent},
                         {"win", stakes.win},
                         {"draw", stakes.draw},
                         {"loss", stakes.loss}});
    }
    return report_reply(report, {{"curve", curve}});
}

Result<LadderReport> rate_ladder(const Request& request, const Json& message,
                                 Ladder::Observer observer) {
    auto ladder = Ladder::start(request, roster_source(message), std::move(observer));
    if (!ladder) {
        return std::unexpected(ladder.error());
    }
    if (const auto added = ladder->add_document(open_document()); !added) {
        return std::unexpected(added.error());
    }
    return std::move(*ladder).finish();
}

std::string ladder_games_reply(const Request& request, const Json& message) {
    std::string csv = ladder_games_header();
    const auto report =
        rate_ladder(request, message, [&](const LadderGame& game) { csv += to_csv(game); });
    return report ? dumped({{"csv", csv}}) : errors_reply({report.error()});
}

/// The command whose options a message takes.
std::string_view options_from(std::string_view command) {
    if (command == "ladder_games") {
        return "ladder";
    }
    return command == "log" ? "history" : command;
}

std::string log_reply(const Request& request) {
    const auto log = to_own_log(request, open_document());
    if (!log) {
        return errors_reply({log.error()});
    }
    Json entries = Json::array();
    for (const LogEntry& entry : *log) {
        Json& cells = entries.emplace_back(Json::object());
        for (const auto& [column, cell] : entry) {
            cells[std::string(column)] = cell;
        }
    }
    return dumped({{"entries", entries}});
}

} // namespace

std::string answer(std::string_view text) {
    const Json message = Json::parse(text, nullptr, false);
    const std::string command = text_of(member(message, "command"));
    if (command == "catalogue") {
        return dumped(catalogue());
    }
    if (command == "rounds") {
        const Json& lists = member(message, "options");
        return dumped({{"opponents", list_items(text_of(member(lists, "opponents")))},
                       {"results", result_items(text_of(member(lists, "results")))}});
    }

    if (auto reply = answer_file_message(command, message)) {
        return std::move(*reply);
    }

    const auto request = request_of(options_from(command), message);
    if (!request) {
        return errors_reply(request.error());
    }
    if (command == "game") {
        return game_reply(*request);
    }
    if (command == "event") {
        return report_reply(member(message, "file") == true ? rate_event(*request, open_document())
                                                            : rate_event(*request));
    }
    if (command == "history") {
        return report_reply(rate_history(*request, open_document()));
    }
    if (command == "tournament") {
        return report_reply(rate_tournament(*request, open_document(), roster_source(message)));
    }
    if (command == "ladder") {
        return report_reply(rate_ladder(*request, message, {}));
    }
    if (command == "ladder_games") {
        return ladder_games_reply(*request, message);
    }
    if (command == "log") {
        return log_reply(*request);
    }
    if (command == "k") {
        return report_reply(find_k(*request));
    }
    return errors_reply({{.kind = Error::Kind::usage, .message = "The command is unknown."}});
}

} // namespace kfactor::page
