#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <type_traits>

namespace compat {

/// Not a constant, so that braces refuse to narrow it.
template <class T>
T blank() {
    return T{};
}

/// Is shown an object's members in turn, and fails if one has moved or another stands before it.
class Layout {
public:
    Layout(const void* object, std::size_t base_size)
        : next_(static_cast<const char*>(object) + base_size) {}

    template <class Released, class Member>
    void expect_next(const Member& member, const char* name) {
        static_assert(std::is_same_v<Member, Released>);
        const auto* start = reinterpret_cast<const char*>(&member);
        // The first member may lie in the padding at the end of a base.
        EXPECT_TRUE((first_ || start >= next_) && start < next_ + alignof(Member))
            << name << " has moved; a new member belongs at the end";
        next_ = start + sizeof(Released); // NOLINT(bugprone-sizeof-expression): pointers too
        first_ = false;
    }

private:
    const char* next_;
    bool first_ = true;
};

} // namespace compat

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types

// Applies a macro to each of up to 64 bracketed argument lists.
#define COMPAT_EACH(macro, ...) COMPAT_SCAN_64(COMPAT_STEP(macro, __VA_ARGS__))
#define COMPAT_STEP(macro, first, ...)                                                             \
    macro first __VA_OPT__(COMPAT_AGAIN COMPAT_BRACKETS(macro, __VA_ARGS__))
#define COMPAT_AGAIN() COMPAT_STEP
#define COMPAT_BRACKETS ()
#define COMPAT_SCAN_64(...) COMPAT_SCAN_16(COMPAT_SCAN_16(COMPAT_SCAN_16(__VA_ARGS__)))
#define COMPAT_SCAN_16(...) COMPAT_SCAN_4(COMPAT_SCAN_4(COMPAT_SCAN_4(COMPAT_SCAN_4(__VA_ARGS__))))
#define COMPAT_SCAN_4(...) COMPAT_SCAN(COMPAT_SCAN(COMPAT_SCAN(COMPAT_SCAN(__VA_ARGS__))))
#define COMPAT_SCAN(...) __VA_ARGS__

#define COMPAT_BY_POSITION(name, ...) compat::blank<__VA_ARGS__>(),
#define COMPAT_BY_NAME(name, ...) .name = compat::blank<__VA_ARGS__>(),
#define COMPAT_IN_PLACE(name, ...) layout.expect_next<__VA_ARGS__>(object.name, #name);

#define COMPAT_CHECK(Struct, base_size, ...)                                                       \
    [[maybe_unused]] const Struct named{COMPAT_EACH(COMPAT_BY_NAME, __VA_ARGS__)};                 \
    compat::Layout layout(&object, base_size);                                                     \
    SCOPED_TRACE(#Struct);                                                                         \
    COMPAT_EACH(COMPAT_IN_PLACE, __VA_ARGS__)

/// Initialises a struct by position and by name from its members, each given as (name, type), and
/// expects them to be its first members, in that order.
#define EXPECT_MEMBERS(Struct, ...)                                                                \
    {                                                                                              \
        const Struct object{COMPAT_EACH(COMPAT_BY_POSITION, __VA_ARGS__)};                         \
        COMPAT_CHECK(Struct, 0, __VA_ARGS__)                                                       \
    }

/// The same for a struct with a base.
#define EXPECT_BASE_AND_MEMBERS(Struct, Base, ...)                                                 \
    {                                                                                              \
        static_assert(std::is_base_of_v<Base, Struct>);                                            \
        const Struct object{compat::blank<Base>(), COMPAT_EACH(COMPAT_BY_POSITION, __VA_ARGS__)};  \
        COMPAT_CHECK(Struct, sizeof(Base), __VA_ARGS__)                                            \
    }

// NOLINTEND(bugprone-macro-parentheses)
