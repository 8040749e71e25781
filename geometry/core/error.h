#pragma once

#include <exception>
#include <stdexcept>
#include <utility>

#include "geometry/core/message.h"

namespace formwright {

/// A failure that the user can act on. Its reason is a clause with no capital and no full stop,
/// so that callers can put a file, a line or an object in front of it.
class Error : public std::runtime_error {
public:
    explicit Error(Message reason)
        : std::runtime_error(reason.english()), reason_(std::move(reason)) {}

    const Message& reason() const { return reason_; }

private:
    Message reason_;
};

/// A file or a shape is not what the operation needs.
class InvalidInput : public Error {
public:
    using Error::Error;
};

/// The work would pass a stated limit. Thrown before the memory is taken.
class LimitExceeded : public Error {
public:
    using Error::Error;
};

/// The work was stopped on request. Not an Error: there is nothing to report.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// The reason for any exception but Cancelled, in words for the user.
Message reasonFor(const std::exception& failure);

}  // namespace formwright
