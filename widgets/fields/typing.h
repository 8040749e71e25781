#pragma once

namespace formwright {

/// Makes an edit of whatever is half typed in the window, as leaving its field would. Anything
/// that reads or replaces the scene calls this first, so that what the user sees is not lost.
void finishTyping();

}  // namespace formwright
