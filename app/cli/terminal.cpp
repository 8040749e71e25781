#include "app/cli/terminal.h"

#include <iostream>

#include <unistd.h>

namespace formwright {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr const char* eraseLine = "\r\033[K";

}  // namespace

Terminal::Terminal() : isTerminal_(isatty(STDERR_FILENO) == 1), nextUpdate_(Clock::now() + 300ms) {}

Terminal::~Terminal() {
    clear();
}

void Terminal::beginStep(std::string title) {
    const std::scoped_lock lock(mutex_);
    title_ = std::move(title);
}

void Terminal::progress(double fraction) {
    const std::scoped_lock lock(mutex_);
    if (isTerminal_ && Clock::now() >= nextUpdate_) {
        nextUpdate_ = Clock::now() + 100ms;
        showing_ = true;
        std::cerr << eraseLine << title_ << ": " << static_cast<int>(100 * fraction) << "%";
    }
}

void Terminal::warn(const Message& warning) {
    clear();
    std::cerr << "formwright-cli: warning: " << warning.english() << "\n";
}

void Terminal::fail(const Message& reason) {
    clear();
    std::cerr << "formwright-cli: " << reason.english() << "\n";
}

void Terminal::clear() {
    if (showing_) {
        showing_ = false;
        std::cerr << eraseLine;
    }
}

}  // namespace formwright
