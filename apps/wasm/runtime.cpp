// What each WebAssembly module needs besides the C library.

#include <cstdlib>

#ifdef __wasm__
// fmt asks for a stack guard, which Debian's wasi-libc lacks.
extern "C" {
unsigned long __stack_chk_guard = 0x5EED;
void __stack_chk_fail() {
    std::abort();
}

// There is no environment, and the C library would make a system call to learn that.
char* getenv(const char* /*name*/) {
    return nullptr;
}
}
#endif
