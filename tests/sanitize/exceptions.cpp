// A valid program that unwinds through watched slots, and shares objects with libstdc++.
#include <cstdio>
#include <stdexcept>
#include <string>

__attribute__((noinline)) static int dive(int depth) {
    std::string text(depth * 8 + 1, 'x');
    if (depth == 4) throw std::runtime_error(text);
    return dive(depth + 1) + text.size();
}

int main() {
    std::string all;
    for (int i = 0; i < 3; i++) {
        try {
            all.push_back(dive(i));
        } catch (const std::exception &error) {
            all += error.what();
        }
    }
    std::puts(all.size() == 99 && all[98] == 'x' ? "fine" : "wrong");
}
