#include "dispatch/replies.hpp"

#include "dispatch/inputs.hpp"
#include "kfactor/formats/editing.hpp"
#include "kfactor/report/csv.hpp"
#include "kfactor/report/json.hpp"
#include "kfactor/report/own_log.hpp"
#include "model/failure.hpp"
#include "model/text.hpp"
#include "report/json_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

namespace kfactor::detail {
namespace {

using dispatch::Inputs;

/// The members of a job's reply that the message asks for.
struct Parts {
    bool report = false;
    bool view = false;
    bool csv = false;
    bool games = false;
    bool list = false;
};

Result<Parts> parts_of(const Message& message) {
    const Message& names = member(message, "parts");
    if (names.is_null()) {
        return Parts{.report = true, .view = true, .csv = true};
    }
    Parts parts;
    for (const Message& name : names) {
        if (name != "report" && name != "view" && name != "csv" && name != "games" &&
            name != "list") {
            return malformed("\"parts\" may only hold report, view, csv, games and list.");
        }
        parts.report |= name == "report";
        parts.view |= name == "view";
        parts.csv |= name == "csv";
        parts.games |= name == "games";
        parts.list |= name == "list";
    }
    return parts;
}

Result<std::string> job_reply(const dispatch::Job& job, const Request& request,
                              const Message& message, Inputs inputs) {
    KFACTOR_TRY(const Parts parts, parts_of(message));
    std::string games;
    if ((parts.games || parts.list) && job.name != "ladder") {
        return malformed("Only ladder has the parts \"games\" and \"list\".");
    }
    if (parts.games) {
        games = ladder_games_header();
        inputs.observer = [&games, first = inputs.observer](const LadderGame& game) {
            if (first) {
                first(game);
            }
            games += to_csv(game);
        };
    }
    KFACTOR_TRY(const dispatch::Report result, job.run(request, inputs));

    std::string reply = "{";
    const auto add = [&reply](std::string_view key, const std::string& json) {
        reply.append(reply.size() == 1 ? "\"" : ",\"").append(key).append("\":").append(json);
    };
    std::visit(
        [&](const auto& report) {
            if (parts.report) {
                add("report", to_json(report));
            }
            if (parts.view) {
                add("view", to_json(view_of(report)));
            }
            if (parts.csv) {
                add("csv", json_line(to_csv(report)));
            }
        },
        result);
    if (parts.games) {
        add("games", json_line(std::move(games)));
    }
    if (parts.list) {
        add("list", json_line(list_to_csv(std::get<LadderReport>(result))));
    }
    reply += '}';
    return reply;
}

Result<std::string> log_reply(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(const Document* document, document_of(inputs, request.player_name));
    KFACTOR_TRY(const auto log, to_own_log(request, *document));
    Json reply;
    reply["entries"] = json_array(log, [](const LogEntry& entry) {
        Json cells = Json::object();
        for (const auto& [column, cell] : entry) {
            cells[std::string(column)] = cell;
        }
        return cells;
    });
    return json_line(reply);
}

/// A bare column of names could be anything, so the table must say something of somebody.
bool is_players_table(const Document& document) {
    const auto roster = read_players_table(document.name, {document.rows});
    return roster && std::ranges::any_of(roster->players, [](const ListedPlayer& listed) {
               return listed.player.rating || listed.player.k || listed.player.birth_year ||
                      listed.player.games || !listed.id.empty() || !listed.aliases.empty();
           });
}

Result<std::string> commands_reply(const Inputs& inputs) {
    KFACTOR_TRY(const Document* document, document_of(inputs));
    auto commands = commands_for(*document);
    const bool lists_players = !commands && is_players_table(*document);
    Json reply;
    KFACTOR_TRY(reply["commands"],
                lists_players ? std::vector<std::string_view>() : std::move(commands));
    reply["players"] = lists_players;
    return json_line(reply);
}

std::string rounds_reply(const Message& lists) {
    Json reply;
    reply["opponents"] = list_items(text_member(lists, "opponents"));
    reply["results"] = result_items(text_member(lists, "results"));
    return json_line(reply);
}

std::string shape_reply(std::string_view start) {
    constexpr std::array kinds{"pgn", "markup", "delimited", "lines", "fide_list", "fide_list"};
    const Shape shape = sniff(start);
    std::string reply =
        json_line(json_object({{"kind", text_value(kinds[std::to_underlying(shape.kind)])},
                               {"separator", std::string(1, shape.separator)},
                               {"most_bytes", static_cast<double>(largest_document)},
                               {"most_rows", static_cast<double>(most_document_rows)},
                               {"most_cells", static_cast<double>(most_document_cells)}}));
    reply.pop_back();
    return reply + R"(,"too_large":)" + errors_reply({too_large("", shape.kind)}) + '}';
}

std::string or_errors(Result<std::string> reply) {
    return reply ? std::move(*reply) : errors_reply({reply.error()});
}

} // namespace

std::string reply_to(const Message& message, const Inputs& inputs) {
    const std::string_view command = text_member(message, "command");
    if (command == "catalogue") {
        return catalogue_reply();
    }
    if (command == "rounds") {
        return rounds_reply(member(message, "options"));
    }
    if (command == "sniff") {
        return shape_reply(text_member(message, "text"));
    }
    if (command == "commands") {
        return or_errors(commands_reply(inputs));
    }
    const dispatch::Job* job = dispatch::find_job(command == "log" ? "history" : command);
    if (job == nullptr) {
        return or_errors(malformed(fmt::format("{} is not a command.", quote(command))));
    }
    const auto request = request_of(job->name, message);
    if (!request) {
        return errors_reply(request.error());
    }
    return or_errors(command == "log" ? log_reply(*request, inputs)
                                      : job_reply(*job, *request, message, inputs));
}

} // namespace kfactor::detail
