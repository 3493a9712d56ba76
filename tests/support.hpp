#pragma once

#include <kfactor/kfactor.hpp>

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>

namespace kfactor::test {

using testing::HasSubstr;
using testing::Not;

inline constexpr Date today{2026, 6, 15};

template <class T>
T value_of(Result<T> result) {
    if (!result) {
        throw std::runtime_error(to_string(result.error()));
    }
    return std::move(*result);
}

template <class T>
std::string error_of(const Result<T>& result) {
    return result ? "no error" : to_string(result.error());
}

inline Request request(std::string_view command, const OptionValues& values) {
    return value_of(read_request(command, values, today));
}

inline EventReport event(const std::string& rating, const std::string& opponents,
                         const std::string& results, OptionValues more = {}) {
    more.insert({{"rating", rating}, {"opponents", opponents}, {"results", results}});
    return value_of(rate_event(request("event", more)));
}

inline std::string repeated(const std::string& item, int times) {
    std::string list;
    for (int count = 0; count < times; ++count) {
        list += item + " ";
    }
    return list;
}

inline std::string text_of(const Notes& notes) {
    std::string text;
    for (const Note& note : notes) {
        text += (note.warning ? "warning: " : "") + note.text + '\n';
    }
    return text;
}

} // namespace kfactor::test
