#include "messages.hpp"

#include "catalogue.hpp"
#include "message.hpp"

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

    const auto request = request_of(message);
    if (!request) {
        return errors_reply(request.error());
    }
    if (command == "game") {
        return game_reply(*request);
    }
    if (command == "event") {
        return report_reply(rate_event(*request));
    }
    if (command == "k") {
        return report_reply(find_k(*request));
    }
    return errors_reply({{.kind = Error::Kind::usage, .message = "The command is unknown."}});
}

} // namespace kfactor::page
