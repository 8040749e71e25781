#pragma once

#include "tests/ui/window_fixture.h"

namespace formwright {

/// Does a job of docs/tutorials.md as a user would, from an empty scene. If FORMWRIGHT_TUTORIALS
/// names a folder, the pictures, the project and the exports are left there.
class Tutorial : public WindowTest {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Through the command palette.
    void command(const QString& words);

    // In the inspector, or in a command's dialog if one is open.
    void enter(const QString& key, const QString& text, int axis = 0);
    void enterVector(const QString& key, const Vec3& value);
    void choose(const QString& key, const QString& label);
    void toggle(const QString& key);
    void pickColour(const QString& key, const QString& hex);

    /// Until it has closed.
    void waitForDialog();

    /// In the outliner.
    void select(const std::string& name, Qt::KeyboardModifiers modifiers = {});

    void goToFrame(int frame);

    /// Stands for orbiting and zooming until the view is so.
    void lookAt(const Vec3& target, double distance, double yaw, double pitch);

    const Output& outputOf(const std::string& name);
    std::int64_t statistic(const std::string& name, const std::string& key);

    void picture(const QString& name);

    /// Returns the file's bytes.
    std::string exportAs(const QString& name);

    /// Saves the project, and a picture for the start page.
    void finish(const QString& name);

private:
    /// Unfolds its section, and scrolls to it.
    QWidget* reach(const QString& key);
    QString pathOf(const QString& name) const;
    void noteStall(const QString& step);

    QString folder_ = qEnvironmentVariable("FORMWRIGHT_TUTORIALS");
};

}  // namespace formwright
