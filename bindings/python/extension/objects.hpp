#pragma once

// Python's stable interface, so that one build serves every release from 3.10 on. pybind11 does
// not keep to it, and nanobind only from 3.12.
#define Py_LIMITED_API 0x030A0000 // NOLINT: Python's name
#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include <exception>
#include <memory>
#include <string_view>
#include <vector>

namespace kfactor::python {

/// Python's own error is set, and says what went wrong.
struct Raised : std::exception {};

struct GiveUp {
    void operator()(PyObject* object) const { Py_DecRef(object); }
};

using Object = std::unique_ptr<PyObject, GiveUp>;

/// Takes the new reference that a call into Python returned.
inline Object owned(PyObject* result) {
    if (result == nullptr) {
        throw Raised();
    }
    return Object(result);
}

/// Reads a tuple as PyArg_ParseTuple does.
template <class... Target>
void unpack(PyObject* tuple, const char* format, Target*... targets) {
    if (PyArg_ParseTuple(tuple, format, targets...) == 0) {
        throw Raised();
    }
}

inline Py_ssize_t size_of(PyObject* list) {
    const Py_ssize_t size = PyList_Size(list);
    if (size < 0) {
        throw Raised();
    }
    return size;
}

/// They last as long as the list has them.
inline std::vector<PyObject*> items_of(PyObject* list) {
    const Py_ssize_t size = size_of(list);
    std::vector<PyObject*> items(size);
    for (Py_ssize_t index = 0; index < size; ++index) {
        items[index] = PyList_GetItem(list, index);
    }
    return items;
}

inline void append(const Object& list, const Object& item) {
    if (PyList_Append(list.get(), item.get()) != 0) {
        throw Raised();
    }
}

/// Of bytes, or of a string as UTF-8. It lasts as long as the object.
inline std::string_view content_of(PyObject* object) {
    const char* start = nullptr;
    Py_ssize_t size = 0;
    if (PyArg_Parse(object, "s#", &start, &size) == 0) {
        throw Raised();
    }
    return {start, static_cast<std::size_t>(size)};
}

template <class Items>
Object bytes_of(const Items& items) {
    return owned(
        PyBytes_FromStringAndSize(reinterpret_cast<const char*>(items.data()),
                                  static_cast<Py_ssize_t>(items.size() * sizeof items[0])));
}

/// A damaged file's names may not be UTF-8.
inline Object text_from(std::string_view bytes) {
    return owned(
        PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), "replace"));
}

/// Lets other threads run Python for as long as it lasts.
class WithoutGil {
public:
    WithoutGil() = default;
    WithoutGil(const WithoutGil&) = delete;
    WithoutGil& operator=(const WithoutGil&) = delete;
    ~WithoutGil() { PyEval_RestoreThread(state_); }

private:
    PyThreadState* state_ = PyEval_SaveThread();
};

} // namespace kfactor::python
