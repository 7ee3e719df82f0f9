// The names of creatures and items within a sentence, and lists of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "content/folder_name.hpp"

namespace shadowlight::ui {

// The words for the key in the folder of the creature or the item of this name. Empty if it has none.
std::string folder_words(std::string_view name, std::string_view key);

// Whether that folder has this form of the name. It is not used if the mode writes the name in another way than
// `name_key` there does, such as with a capital.
bool has_name_form(std::string_view name, std::string_view name_key, std::string_view form_key);

// For a name with no forms of its own, whatever article it came with: "the iron bar", "an iron bar", "3 iron bars".
// A capitalised name stands alone if it is that of the only one.
std::string with_the(std::string_view name, bool is_unique);
std::string with_a(std::string_view name, bool is_unique);
std::string with_count(std::string_view name, int count);

std::string plain_list(const std::vector<std::string>& things);       // "a, b, c"
std::string list_of_all(const std::vector<std::string>& things);      // "a, b and c"
std::string list_of_choices(const std::vector<std::string>& things);  // "a, b or c"

}  // namespace shadowlight::ui
