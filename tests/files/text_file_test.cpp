#include "files/file_io.hpp"

#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::files {

using namespace std::string_literals;

TEST_CASE("text reads the same however it was saved") {
    const std::string saved = GENERATE("é€\nb"s, "\xEF\xBB\xBFé€\r\nb"s, "é€\rb"s, "\xFF\xFE\xE9\0\xAC\x20\r\0\n\0b\0"s,
                                       "\xFE\xFF\0\xE9\x20\xAC\0\n\0b"s);
    CHECK(decode_text(saved, "notes.txt") == "é€\nb");
}

TEST_CASE("UTF-16 pairs are joined") { CHECK(decode_text("\xFF\xFE\x3D\xD8\x26\xDD"s, "notes.txt") == "🔦"); }

TEST_CASE("another encoding, or a broken one, is refused with its line and the cure") {
    const std::string saved =
        GENERATE("a\r\ncaf\xE9\r\nb"s, "a\r\xC3"s, "a\n\xC0\x80"s, "\xFF\xFE\n\0\x3D\xD8x\0"s, "\xFE\xFF\0\n\0"s);
    check_refusal<FileError>([&] { decode_text(saved, "notes.txt"); },
                             "notes.txt: line 2: a character here is not in UTF-8. Save it as UTF-8.");
}

TEST_CASE("what is not a text file is refused by name") {
    const ScratchFolder folder;
    check_refusal<FileError>([&] { read_text(folder.write("a.bin", "a\nb\0"s), 100); },
                             "a.bin: line 2: this is not text");
    check_refusal<FileError>([&] { read_text(folder.write("long.txt", "12345"), 4); }, "long.txt: is longer than 4");
    check_refusal<FileError>([&] { read_text(folder.path() / "none.txt", 100); }, "none.txt: cannot be opened");
    check_refusal<FileError>([&] { read_text(folder.path(), 100); }, "this is a folder");
}

TEST_CASE("writing replaces a file, through a link too, and leaves nothing else behind") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.write("file.txt", "old");
    std::filesystem::create_symlink(file, folder.path() / "link.txt");
    write_atomically(folder.path() / "link.txt", "new");
    CHECK(read_text(file, 100) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 2);
}

TEST_CASE("a write that fails says so and changes nothing") {
    const ScratchFolder folder;
    std::filesystem::create_directory(folder.path() / "taken");
    check_refusal<FileError>([&] { write_atomically(folder.path() / "taken", "new"); }, "taken: cannot be written");
    check_refusal<FileError>([&] { write_atomically(folder.path() / "no" / "file", "new"); },
                             "file: cannot be written");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

}  // namespace shadowlight::files
