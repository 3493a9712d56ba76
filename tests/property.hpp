#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

namespace kfactor::test {

/// Checks a RapidCheck property on cases drawn from a fixed seed.
template <class Property>
testing::AssertionResult holds(const Property& property, int cases = 200) {
    rc::detail::TestParams parameters;
    parameters.seed = 20'260'101;
    parameters.maxSuccess = cases;
    const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
    if (result.template is<rc::detail::SuccessResult>()) {
        return testing::AssertionSuccess();
    }
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    return testing::AssertionFailure() << message.str();
}

/// A number from `lowest` to `highest`, spread over the whole range from the first case on.
inline int between(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

} // namespace kfactor::test
