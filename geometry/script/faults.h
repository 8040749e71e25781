#pragma once

#include <functional>
#include <vector>

#include "geometry/script/outline.h"

// How parsers keep the errors and the warnings of an outline.

namespace formwright {

/// Notes the ScriptError of `read`, so that the caller can go on with the next item. Once there are
/// Outline::mostFaults errors, nothing more is read. Returns whether it got through.
bool tryReading(Outline& outline, const std::function<void()>& read);

/// Puts the line and the column in front. Those past Outline::mostFaults are dropped.
void addWarning(Outline& outline, const SourceText& source, TextSpan span, const Message& cause);

/// Into the order of the text, for a parser that reads in several passes.
void sortErrors(Outline& outline);

/// Throws ScriptError for the first, if there are any.
void requireNoErrors(const Outline& outline);

std::vector<Message> warningsIn(const Outline& outline);

}  // namespace formwright
