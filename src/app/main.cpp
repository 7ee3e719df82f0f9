#include <cstdio>

int main() { std::puts("shadowlight " SHADOWLIGHT_VERSION); }
