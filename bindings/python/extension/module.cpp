// kfactor._core, which only the Python package calls. kfactor/_core.pyi describes it.

#include "dispatch/forms.hpp"
#include "report/display.hpp"
#include "run.hpp"

#include <kfactor/io/zip.hpp>

#include <pybind11/stl.h>

#include <memory>
#include <utility>

namespace kfactor::python {
namespace {

/// Its text is the door's reply.
struct Refusal : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw Refusal(dispatch::reply_for(result.error()));
    }
    return std::move(*result);
}

std::unique_ptr<Outcome> run_job(std::string_view command, std::string_view message,
                                 const Files& files, bool every_game) {
    const dispatch::Job* job = dispatch::find_job(command);
    if (job == nullptr) {
        throw py::value_error("There is no such command.");
    }
    Request request = must(dispatch::request_in(message));
    request.ladder.keep_lines = every_game;
    return std::make_unique<Outcome>(must(run(*job, request, files)));
}

/// The players are in `files`, or else in the text, if that is not empty.
Pool start_pool(std::string_view message, const Files& files, const std::string& text) {
    RosterSource players;
    if (!files.players.empty()) {
        players = roster_from(files.players.front(), {});
    } else if (!text.empty()) {
        players = io::roster_in("`players`", text, {.encoding = "utf-8"});
    }
    return must(Pool::start(must(dispatch::request_in(message)), std::move(players)));
}

std::unique_ptr<Outcome> list_pool(const Pool& pool, std::string_view message) {
    return std::make_unique<Outcome>(must(pool.list(must(dispatch::request_in(message)).listing)));
}

std::string written(const dispatch::OutputForm& form, const dispatch::Report& report) {
    const py::gil_scoped_release released;
    dispatch::Output output = must(form.write(report, {}));
    const auto* parts = std::get_if<std::vector<PackagePart>>(&output);
    return parts != nullptr ? must(io::zipped(*parts)) : std::get<std::string>(std::move(output));
}

py::bytes write(const Outcome& outcome, std::string_view name) {
    const dispatch::OutputForm* form = dispatch::find_output_form(name);
    if (form == nullptr) {
        throw py::value_error("There is no such form.");
    }
    return written(*form, outcome.report);
}

/// Only the start of each table, since a list may have a million players.
View glimpse_of(const Outcome& outcome, std::size_t most_rows) {
    View shown = dispatch::view_in(outcome.report);
    for (view::Section& section : shown.sections) {
        std::size_t left_out = 0;
        for (view::Part& part : section.parts) {
            if (auto* table = std::get_if<view::Table>(&part)) {
                left_out += table->rows - std::min(table->rows, most_rows);
                table->rows = std::min(table->rows, most_rows);
            }
        }
        if (left_out > 0) {
            section.parts.emplace_back(view::Line{"Rows not shown: " + std::to_string(left_out)});
        }
    }
    return shown;
}

py::dict main_table(const Outcome& outcome) {
    Table table;
    const auto add = [&](const lines::Fields& line) { table.add(line); };
    std::visit([&](const auto& report) { lines::each(report, add); }, outcome.report);
    return table.columns();
}

py::list warnings_of(const Outcome& outcome, const py::function& name_of) {
    py::list warnings;
    for (const Note& note : dispatch::view_in(outcome.report).notes) {
        if (note.warning) {
            warnings.append(
                text_from(spelled(note.text, note.mentions, [&](std::string_view option) {
                    return name_of(option).cast<std::string>();
                })));
        }
    }
    return warnings;
}

void define(py::module_& module) {
    module.attr("version") = KFACTOR_VERSION;
    py::register_exception<Refusal>(module, "Refusal");
    py::class_<Frame>(module, "Frame")
        .def(py::init<std::vector<std::string>, const std::vector<py::buffer>&, py::function>());
    py::class_<Files>(module, "Files")
        .def(py::init<std::vector<Input>, std::vector<Input>, std::string, unsigned>());
    py::class_<Outcome>(module, "Outcome")
        .def("write", write)
        .def("glimpse",
             [](const Outcome& outcome, bool as_html, std::size_t most_rows) {
                 const View shown = glimpse_of(outcome, most_rows);
                 return text_from(as_html ? to_html_fragment(shown) : to_text(shown));
             })
        .def("warnings", warnings_of)
        .def("table", main_table)
        .def("games", [](const Outcome& outcome) { return outcome.games.columns(); })
        .def_readonly("game_lines", &Outcome::game_lines);
    // These keep the interpreter's lock, so that threads may share a pool.
    py::class_<Pool>(module, "Pool")
        .def(py::init(&start_pool))
        .def("list", list_pool)
        .def("answer",
             [](Pool& pool, std::string_view message) { return dispatch::answer(message, pool); });
    module.def("run", run_job);
    module.def("answer", [](std::string_view message) { return dispatch::answer(message); });
}

} // namespace
} // namespace kfactor::python

PYBIND11_MODULE(_core, module) { // NOLINT: the macro's names are Python's
    kfactor::python::define(module);
}
