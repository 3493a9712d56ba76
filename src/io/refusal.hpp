#pragma once

#include "model/failure.hpp"

#include <exception>
#include <new>
#include <string>
#include <type_traits>
#include <utility>

// Errors travel as exceptions inside kfactor::io and the command line, and leave the first as a
// Result. Every one ends the work, so a build without exceptions can end the program instead.
namespace kfactor::io::detail {

using namespace kfactor::detail;

struct Refusal : std::exception {
    explicit Refusal(Error cause) : error(std::move(cause)) {}
    Error error;
};

/// Throws a Refusal, or reports the error and exits.
[[noreturn]] void refuse(Error error);

[[noreturn]] inline void refuse(std::string place, std::string message, std::string remedy) {
    refuse(error_at(std::move(place), std::move(message), std::move(remedy)));
}

template <class T>
T must(Result<T> result) {
    if (!result) {
        refuse(std::move(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// What `work` returns, or whatever it throws as an error.
template <class T, class Work>
Result<T> caught(Work work) {
#ifndef __cpp_exceptions
    return work();
#else
    try {
        return work();
    } catch (Refusal& refusal) {
        return std::unexpected(std::move(refusal.error));
    } catch (const std::bad_alloc&) {
        return std::unexpected(Error{.message = "There is not enough memory for this input."});
    } catch (const std::exception& exception) {
        return std::unexpected(Error{.message = exception.what()});
    } catch (...) {
        return std::unexpected(Error{.message = "The reading was stopped by an exception."});
    }
#endif
}

} // namespace kfactor::io::detail
