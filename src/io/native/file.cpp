#include "io/file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

namespace kfactor::io::detail {

File::File(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    struct stat status{};
    if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) {
        refuse_to_read(name_, std::generic_category().message(errno));
    }
    regular_ = S_ISREG(status.st_mode) && path != "-"; // standard input may be partly read
    size_ = status.st_size;
}

File::~File() {
    close(descriptor_);
}

std::string_view File::read(ReadBuffer& buffer) const {
    ssize_t size = 0;
    do { // a program that uses the library may handle signals
        size = ::read(descriptor_, buffer.bytes.data(), buffer.bytes.size());
    } while (size < 0 && errno == EINTR);
    if (size < 0) {
        refuse_to_read(name_, std::generic_category().message(errno));
    }
    return {buffer.bytes.data(), static_cast<std::size_t>(size)};
}

std::string_view File::read_at(std::uint64_t offset, std::uint64_t most, ReadBuffer& buffer) const {
    const std::size_t skew = offset % alignof(ReadBuffer);
    const ssize_t size = pread(descriptor_, &buffer.bytes[skew],
                               std::min<std::uint64_t>(most, buffer.bytes.size() - skew),
                               static_cast<off_t>(offset));
    if (size < 0) {
        refuse_to_read(name_, std::generic_category().message(errno));
    }
    return {&buffer.bytes[skew], static_cast<std::size_t>(size)};
}

bool File::view(std::uint64_t begin, std::uint64_t end,
                const std::function<void(std::string_view)>& use) const {
    const std::size_t skew = begin % static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    const std::size_t size = end - begin + skew;
    void* const start = mmap(nullptr, size, PROT_READ, MAP_SHARED | MAP_POPULATE, descriptor_,
                             static_cast<off_t>(begin - skew));
    if (start == MAP_FAILED) {
        return false;
    }
    const auto unmap = [size](void* address) { munmap(address, size); };
    const std::unique_ptr<void, decltype(unmap)> mapping(start, unmap);
    use(std::string_view(static_cast<const char*>(start), size).substr(skew));
    return true;
}

std::optional<std::uint64_t> size_of_file(const std::string& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode)
               ? std::optional<std::uint64_t>(status.st_size)
               : std::nullopt;
}

} // namespace kfactor::io::detail
