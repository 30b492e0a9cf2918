#include "archive_reader.h"

#include "decoding.h"
#include "progress.h"

#include <QIODevice>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>
#include <cstdio>

namespace ductus {
namespace {

constexpr qsizetype archiveBlockBytes = 65536;
constexpr qint64 emptyZipBytes = 22;

std::optional<int> compressionOf(QByteArrayView start) {
    if (start.startsWith("\x1F\x8B\x08"))
        return ARCHIVE_FILTER_GZIP;
    if (start.startsWith("BZh") && start.size() > 4 && start.sliced(4).startsWith("1AY&SY"))
        return ARCHIVE_FILTER_BZIP2;
    if (start.startsWith("\xFD\x37zXZ"))
        return ARCHIVE_FILTER_XZ;
    return std::nullopt;
}

/// libarchive converts names to the thread's locale, and loses those that the locale can't spell.
class Utf8Locale {
public:
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;
#ifdef Q_OS_LINUX
    Utf8Locale() : previous_(uselocale(utf8())) {}
    ~Utf8Locale() { uselocale(previous_); }

private:
    static locale_t utf8() {
        static const auto locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }
    locale_t previous_;
#else
    Utf8Locale() = default;
    ~Utf8Locale() = default;
#endif
};

QString entryName(archive_entry* entry) {
    const char* bytes = archive_entry_pathname_utf8(entry);
    if (bytes == nullptr)
        bytes = archive_entry_pathname(entry);
    if (bytes == nullptr)
        return QStringLiteral("?");
    if (QByteArrayView(bytes).isValidUtf8())
        return QString::fromUtf8(bytes);
    // Windows writes names in its DOS code page, and does not say which.
    return QString::fromStdString(decode(bytes, "cp850").text).trimmed();
}

ArchiveEntry::Type entryType(archive_entry* entry) {
    if (archive_entry_filetype(entry) == AE_IFLNK || archive_entry_hardlink(entry) != nullptr)
        return ArchiveEntry::Type::Link;
    if (archive_entry_filetype(entry) == AE_IFDIR)
        return ArchiveEntry::Type::Folder;
    return archive_entry_filetype(entry) == AE_IFREG ? ArchiveEntry::Type::File : ArchiveEntry::Type::Other;
}

} // namespace

bool looksLikeArchive(QByteArrayView start) {
    constexpr qsizetype tarMagicAt = 257;
    return start.startsWith("PK\x03\x04") || start.startsWith("7z\xBC\xAF\x27\x1C") || compressionOf(start) ||
           (start.size() > tarMagicAt && start.sliced(tarMagicAt).startsWith("ustar") &&
            start.first(tarMagicAt).contains('\0'));
}

struct ArchiveReader::State {
    QIODevice& device;
    const Progress& progress;
    std::unique_ptr<archive, decltype(&archive_read_free)> reader{archive_read_new(), &archive_read_free};
    QByteArray input{archiveBlockBytes, Qt::Uninitialized};
    QByteArray output{archiveBlockBytes, Qt::Uninitialized};
    std::optional<QString> fault;
    bool opened = false;

    void noteFault() {
        const char* message = archive_error_string(reader.get());
        fault = QString::fromUtf8(message != nullptr ? message : "").trimmed();
    }
    [[nodiscard]] bool hasFormat(int format) const {
        return (archive_format(reader.get()) & ARCHIVE_FORMAT_BASE_MASK) == format;
    }

    static la_ssize_t readInput(archive* /*reader*/, void* self, const void** block) {
        auto& state = *static_cast<State*>(self);
        *block = state.input.constData();
        return state.progress.cancelled() ? -1 : state.device.read(state.input.data(), state.input.size());
    }
    static la_int64_t seekInput(archive* /*reader*/, void* self, la_int64_t offset, int whence) {
        QIODevice& input = static_cast<State*>(self)->device;
        const qint64 from = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? input.pos() : input.size();
        const qint64 position = from + qBound<qint64>(-from, offset, input.size() - from);
        return input.seek(position) ? position : ARCHIVE_FATAL;
    }
};

ArchiveReader::ArchiveReader(QIODevice& device, const Progress& progress)
    : state_(new State{device, progress}) {
    archive* reader = state_->reader.get();
    device.seek(0);
    // An empty ZIP file is sound, and too short for libarchive to recognise.
    if (device.size() == emptyZipBytes && device.peek(4) == "PK\x05\x06")
        return;
    archive_read_support_format_tar(reader);
    // Exactly one layer: left to itself, libarchive stacks filters, and their work can't be bounded.
    if (const std::optional<int> compression = compressionOf(device.peek(16))) {
        archive_read_support_format_raw(reader);
        archive_read_append_filter(reader, *compression);
    } else {
        // Without its directory, a ZIP file can't be skipped through in bounded time.
        archive_read_support_format_zip_seekable(reader);
        archive_read_support_format_7zip(reader);
    }
    archive_read_set_callback_data(reader, state_.get());
    archive_read_set_read_callback(reader, &State::readInput);
    archive_read_set_seek_callback(reader, &State::seekInput);
    state_->opened = archive_read_open1(reader) == ARCHIVE_OK;
    if (!state_->opened)
        state_->noteFault();
}

ArchiveReader::~ArchiveReader() = default;

std::optional<ArchiveEntry> ArchiveReader::next() {
    if (!state_->opened)
        return std::nullopt;
    [[maybe_unused]] const Utf8Locale locale;
    state_->fault.reset();
    archive_entry* entry = nullptr;
    const std::int64_t before = archive_filter_bytes(state_->reader.get(), 0);
    const int status = archive_read_next_header(state_->reader.get(), &entry);
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
        if (status != ARCHIVE_EOF)
            state_->noteFault();
        return std::nullopt;
    }
    return ArchiveEntry{.name = state_->hasFormat(ARCHIVE_FORMAT_RAW) ? QString() : entryName(entry),
                        .type = entryType(entry),
                        .size = archive_entry_size_is_set(entry) != 0
                                    ? std::optional(qMax<std::int64_t>(0, archive_entry_size(entry)))
                                    : std::nullopt,
                        .encrypted = archive_entry_is_encrypted(entry) != 0,
                        .headerBytes = state_->hasFormat(ARCHIVE_FORMAT_TAR)
                                           ? archive_filter_bytes(state_->reader.get(), 0) - before
                                           : 0};
}

QByteArrayView ArchiveReader::read() {
    const la_ssize_t size = archive_read_data(state_->reader.get(), state_->output.data(), archiveBlockBytes);
    if (size < 0)
        state_->noteFault();
    return {state_->output.constData(), qMax<qsizetype>(0, size)};
}

bool ArchiveReader::skipsFreely() const {
    return state_->hasFormat(ARCHIVE_FORMAT_ZIP) || state_->hasFormat(ARCHIVE_FORMAT_RAW);
}

bool ArchiveReader::hasEncryptedEntries() const {
    return state_->opened && archive_read_has_encrypted_entries(state_->reader.get()) > 0;
}

const std::optional<QString>& ArchiveReader::fault() const {
    return state_->fault;
}

} // namespace ductus
