#pragma once

#include <set>

#include "geometry/core/random.h"
#include "tests/ui/window_fixture.h"

namespace formwright {

/// Uses the window at random. One seed always asks for the same moves.
class Monkey : public WindowTest {
protected:
    void start(std::uint64_t seed);

    /// Makes one move, and waits for its result.
    void step();

    /// The last moves, for the report of a failure.
    std::string trail() const;

    std::set<std::string> kindsSeen;
    std::map<std::string, int> counts;  ///< Of each sort of move.

private:
    std::size_t below(std::size_t count) { return random_.bits() % count; }
    bool oneIn(std::size_t count) { return below(count) == 0; }
    QPoint anyPixel();
    Qt::KeyboardModifiers anyModifiers();

    // Each says what it did.
    QString addObject();
    QString runAction();
    QString selectObject();
    QString dragInViewport();
    QString clickInViewport();
    QString editField();
    QString typeInScript();
    QString walkHistory();
    QString save();

    void thinOut();
    void trigger(const QString& id);
    void useControlIn(QWidget* parent);
    void closeDialogs();
    void awaitResult();

    Random random_{0};
    std::size_t nextKind_ = 0;
    std::deque<QString> trail_;
    QTimer dialogCloser_;
};

}  // namespace formwright
