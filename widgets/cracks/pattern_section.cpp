#include "widgets/cracks/pattern_section.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "model/kinds/breaking/cracks_kind.h"
#include "widgets/cracks/crack_tool.h"
#include "widgets/cracks/pattern_canvas.h"
#include "widgets/cracks/pattern_commands.h"
#include "widgets/fields/field.h"
#include "widgets/fields/labels.h"
#include "widgets/fields/numbers.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

/// The node that a crack reaches this one from. An anchor has none.
std::optional<std::uint32_t> nodeBefore(const CrackPattern& pattern, std::uint32_t node) {
    const std::vector<CrackRoute> routes = routesOf(pattern);
    const std::uint32_t parent = std::ranges::find(routes, node, &CrackRoute::node)->parent;
    return areJoined(pattern, node, parent) ? std::optional(parent) : std::nullopt;
}

std::optional<Vec2> stepTo(const CrackPattern& pattern, std::uint32_t node) {
    const std::optional<std::uint32_t> before = nodeBefore(pattern, node);
    return before ? std::optional<Vec2>(pattern.nodes[node].place - pattern.nodes[*before].place)
                  : std::nullopt;
}

double directionOfStep(const Vec2& step) {
    return degrees(std::atan2(step.y(), step.x()));
}

void changeStep(CrackPattern& pattern, std::uint32_t node,
                const std::function<Vec2(const Vec2&)>& change) {
    if (const std::optional<Vec2> step = stepTo(pattern, node)) {
        pattern.nodes[node].place += change(*step) - *step;
    }
}

Parameter lengthParameter(const std::string& key, const Message& label, const Message& help) {
    return {key, label, help, ParameterType::Float, 0.0, {0, 1e6}, std::nullopt, Unit::Metres};
}

}  // namespace

struct PatternSection::Property {
    Parameter parameter;
    std::function<std::optional<double>(const CrackPattern&, std::uint32_t)> get;
    std::function<void(CrackPattern&, std::uint32_t, double)> set;
};

const std::vector<PatternSection::Property>& PatternSection::properties() {
    const auto member = [](Parameter parameter, double CrackNode::* size) {
        return Property{std::move(parameter),
                        [size](const CrackPattern& pattern, std::uint32_t node) {
                            return pattern.nodes[node].*size;
                        },
                        [size](CrackPattern& pattern, std::uint32_t node, double value) {
                            pattern.nodes[node].*size = value;
                        }};
    };
    static const std::vector<Property> all{
        member(lengthParameter("node_width", message("Width"),
                               message("Of the crack at this node, from rim to rim.")),
               &CrackNode::width),
        member(
            lengthParameter("node_depth", message("Depth"), message("Of the crack at this node.")),
            &CrackNode::depth),
        {lengthParameter("node_length", message("Length"),
                         message("Of the crack that leads to this node.")),
         [](const CrackPattern& pattern, std::uint32_t node) {
             const std::optional<Vec2> step = stepTo(pattern, node);
             return step ? std::optional(step->norm()) : std::nullopt;
         },
         [](CrackPattern& pattern, std::uint32_t node, double length) {
             changeStep(pattern, node,
                        [length](const Vec2& step) -> Vec2 { return length * step.normalized(); });
         }},
        {{"node_direction",
          message("Direction"),
          message("Of the crack that leads to this node, counter-clockwise from the right."),
          ParameterType::Float,
          0.0,
          {-360, 360},
          Range{-180, 180},
          Unit::Degrees},
         [](const CrackPattern& pattern, std::uint32_t node) {
             const std::optional<Vec2> step = stepTo(pattern, node);
             return step ? std::optional(directionOfStep(*step)) : std::nullopt;
         },
         [](CrackPattern& pattern, std::uint32_t node, double direction) {
             changeStep(pattern, node, [direction](const Vec2& step) -> Vec2 {
                 return step.norm() *
                        Vec2(std::cos(radians(direction)), std::sin(radians(direction)));
             });
         }}};
    return all;
}

PatternSection::PatternSection(Editor& editor, LiveEdit& edit)
    : FormSection(tr("Pattern"), true),
      editor_(editor),
      edit_(edit),
      canvas_(new PatternCanvas(editor)) {
    addWideRow(canvas_);
    addWideRow(makeButtons());
    for (const Property& property : properties()) {
        addProperty(property);
    }
    addAngleReadout();
}

QWidget* PatternSection::makeButtons() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    auto* draw = new QPushButton(tr("Draw on Model"));
    connect(draw, &QPushButton::clicked, this, [this] { takeUpCrackTool(editor_); });
    auto* more = new QPushButton(tr("Pattern"));
    more->setMenu(new QMenu(more));
    for (const PatternCommand& command : patternCommands()) {
        more->menu()->addAction(command.text, this,
                                [this, command] { command.run(editor_, window()); });
    }
    layout->addWidget(draw);
    layout->addWidget(more);
    return row;
}

void PatternSection::addProperty(const Property& property) {
    const QString name = translated(property.parameter.label);
    Field* field = Field::make(property.parameter);
    const Row row = addRow(name, translated(property.parameter.help), field);
    edit_.bind(field, tr("Set %1").arg(name),
               [this, &property](const Scene& scene, const FieldEdit& edit) {
                   const std::optional<CrackTarget> target = crackTargetIn(editor_);
                   const std::optional<std::uint32_t> node =
                       target ? activeNode(editor_, target->pattern) : std::nullopt;
                   if (!target || !node) {
                       return scene;
                   }
                   CrackPattern pattern = target->pattern;
                   property.set(pattern, *node, std::get<double>(edit.value));
                   return scene.with(withCrackPattern(scene.at(target->object), pattern));
               });
    refreshers_.emplace_back(
        [field, row, &property](const CrackPattern& pattern, std::optional<std::uint32_t> node) {
            const std::optional<double> value = node ? property.get(pattern, *node) : std::nullopt;
            row.setShown(value.has_value());
            field->display(value.value_or(0));
        });
}

void PatternSection::addAngleReadout() {
    QLabel* angle = plainLabel({});
    angle->setObjectName("node_angle");
    angle->setIndent(6);
    const Row row =
        addRow(tr("Angle"), tr("How far that crack turns from the one before it."), angle);
    refreshers_.emplace_back(
        [angle, row](const CrackPattern& pattern, std::optional<std::uint32_t> node) {
            const std::optional<std::uint32_t> before =
                node ? nodeBefore(pattern, *node) : std::nullopt;
            const std::optional<Vec2> own = node ? stepTo(pattern, *node) : std::nullopt;
            const std::optional<Vec2> earlier = before ? stepTo(pattern, *before) : std::nullopt;
            row.setShown(own && earlier);
            if (own && earlier) {
                const double turn =
                    std::remainder(directionOfStep(*own) - directionOfStep(*earlier), 360);
                angle->setText(formatNumber(std::round(10 * turn) / 10) + u'°');
            }
        });
}

void PatternSection::refresh() {
    canvas_->refresh();
    const std::optional<CrackTarget> target = crackTargetIn(editor_);
    const CrackPattern pattern = target ? target->pattern : CrackPattern();
    for (const auto& refresher : refreshers_) {
        refresher(pattern, activeNode(editor_, pattern));
    }
}

}  // namespace formwright
