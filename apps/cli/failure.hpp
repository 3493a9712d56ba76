#pragma once

#include <kfactor/model/error.hpp>

#include <stdexcept>
#include <utility>

namespace kfactor::cli {

/// The library's error as an exception, which main turns into a message and an exit status.
class Failure : public std::runtime_error {
public:
    explicit Failure(const Error& error)
        : std::runtime_error(to_string(error)), kind_(error.kind) {}

    int exit_status() const { return kind_ == Error::Kind::usage ? 2 : 1; }

private:
    Error::Kind kind_;
};

[[noreturn]] inline void refuse_usage(std::string message, std::string remedy) {
    throw Failure(
        {.kind = Error::Kind::usage, .message = std::move(message), .remedy = std::move(remedy)});
}

[[noreturn]] inline void refuse(std::string place, std::string message, std::string remedy) {
    throw Failure(
        {.place = std::move(place), .message = std::move(message), .remedy = std::move(remedy)});
}

template <class T>
T must(Result<T> result) {
    if (!result) {
        throw Failure(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

} // namespace kfactor::cli
