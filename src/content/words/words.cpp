#include "content/words/words.hpp"

#include "content/words/catalogue.hpp"
#include "platform/locale.hpp"
#include "platform/paths.hpp"

namespace shadowlight::content {
namespace {

const Catalogue& player_catalogue() {
    static const Catalogue catalogue(platform::data_folders(), platform::preferred_languages());
    return catalogue;
}

}  // namespace

void load_words() { player_catalogue(); }

const std::string& tr(std::string_view key) { return tr_in({}, key); }

std::string tr(std::string_view key, const Arguments& arguments) { return tr_in({}, key, arguments); }

const std::string& tr_in(std::string_view context, std::string_view key) {
    return player_catalogue().at(context, key).text();
}

std::string tr_in(std::string_view context, std::string_view key, const Arguments& arguments) {
    return player_catalogue().at(context, key).format(arguments);
}

bool has_words(std::string_view key) { return has_words_in({}, key); }

bool has_words_in(std::string_view context, std::string_view key) {
    return player_catalogue().find(context, key) != nullptr;
}

bool has_own_words(std::string_view context, std::string_view key) { return player_catalogue().has_own(context, key); }

std::vector<std::string> argument_names(std::string_view key) { return player_catalogue().argument_names(key); }

}  // namespace shadowlight::content
