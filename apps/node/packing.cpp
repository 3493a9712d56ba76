#include "formats/files/signature.hpp"
#include "host.hpp"
#include "io/compression.hpp"
#include "io/zip.hpp"

#include <kfactor/io/zip.hpp>

#include <fmt/format.h>

#include <functional>
#include <utility>

namespace kfactor::io {
namespace detail {
namespace {

/// JavaScript's unpacker of one file, which asks back for the packed bytes as it needs them.
class Unpacker {
public:
    using Supply = std::function<std::string_view(std::uint64_t offset)>;

    Unpacker(std::string name, Supply supply)
        : name_(std::move(name)), supply_(std::move(supply)),
          handle_(node::ask({"unpacker"}).text) {}
    Unpacker(const Unpacker&) = delete;
    Unpacker& operator=(const Unpacker&) = delete;
    ~Unpacker() { node::ask({"forget", handle_}); }

    void start(std::string_view work, std::uint64_t number = 0) {
        node::ask({"start", handle_, work, std::to_string(number)});
    }

    /// The work's next chunk; empty at its end.
    node::Answer next() {
        node::Answer answer = node::ask({"step", handle_});
        while (answer.kind == node::Answer::Kind::wants_bytes) {
            answer = node::ask({"step", handle_, supply_(node::number_in(answer.text))});
        }
        if (answer.failed() && answer.text.contains("not supported")) {
            refuse(name_,
                   "The zip archive is packed by another method than the usual deflate, which "
                   "kfactor cannot unpack under Node.js.",
                   "Unpack it first.");
        }
        if (answer.failed()) {
            refuse(damaged_file(name_, answer.text));
        }
        return answer;
    }

private:
    std::string name_;
    Supply supply_;
    std::string handle_;
};

class Unpacked final : public ByteStream {
public:
    Unpacked(std::string name, std::shared_ptr<Unpacker> unpacker)
        : ByteStream(std::move(name)), unpacker_(std::move(unpacker)) {}

private:
    std::string_view next() override { return chunk_ = unpacker_->next().text; }

    std::shared_ptr<Unpacker> unpacker_;
    std::string chunk_;
};

class NodeZip final : public Zip {
public:
    explicit NodeZip(Stored& stored)
        : unpacker_(
              std::make_shared<Unpacker>(stored.name(), [this, &stored](std::uint64_t offset) {
                  if (!paths.empty()) {
                      stored.report(offset);
                  }
                  return stored.read_at(offset);
              })) {
        unpacker_->start("paths", stored.size());
        const node::Answer listed = unpacker_->next();
        for (const std::string_view path : listed.items()) {
            paths.emplace_back(path);
        }
    }

    std::unique_ptr<ByteStream> open(std::size_t index, std::string name) override {
        unpacker_->start("member", index);
        return std::make_unique<Unpacked>(std::move(name), unpacker_);
    }

private:
    std::shared_ptr<Unpacker> unpacker_;
};

} // namespace

std::unique_ptr<Zip> open_zip(Stored& stored) {
    return std::make_unique<NodeZip>(stored);
}

// Node.js has neither bzip2 nor xz, and zstd only in late releases.
std::unique_ptr<ByteStream> decompressed(ByteStream& packed, Signature::Kind kind) {
    if (kind != Signature::Kind::gzip) {
        const std::string_view rarer = kind == Signature::Kind::xz ? "xz" : "bzip2";
        const std::string_view program = kind == Signature::Kind::zstd ? "zstd" : rarer;
        refuse(packed.name(),
               fmt::format("The file is packed with {}, which kfactor cannot unpack under Node.js.",
                           program),
               fmt::format("Unpack it first, or pipe it from \"{} -dc\" and name the file -.",
                           program));
    }
    auto unpacker = std::make_shared<Unpacker>(
        packed.name(), [&packed](std::uint64_t /*offset*/) { return packed.read(); });
    unpacker->start("gunzipped");
    return std::make_unique<Unpacked>(packed.name(), std::move(unpacker));
}

} // namespace detail

Result<std::string> zipped(std::span<const PackagePart> parts) {
    std::string items;
    for (const PackagePart& part : parts) {
        items += part.path + '\0' + part.content + '\0';
    }
    node::Answer zip = node::ask({"zip", items});
    if (zip.failed()) {
        return detail::fail("The workbook could not be packed.", "Export it as CSV.");
    }
    return std::move(zip.text);
}

} // namespace kfactor::io
