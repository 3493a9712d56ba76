#include "runners.hpp"

#include "dispatch/forms.hpp"
#include "export_file.hpp"
#include "failure.hpp"
#include "output.hpp"
#include "posix.hpp"
#include "progress.hpp"
#include "report/lines.hpp"
#include "terminal.hpp"

#include <kfactor/io/files.hpp>
#include <kfactor/io/zip.hpp>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>
#include <thread>
#include <variant>

namespace kfactor::cli {
namespace {

std::string own_value(const Arguments& arguments, std::string_view name) {
    const auto found = arguments.own.find(name);
    return found == arguments.own.end() ? "" : found->second;
}

std::vector<std::filesystem::path> files_of(const Arguments& arguments) {
    if (arguments.files.empty()) {
        refuse_usage("The file is missing.", "Name one, or - for standard input.");
    }
    return {arguments.files.begin(), arguments.files.end()};
}

std::string only_file(const Arguments& arguments) {
    if (arguments.files.size() > 1) {
        refuse_usage("This command reads one file.",
                     "Name just one; history, ladder, fit and read take several.");
    }
    return files_of(arguments).front();
}

unsigned threads_of(const Arguments& arguments) {
    if (!arguments.own.contains("threads")) {
        return std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
    }
    const std::string text = own_value(arguments, "threads");
    unsigned threads = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), threads).ptr !=
            text.data() + text.size() ||
        threads < 1 || threads > 256) {
        refuse_usage("--threads: \"" + text + "\" is not a number of threads.",
                     "Give a whole number from 1 to 256.");
    }
    return threads;
}

void refuse_to_overwrite_input(const Arguments& arguments) {
    std::vector<std::string> inputs = arguments.files;
    inputs.push_back(own_value(arguments, "players"));
    for (const std::string& input : inputs) {
        std::error_code absent;
        if (std::filesystem::equivalent(input == "-" ? "/dev/stdin" : input,
                                        own_value(arguments, "export"), absent)) {
            refuse_usage("--export would overwrite " + input + ".", "Give it another name.");
        }
    }
}

RosterSource roster_source(const Arguments& arguments) {
    if (!arguments.own.contains("players")) {
        return {};
    }
    return io::roster_file(own_value(arguments, "players"), {own_value(arguments, "encoding")});
}

void print_report(const dispatch::Report& report, const std::string& format) {
    const dispatch::OutputForm& form =
        format.empty() ? dispatch::output_forms().front() : *dispatch::find_output_form(format);
    const dispatch::Output output = must(form.write(report, terminal_style()));
    if (const auto* parts = std::get_if<std::vector<PackagePart>>(&output)) {
        print_result(must(io::zipped(*parts)));
    } else {
        print_result(std::get<std::string>(output));
    }
}

/// The report of the job, with the files that the arguments name.
dispatch::Report report_of(const Command& command, const Arguments& arguments) {
    const Request request = must(read_request(command.name, arguments.values, today()));
    dispatch::Inputs inputs{.players = roster_source(arguments)};
    std::optional<Document> document;
    const bool from = arguments.own.contains("from");
    if (from || std::ranges::count(command.positionals, "file") > 0) {
        inputs.document = [&](std::string_view player) {
            const std::string file = from ? own_value(arguments, "from") : only_file(arguments);
            return &document.emplace(
                must(io::open_document(file, {.encoding = own_value(arguments, "encoding"),
                                              .player = std::string(player),
                                              .where = request.file.where})));
        };
    }
    std::vector<Document> documents;
    inputs.documents = [&](std::span<const std::string> players) {
        for (const std::filesystem::path& file : files_of(arguments)) {
            documents.push_back(
                must(io::open_document(file, {.encoding = own_value(arguments, "encoding"),
                                              .where = request.file.where,
                                              .players = {players.begin(), players.end()}})));
        }
        return std::span(documents);
    };
    inputs.pool = [&](Ladder& ladder) {
        ProgressBar bar;
        return io::feed_ladder(ladder, files_of(arguments),
                               {.encoding = own_value(arguments, "encoding"),
                                .threads = threads_of(arguments),
                                .progress = [&](io::Progress progress) { bar.show(progress); }});
    };
    std::optional<ExportFile> games;
    if (arguments.own.contains("export")) {
        refuse_to_overwrite_input(arguments);
        games.emplace(own_value(arguments, "export"));
        inputs.observer = [&](const LadderGame& game) { games->write(detail::export_lines(game)); };
    }
    dispatch::Report report = must(dispatch::find_job(command.name)->run(request, inputs));
    if (games) {
        games->commit();
    }
    return report;
}

} // namespace

void run_job(const Command& command, const Arguments& arguments) {
    if (own_value(arguments, "format") == "xlsx" && is_terminal(stdout)) {
        refuse_usage("A workbook is not for the terminal.", "Send it to a file: add > report.xlsx");
    }
    const dispatch::Report report = report_of(command, arguments);
    if (own_value(arguments, "export") != "-") { // which takes the report's place
        print_report(report, own_value(arguments, "format"));
    }
    print_warnings(dispatch::view_in(report).notes);
}

} // namespace kfactor::cli
