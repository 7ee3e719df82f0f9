// Catch2 2 has no library with a main() in it.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
