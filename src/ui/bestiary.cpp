#include "ui/bestiary.hpp"

#include "ui/inspection.hpp"
#include "ui/portraits.hpp"

namespace shadowlight {
namespace {

// `definite` is the name as `with_the` gives it: one that has no article there is a proper name, and takes none here.
void put_name_in(std::string& words, std::string_view definite) {
    constexpr std::string_view kThe = "the ";
    const std::size_t at = words.find('@');
    if (at == std::string::npos) return;
    const std::size_t article = words.rfind(' ', at - 2) + 1;
    if (!definite.starts_with(kThe)) {
        words.replace(article, at + 1 - article, definite);
        return;
    }
    const std::string_view name = definite.substr(kThe.size());
    const bool takes_an = at - article == 2 && name.find_first_of("aeiouAEIOU") == 0;
    words.replace(at, 1, name);
    if (takes_an) words.insert(at - 1, "n");
}

// So that it comes through formatting unchanged.
std::string with_braces_doubled(std::string_view name) {
    std::string doubled;
    for (const char letter : name) doubled.append(letter == '{' || letter == '}' ? 2 : 1, letter);
    return doubled;
}

}  // namespace

Portrait portrait_of(const CreatureKind& kind) {
    Portrait portrait = nameless_portrait(kind.shape());
    const std::string name = with_the(kind.name, kind.unique);
    for (std::string* words :
         {&portrait.notices, &portrait.strikes, &portrait.burns, &portrait.is_thrown, &portrait.is_destroyed,
          &portrait.is_slain, &portrait.stirs, &portrait.wakes, &portrait.killed_you})
        put_name_in(*words, name);
    put_name_in(portrait.warns, with_braces_doubled(name));
    return portrait;
}

}  // namespace shadowlight
