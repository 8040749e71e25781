#include "widgets/panels/key_button.h"

#include "model/scene/keyframes.h"
#include "widgets/style/icons.h"

namespace formwright {

KeyButton::KeyButton(Editor& editor, const QString& name, Addresses addresses)
    : editor_(editor), name_(name), addresses_(std::move(addresses)) {
    setProperty("role", "key");
    setIconSize({16, 16});
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Keyframe of %1").arg(name));
    connect(this, &QToolButton::clicked, this, &KeyButton::toggleKeyframe);
}

KeyButton::State KeyButton::stateNow() const {
    bool animated = false;
    bool allKeyed = true;
    for (const Address& address : addresses_()) {
        const Track* track =
            editor_.scene().at(address.object).findTrack(address.key, address.element);
        animated |= track != nullptr;
        allKeyed &= track && track->find(editor_.document().frame());
    }
    return !animated ? State::Still : allKeyed ? State::Keyed : State::Animated;
}

void KeyButton::refresh() {
    const State state = stateNow();
    if (std::exchange(shown_, state) == state) {
        return;
    }
    switch (state) {
    case State::Still:
        setIcon(formwright::icon("key-none", &Theme::dimText));
        return setToolTip(tr("Animate it: set a keyframe at this frame"));
    case State::Animated:
        setIcon(formwright::icon("key", &Theme::selected));
        return setToolTip(tr("It is animated. A change, or a click here, sets a keyframe"));
    case State::Keyed:
        setIcon(formwright::icon("key-set", &Theme::selected));
        return setToolTip(tr("Remove the keyframe at this frame"));
    }
}

void KeyButton::toggleKeyframe() {
    const int frame = editor_.document().frame();
    const bool removes = stateNow() == State::Keyed;
    editor_.edit(
        removes ? tr("Remove Keyframe of %1").arg(name_) : tr("Set Keyframe of %1").arg(name_),
        [&](const Scene& scene) {
            return removes ? withoutKeyframes(scene, addresses_(), {frame})
                           : withKeyframes(scene, addresses_(), frame);
        });
}

}  // namespace formwright
