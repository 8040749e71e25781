#pragma once

#include <QImage>
#include <QWindow>
#include <functional>
#include <memory>

#include "widgets/display/frame.h"

namespace formwright {

/// Draws frames into a native window. This is all that the rest of the program knows of Qt3D.
class Renderer {
public:
    struct Callbacks {
        /// Called just before a frame is drawn. It should call show().
        std::function<void()> prepare;

        /// Called after each frame of a movement, with the time that it took.
        std::function<void(double milliseconds)> timed;
    };

    /// Null if this machine has no OpenGL 3.3.
    static std::unique_ptr<Renderer> create(Callbacks callbacks);

    /// Must be destroyed before its window is.
    virtual ~Renderer() = default;

    /// For QWidget::createWindowContainer(), which takes it over.
    virtual QWindow* window() = 0;

    /// Draws once, soon. Nothing is drawn, and nothing runs, unless this is called.
    virtual void requestFrame() = 0;

    virtual void show(const Frame& frame) = 0;

    /// Draws now and reads the picture back. Null if the window is not on screen.
    virtual QImage capture() = 0;

    /// How many surface buffers have been sent to the graphics card so far.
    virtual std::size_t uploadCount() const = 0;
};

}  // namespace formwright
