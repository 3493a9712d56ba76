#include "runners.hpp"

#include "dispatch/forms.hpp"
#include "model/text.hpp"
#include "output.hpp"
#include "progress.hpp"
#include "report/display.hpp"
#include "report/lines.hpp"
#include "system.hpp"
#include "terminal.hpp"

#include <kfactor/io/files.hpp>
#include <kfactor/io/zip.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <optional>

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
    std::vector<std::filesystem::path> files;
    for (const std::string& argument : arguments.files) {
        const std::vector<std::string> named = files_named(argument);
        files.insert(files.end(), named.begin(), named.end());
    }
    return files;
}

std::string only_file(const Arguments& arguments) {
    if (files_of(arguments).size() > 1) {
        refuse_usage("This command reads one file.",
                     "Name just one; history, ladder, fit and read take several.");
    }
    return files_of(arguments).front();
}

unsigned threads_of(const Arguments& arguments) {
    if (!arguments.own.contains("threads")) {
        return std::clamp(processor_count(), 1U, 8U);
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

void refuse_to_overwrite(const Arguments& arguments, const std::string& option) {
    if (!arguments.own.contains(option)) {
        return;
    }
    const std::string target = own_value(arguments, option);
    std::vector<std::string> inputs = arguments.files;
    inputs.insert(inputs.end(), {own_value(arguments, "players"), own_value(arguments, "from")});
    for (const std::string& argument : inputs) {
        for (const std::string& input : files_named(argument)) {
            if (is_same_file(input, target)) {
                refuse_usage(fmt::format("--{} would overwrite {}.", option, input),
                             "Give it another name.");
            }
        }
    }
}

RosterSource roster_source(const Arguments& arguments) {
    if (!arguments.own.contains("players")) {
        return {};
    }
    return io::roster_file(own_value(arguments, "players"), {own_value(arguments, "encoding")});
}

/// The one that is named, or else the one that the output's name ends in.
const dispatch::OutputForm& form_of(const Arguments& arguments) {
    const std::string file = detail::lower(own_value(arguments, "output"));
    std::string ending = file.contains('.') ? file.substr(file.rfind('.') + 1) : "";
    if (ending == "md" || ending == "htm") {
        ending = ending == "md" ? "markdown" : "html";
    }
    for (const std::string& name : {own_value(arguments, "format"), ending}) {
        if (const dispatch::OutputForm* form = dispatch::find_output_form(name)) {
            return *form;
        }
    }
    if (detail::one_of(ending, {"xls", "ods", "pdf", "doc", "docx", "odt", "tsv", "xml"})) {
        refuse_usage("--output: kfactor writes no ." + ending + " files.",
                     "End the name in .txt, .html, .xlsx, .csv, .json or .md.");
    }
    return dispatch::output_forms().front();
}

void write_report(const dispatch::Report& report, const dispatch::OutputForm& form,
                  const std::string& path) {
    TextStyle style = terminal_style();
    style.bold = style.bold && path == "-";
    const std::string bytes = must(dispatch::file_of(report, form, style, io::zipped));
    Destination destination(path);
    destination.write(bytes);
    destination.commit();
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
    std::optional<Destination> games;
    if (arguments.own.contains("export")) {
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
    const std::string path =
        arguments.own.contains("output") ? own_value(arguments, "output") : "-";
    const std::string games = own_value(arguments, "export");
    const dispatch::OutputForm& form = form_of(arguments);
    if (form.name == "xlsx" && path == "-" && is_terminal(Stream::output)) {
        refuse_usage("A workbook is not for the terminal.", "Add --output report.xlsx");
    }
    refuse_to_overwrite(arguments, "export");
    refuse_to_overwrite(arguments, "output");
    const auto spare_the_export = [&] {
        if (path != "-" && games != "-" && is_same_file(games, path)) {
            refuse_usage("--output would overwrite the export.", "Give it another name.");
        }
    };
    spare_the_export();
    const dispatch::Report report = report_of(command, arguments);
    spare_the_export();                // which may be new
    if (path != "-" || games != "-") { // on standard output, the games take the report's place
        write_report(report, form, path);
    }
    print_warnings(dispatch::view_in(report).notes);
}

void run_web(const Command& /*command*/, const Arguments& /*arguments*/) {
    const std::string page = page_path();
    if (page.empty()) {
        refuse("", "The page is not built.",
               "Run scripts/web in the project's folder, then try again.");
    }
    print_result(printable(page) + '\n');
    if (!open_in_browser(page)) {
        refuse("", "No browser could be started.", "Open the file above in one yourself.");
    }
}

} // namespace kfactor::cli
