// The module's entry points. The page reserves the input, copies a JSON message into it, calls,
// and reads the JSON reply.

#include <kfactor/dispatch/door.hpp>

#include <string>

#ifdef __wasm__
#define KFACTOR_EXPORT(name) extern "C" __attribute__((export_name(#name)))

extern "C" __attribute__((import_module("host"), import_name("progress"))) void
tell_progress(double share);
#else
#define KFACTOR_EXPORT(name) extern "C"
extern "C" void tell_progress(double share);
#endif

namespace {

kfactor::dispatch::Door door;
std::string input;
std::string reply;

} // namespace

KFACTOR_EXPORT(reserve_input) char* reserve_input(std::size_t size) {
    input.resize(size);
    return input.data();
}

KFACTOR_EXPORT(call) const char* call() {
    door.watch([](double share) {
        tell_progress(share);
        return true;
    });
    reply = door.answer(input);
    return reply.data();
}

/// Takes the input as a chunk of a file rather than as a message.
KFACTOR_EXPORT(feed) void feed() {
    door.feed(input);
}

KFACTOR_EXPORT(reply_size) std::size_t reply_size() {
    return reply.size();
}
