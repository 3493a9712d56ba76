#include "dispatch/replies.hpp"

#include "dispatch/inputs.hpp"
#include "formats/files/limits.hpp"
#include "kfactor/formats/editing.hpp"
#include "kfactor/report/csv.hpp"
#include "kfactor/report/documents.hpp"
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
Result<std::vector<std::string>> parts_of(const Message& message, std::string_view job) {
    const Message& names = member(message, "parts");
    if (names.is_null()) {
        return std::vector<std::string>{"report", "view", "csv"};
    }
    std::vector<std::string> parts;
    for (const Message& name : names) {
        const std::string part = name.is_string() ? name.get<std::string>() : "";
        if (!one_of(part, {"report", "view", "csv", "html", "markdown", "xlsx", "games", "list"})) {
            return malformed(
                "\"parts\" may only hold report, view, csv, html, markdown, xlsx, games and list.");
        }
        if (one_of(part, {"games", "list"}) && job != "ladder") {
            return malformed(R"(Only ladder has the parts "games" and "list".)");
        }
        if (std::ranges::find(parts, part) == parts.end()) {
            parts.push_back(part);
        }
    }
    return parts;
}

Result<std::string> document_part(std::string_view part, const View& view) {
    if (part != "xlsx") {
        return json_line(part == "html" ? to_html(view) : to_markdown(view));
    }
    KFACTOR_TRY(auto package, to_workbook(view));
    Json by_path;
    for (PackagePart& one : package) {
        by_path[one.path] = std::move(one.content);
    }
    return json_line(by_path);
}

/// As JSON.
Result<std::string> part_of(std::string_view part, const dispatch::Report& result) {
    if (part == "list") {
        return json_line(list_to_csv(*std::get_if<LadderReport>(&result)));
    }
    if (part == "report" || part == "csv") {
        return std::visit(
            [&](const auto& report) {
                return part == "csv" ? json_line(to_csv(report)) : to_json(report);
            },
            result);
    }
    // A page folds a history's games itself, and prints them all.
    const bool whole = part != "view" || std::holds_alternative<HistoryReport>(result);
    const View view = std::visit(
        [&](const auto& report) { return whole ? whole_view_of(report) : view_of(report); },
        result);
    return part == "view" ? to_json(view) : document_part(part, view);
}

Result<std::string> job_reply(const dispatch::Job& job, const Request& request,
                              const Message& message, Inputs inputs) {
    KFACTOR_TRY(const auto parts, parts_of(message, job.name));
    std::string games;
    if (std::ranges::find(parts, "games") != parts.end()) {

        inputs.observer = [&games, first = inputs.observer](const LadderGame& game) {
            if (first) {
                first(game);
            }
            games += export_lines(game);
        };
    }
    KFACTOR_TRY(const dispatch::Report result, job.run(request, inputs));
    std::string reply = "{";
    for (const std::string& part : parts) {
        KFACTOR_TRY(const std::string json,
                    part == "games" ? json_line(games) : part_of(part, result));
        reply.append(reply.size() == 1 ? "\"" : ",\"").append(part).append("\":").append(json);
    }
    return reply + '}';
}

Result<std::string> log_reply(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(const Document* document, document_of(inputs, request.listing.player()));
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
