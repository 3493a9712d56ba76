// kfactor._core, which only the Python package calls. kfactor/_core.pyi describes it.

#include "dispatch/forms.hpp"
#include "io/refusal.hpp"
#include "objects.hpp"
#include "report/display.hpp"
#include "run.hpp"

#include <kfactor/io/zip.hpp>

#include <array>
#include <memory>
#include <new>
#include <typeinfo>
#include <utility>

namespace kfactor::python {
namespace {

using io::detail::must;

PyObject* refusal_type = nullptr;

/// Gives the value to Python, as a capsule.
template <class Value>
Object handle_of(Value value) {
    auto kept = std::make_unique<Value>(std::move(value));
    Object handle = owned(PyCapsule_New(kept.get(), typeid(Value).name(), [](PyObject* capsule) {
        delete static_cast<Value*>(PyCapsule_GetPointer(capsule, typeid(Value).name()));
    }));
    std::ignore = kept.release();
    return handle;
}

template <class Value>
Value& value_in(PyObject* handle) {
    void* value = PyCapsule_GetPointer(handle, typeid(Value).name());
    if (value == nullptr) {
        throw Raised();
    }
    return *static_cast<Value*>(value);
}

std::vector<Input> inputs_in(PyObject* list) {
    std::vector<Input> inputs;
    for (PyObject* item : items_of(list)) {
        inputs.push_back(PyTuple_Check(item) ? Input(Frame(item))
                                             : Input(std::string(content_of(item))));
    }
    return inputs;
}

Object run_job(PyObject* arguments) {
    const char* command = nullptr;
    const char* message = nullptr;
    PyObject* games = nullptr;
    PyObject* players = nullptr;
    const char* encoding = nullptr;
    unsigned threads = 1;
    int every_game = 0;
    unpack(arguments, "ssOOsIp", &command, &message, &games, &players, &encoding, &threads,
           &every_game);
    const dispatch::Job* job = dispatch::find_job(command);
    if (job == nullptr) {
        throw std::invalid_argument("There is no such command.");
    }
    Request request = must(dispatch::request_in(message));
    request.ladder.keep_lines = every_game != 0;
    const Files files{inputs_in(games), inputs_in(players), encoding, threads};
    return handle_of(must(run(*job, request, files)));
}

Object written(const dispatch::OutputForm& form, const dispatch::Report& report) {
    return bytes_of([&] {
        const WithoutGil released;
        return must(dispatch::file_of(report, form, {}, io::zipped));
    }());
}

/// Only the start of each table, since a list may have a million players.
View glimpse_of(const Outcome& outcome) {
    constexpr std::size_t most_rows = 60;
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

Object part_of(PyObject* arguments) {
    PyObject* handle = nullptr;
    const char* wanted = nullptr;
    unpack(arguments, "Os", &handle, &wanted);
    const Outcome& outcome = value_in<Outcome>(handle);
    const std::string_view name = wanted;
    if (const dispatch::OutputForm* form = dispatch::find_output_form(name)) {
        return written(*form, outcome.report);
    }
    if (name == "glimpse" || name == "html_glimpse") {
        const View shown = glimpse_of(outcome);
        return bytes_of(name == "glimpse" ? to_text(shown) : to_html_fragment(shown));
    }
    if (name == "games" || name == "game_lines") {
        return name == "games" ? outcome.games.columns() : bytes_of(outcome.game_lines);
    }
    Table table;
    const auto add = [&](const lines::Fields& line) { table.add(line); };
    std::visit([&](const auto& report) { lines::each(report, add); }, outcome.report);
    return table.columns();
}

Object warnings_of(PyObject* arguments) {
    PyObject* handle = nullptr;
    PyObject* name_of = nullptr;
    unpack(arguments, "OO", &handle, &name_of);
    const auto spell = [&](std::string_view option) {
        const Object name =
            owned(PyObject_CallFunctionObjArgs(name_of, text_from(option).get(), nullptr));
        return std::string(content_of(name.get()));
    };
    Object warnings = owned(PyList_New(0));
    for (const Note& note : dispatch::view_in(value_in<Outcome>(handle).report).notes) {
        if (note.warning) {
            append(warnings, text_from(spelled(note.text, note.mentions, spell)));
        }
    }
    return warnings;
}

// A pool's calls keep the GIL, so that threads may share it.

Object start_pool(PyObject* arguments) {
    const char* message = nullptr;
    PyObject* tables = nullptr;
    PyObject* text = nullptr;
    unpack(arguments, "sOO", &message, &tables, &text);
    const std::vector<Input> inputs = inputs_in(tables);
    RosterSource players;
    if (!inputs.empty()) {
        players = roster_from(inputs.front(), {});
    } else if (!content_of(text).empty()) {
        players = io::roster_in("`players`", std::string(content_of(text)), {.encoding = "utf-8"});
    }
    return handle_of(must(Pool::start(must(dispatch::request_in(message)), std::move(players))));
}

Object list_pool(PyObject* arguments) {
    PyObject* pool = nullptr;
    const char* message = nullptr;
    unpack(arguments, "Os", &pool, &message);
    const Listing listing = must(dispatch::request_in(message)).listing;
    return handle_of(Outcome{must(value_in<Pool>(pool).list(listing))});
}

Object answer(PyObject* arguments) {
    const char* message = nullptr;
    PyObject* pool = nullptr;
    unpack(arguments, "s|O", &message, &pool);
    return text_from(pool == nullptr ? dispatch::answer(message)
                                     : dispatch::answer(message, value_in<Pool>(pool)));
}

/// No C++ exception may pass into Python.
template <Object (*Function)(PyObject*)>
PyObject* guarded(PyObject* /*module*/, PyObject* arguments) {
    try {
        return Function(arguments).release();
    } catch (const Raised&) {
        return nullptr;
    } catch (const io::detail::Refusal& refusal) {
        PyErr_SetString(refusal_type, dispatch::reply_for(refusal.error).c_str());
    } catch (const std::bad_alloc&) {
        PyErr_NoMemory();
    } catch (const std::exception& fault) {
        PyErr_SetString(PyExc_RuntimeError, fault.what());
    }
    return nullptr;
}

std::array<PyMethodDef, 7> functions{{
    {"run", guarded<run_job>, METH_VARARGS},
    {"part", guarded<part_of>, METH_VARARGS},
    {"warnings", guarded<warnings_of>, METH_VARARGS},
    {"start_pool", guarded<start_pool>, METH_VARARGS},
    {"list_pool", guarded<list_pool>, METH_VARARGS},
    {"answer", guarded<answer>, METH_VARARGS},
}};

PyModuleDef definition{PyModuleDef_HEAD_INIT, "_core", nullptr, -1, functions.data()};

} // namespace
} // namespace kfactor::python

PyMODINIT_FUNC PyInit__core() { // NOLINT: Python's name
    using namespace kfactor::python;
    Object module(PyModule_Create(&definition));
    refusal_type = PyErr_NewException("kfactor._core.Refusal", nullptr, nullptr);
    const bool is_whole = module &&
                          PyModule_AddObjectRef(module.get(), "Refusal", refusal_type) == 0 &&
                          PyModule_AddStringConstant(module.get(), "version", KFACTOR_VERSION) == 0;
    return is_whole ? module.release() : nullptr;
}
