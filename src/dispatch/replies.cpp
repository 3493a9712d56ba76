#include "dispatch/replies.hpp"

#include "dispatch/forms.hpp"
#include "formats/files/json_tree.hpp"
#include "formats/files/limits.hpp"
#include "formats/readers.hpp"
#include "formats/tables/single_rows.hpp"
#include "formats/tables/table.hpp"
#include "formats/values/results.hpp"
#include "formats/values/typed_lists.hpp"
#include "jobs/history/keeping.hpp"
#include "model/failure.hpp"
#include "model/names.hpp"
#include "model/near_misses.hpp"
#include "model/text.hpp"
#include "report/json/parts.hpp"
#include "report/lines.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

namespace kfactor::detail {
namespace {

using dispatch::Inputs;

void write_output(JsonWriter& json, const dispatch::Output& output) {
    if (const auto* text = std::get_if<std::string>(&output)) {
        json.text(*text);
        return;
    }
    json.begin_object();
    for (const PackagePart& part : *std::get_if<std::vector<PackagePart>>(&output)) {
        json.key(part.path).text(part.content);
    }
    json.end_object();
}

/// What it takes to show a long history at once.
void write_brief(JsonWriter& json, const dispatch::Report& report) {
    constexpr std::size_t most_rows = 1000;
    auto brief = dispatch::whole_view_in(report);
    bool is_cut = false;
    for (view::Section& section : brief.sections) {
        for (view::Part& part : section.parts) {
            if (auto* table = std::get_if<view::Table>(&part);
                table != nullptr && section.key == "games" && table->rows > most_rows) {
                table->rows = most_rows;
                is_cut = true;
            }
        }
    }
    json.begin_object();
    json.key("system").text(std::get_if<HistoryReport>(&report)->system->about().name);
    json.key("is_cut").flag(is_cut);
    write_view(json.key("view"), brief);
    json.end_object();
}

Result<void> write_part(JsonWriter& json, std::string_view part, const dispatch::Report& report) {
    if (part == "report") {
        std::visit([&](const auto& one) { write_report(json, one); }, report);
    } else if (part == "view") {
        // A page folds a history's games itself, and prints them all.
        const bool whole = std::holds_alternative<HistoryReport>(report);
        write_view(json, whole ? dispatch::whole_view_in(report) : dispatch::view_in(report));
    } else if (part == "brief") {
        write_brief(json, report);
    } else if (part == "list") {
        json.text(list_to_csv(*std::get_if<LadderReport>(&report)));
    } else {
        KFACTOR_TRY(const auto output, dispatch::find_output_form(part)->write(report, {}));
        write_output(json, output);
    }
    return {};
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
    return parts_reply(parts, result, games);
}

Result<std::string> log_reply(const Request& request, const Inputs& inputs) {
    KFACTOR_TRY(const auto documents, documents_of(inputs, request.listing.players));
    KFACTOR_TRY(const OwnLog log, to_own_log(request, documents, inputs.players));
    JsonWriter json;
    json.begin_object(JsonWriter::Layout::one_line);
    json.key("entries").array(log.entries, [](JsonWriter& out, const own_log::Entry& entry) {
        out.begin_object();
        for (std::size_t column = 0; column < entry.size(); ++column) {
            out.key(own_log::exported_columns[column]).text(entry[column]);
        }
        out.end_object();
    });
    write_notes(json.key("notes"), log.notes);
    json.end_object();
    return std::move(json).done();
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
    const bool lists_players = format_of(*document) == nullptr && is_players_table(*document);
    KFACTOR_TRY(const auto names,
                lists_players ? std::vector<std::string_view>() : std::move(commands));
    return reply_text({{"commands", names}, {"players", lists_players}});
}

/// Files with the same headings share a reading. A table without a header has none, and any other
/// file has null.
Result<std::string> headings_reply(const Inputs& inputs) {
    KFACTOR_TRY(const Document* document, document_of(inputs));
    const Format* format = format_of(*document, {});
    if (format == nullptr || !format->has_reading) {
        return reply_text({{"headings", nullptr}});
    }
    KFACTOR_TRY(const Table table, Table::of(document->rows, {}));
    return reply_text({{"headings", table.header.cells}});
}

/// For an editor that shows typed lists as rows. Nothing fails: the job says what is wrong.
std::string rounds_reply(const Message& lists) {
    std::vector<std::string> results;
    for (const std::string_view item : split_list_with_gaps(text_member(lists, "results"))) {
        const auto result = read_own_result(item);
        results.push_back(result ? spell(*result) : std::string(item));
    }
    return reply_text({{"opponents", split_list_with_gaps(text_member(lists, "opponents"))},
                       {"results", results}});
}

/// For a club that is given a new name.
std::string alike_reply(const Message& options) {
    const std::string_view name = trim(text_member(options, "name"));
    std::vector<std::string> names;
    Message same;
    for (const Message& known : member(options, "names")) {
        if (known.is_string()) {
            names.push_back(known.get<std::string>());
            same = name_key(names.back()) == name_key(name) ? known : same;
        }
    }
    return reply_text({{"same", same},
                       {"alike", same.is_null() ? names_like(name, names) : Names()},
                       {"is_name", check_name(name).has_value()}});
}

std::string shape_reply(std::string_view start) {
    constexpr std::array kinds{"pgn", "markup", "delimited", "lines", "fide_list", "fide_list"};
    const Shape shape = sniff(start);
    const Error past_limit =
        looks_like_json(start) ? json_too_large("") : too_large("", shape.kind);
    return reply_text({{"kind", kinds[std::to_underlying(shape.kind)]},
                       {"separator", std::string(1, shape.separator)},
                       {"most_bytes", largest_document},
                       {"most_rows", most_document_rows},
                       {"most_cells", most_document_cells},
                       {"too_large", errors_json({past_limit})}});
}

std::string or_errors(Result<std::string> reply) {
    return reply ? std::move(*reply) : errors_reply({reply.error()});
}

} // namespace

Result<std::vector<std::string>> parts_of(const Message& message, std::string_view job) {
    const Message& names = member(message, "parts");
    if (names.is_null()) {
        return std::vector<std::string>{"report", "view", "csv"};
    }
    std::vector<std::string> known{"report", "view"};
    for (const dispatch::OutputForm& form : dispatch::output_forms()) {
        if (form.is_part) {
            known.emplace_back(form.name);
        }
    }
    known.insert(known.end(), {"games", "list", "brief"});
    std::vector<std::string> parts;
    for (const Message& name : names) {
        const std::string part = name.is_string() ? name.get<std::string>() : "";
        if (std::ranges::find(known, part) == known.end()) {
            return malformed(fmt::format("\"parts\" may only hold {}.", listed(known, "and")));
        }
        if (one_of(part, {"games", "list"}) && job != "ladder") {
            return malformed(R"(Only ladder has the parts "games" and "list".)");
        }
        if (part == "brief" && job != "history") {
            return malformed(R"(Only history has the part "brief".)");
        }
        if (std::ranges::find(parts, part) == parts.end()) {
            parts.push_back(part);
        }
    }
    return parts;
}

Result<std::string> parts_reply(std::span<const std::string> parts, const dispatch::Report& report,
                                std::string_view games) {
    JsonWriter json;
    json.begin_object(JsonWriter::Layout::one_line);
    for (const std::string& part : parts) {
        if (part == "games") {
            json.key(part).text(games);
        } else {
            KFACTOR_CHECK(write_part(json.key(part), part, report));
        }
    }
    json.end_object();
    return std::move(json).done();
}

std::string reply_text(const Message& reply) {
    return reply.dump(-1, ' ', false, Message::error_handler_t::replace);
}

std::string reply_to(const Message& message, const Inputs& inputs) {
    const std::string_view command = text_member(message, "command");
    if (command == "catalogue") {
        return catalogue_reply();
    }
    if (command == "types") {
        return types_reply();
    }
    if (command == "rounds") {
        return rounds_reply(member(message, "options"));
    }
    if (command == "alike") {
        return alike_reply(member(message, "options"));
    }
    if (command == "sniff") {
        return shape_reply(text_member(message, "text"));
    }
    if (command == "commands") {
        return or_errors(commands_reply(inputs));
    }
    if (command == "headings") {
        return or_errors(headings_reply(inputs));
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
