#include "model/kinds/nature/motion_kind.h"

#include "geometry/motion/checkpoints.h"
#include "geometry/motion/drawing.h"
#include "geometry/motion/plant.h"
#include "geometry/motion/stepping.h"
#include "model/io/files.h"
#include "model/kinds/growing/plant_parts.h"
#include "model/kinds/growing/unit_shape.h"
#include "model/kinds/placed_meshes.h"
#include "model/kinds/usual_parameters.h"
#include "model/scene/script_language.h"
#include "model/words.h"

namespace formwright {

namespace {

const ScriptLanguage motionLanguage{
    [](std::string_view text) { return ScriptReport{mml::examineMotion(text)}; },
    [](std::string_view pasted) { return std::string(pasted); }};

constexpr const char* plainScript = R"mml(primitives
    ball { size = 0.2 }

generate
    every 0.5 make ball { velocity = 6 * cone((0, 1, 0), 15), life = 4 }

motion
    ball: gravity, bounce(restitution = 0.6)

render
    ball: instances(ball)
)mml";

std::vector<Parameter> motionParameters() {
    return {
        {.key = "source",
         .label = message("Script"),
         .help = message("The primitives, rules and verbs, which the script panel edits."),
         .type = ParameterType::Text,
         .defaultValue = std::string(plainScript),
         .resettable = false,
         .language = &motionLanguage},
        seedParameter(message("Another number gives another run, if anything is left to chance.")),
        numberParameter(headStartKey, message("Head start"),
                        message("The seconds that it has already run at frame 0."), 0, {0, 600},
                        {0, 20}),
        wholeParameter(
            "step_rate", message("Steps a second"),
            message("More follow stiff springs and quick bounces better, and take longer."), 48,
            {1, 2000}, Range{24, 240}),
        {"has_ground", message("Ground"), message("An endless floor stops solid primitives."),
         ParameterType::Bool, true},
        metresParameter("ground", message("Ground height"), message("Of that floor."), 0,
                        {-1e6, 1e6}, {-10, 10})};
}

const Plant* plantIn(const Output& output) {
    return std::any_cast<Plant>(&output.workings);
}

bool takesPlant(const mml::Script& script) {
    return std::ranges::any_of(script.rules, &mml::Rule::isFromPlant);
}

mml::World worldOf(Evaluation& evaluation) {
    const Values& values = evaluation.values();
    mml::World world{static_cast<double>(values.get<int>("step_rate")),
                     static_cast<std::uint64_t>(values.get<int>("seed")),
                     values.get<bool>("has_ground"), values.get<double>("ground")};
    if (const auto inputs = evaluation.inputs("obstacles"); !inputs.empty()) {
        world.obstacles = evaluation.memo<mml::Obstacles>(
            hashOf("obstacles", keyOfInputs(inputs)),
            [inputs] { return std::make_shared<const mml::Obstacles>(placedFaces(inputs)); });
    }
    for (const Input& input : evaluation.inputs("plant")) {
        if (!plantIn(*input.output)) {
            throw InvalidInput(message("its input “plant” must be an L-system"));
        }
        world.plant = plantIn(*input.output)->skeleton;
    }
    return world;
}

/// The steps before the moment are the same however it is reached, so any frame may come first.
std::shared_ptr<const mml::State> stateNow(Evaluation& evaluation, const mml::Stage& stage) {
    const Values& values = evaluation.values();
    const mml::World& world = stage.world;
    const double steps =
        std::max(evaluation.time() + values.get<double>(headStartKey), 0.0) * world.rate;
    const double whole = std::floor(steps + 1e-6);
    if (whole > mml::maxSteps) {
        throw LimitExceeded(message("this time is %1 steps from the start, and the limit is %2; "
                                    "lower “step_rate”")
                                .with(whole, mml::maxSteps));
    }
    const Hash key = hashOf(
        "checkpoints", values.get<std::string>("source"), world.rate, world.seed, world.hasGround,
        world.ground, world.plant ? plantIn(*evaluation.inputs("plant")[0].output)->key : Hash(),
        keyOfInputs(evaluation.inputs("obstacles")));
    const auto known = evaluation.known<mml::Checkpoints>(key);
    const auto checkpoints =
        known ? std::make_shared<mml::Checkpoints>(*known) : std::make_shared<mml::Checkpoints>();
    std::shared_ptr<const mml::State> state;
    try {
        state = checkpoints->reach(stage, static_cast<std::int32_t>(whole));
    } catch (...) {
        evaluation.remember<mml::Checkpoints>(key, checkpoints);
        throw;
    }
    evaluation.remember<mml::Checkpoints>(key, checkpoints);
    if (steps - whole < 1e-6) {
        return state;
    }
    const auto between = std::make_shared<mml::State>(*state);
    mml::coast(stage, *between, static_cast<float>((steps - whole) / world.rate));
    return between;
}

void addPlant(Evaluation& evaluation, const mml::Stage& stage, const mml::State& state,
              Output& output) {
    const Plant& plant = *plantIn(*evaluation.inputs("plant")[0].output);
    const std::vector<mml::Rule>& rules = stage.system.script->rules;
    if (!takesPlant(*stage.system.script)) {
        output.warnings.push_back(
            message("the plant stands still, as no rule says “at start make … from plant”"));
    }
    const Skeleton pose =
        state.firstOfPlant
            ? mml::posedPlant(
                  *stage.world.plant,
                  state.populations[std::ranges::find_if(rules, &mml::Rule::isFromPlant)->made],
                  *state.firstOfPlant)
            : *stage.world.plant;
    output.parts = plant.partsOf(pose, evaluation.context());
}

void addDrawings(Evaluation& evaluation, const mml::Stage& stage, const mml::State& state,
                 Output& output) {
    static const auto glow = std::make_shared<const Medium>(GlowLook());
    std::vector<std::shared_ptr<const Mesh>> objects;
    for (const Input& input : evaluation.inputs("objects")) {
        objects.push_back(unitShape(evaluation, input));
    }
    for (const mml::Look& look : stage.system.script->looks) {
        if (look.shape == mml::Look::Shape::Objects && look.object >= objects.size()) {
            output.warnings.push_back(stage.system.script->program.source.at(
                look.span, message("there is no object %1, so balls are drawn").with(look.object)));
        }
    }
    for (mml::Drawing& drawing : mml::draw(stage, state, objects)) {
        const auto share = []<typename Geometry>(Geometry& geometry) -> Payload {
            return std::make_shared<const Geometry>(std::move(geometry));
        };
        output.parts.push_back({drawing.name, std::visit(share, drawing.geometry),
                                drawing.lineColour, drawing.glows ? glow : nullptr});
    }
}

/// Two unseen points, so that a view that is fitted to the first frame has room for what follows.
void addReach(const mml::Stage& stage, const mml::State& state, Output& output) {
    if (const Box box = state.step == 0 ? mml::foreseenBounds(stage, state) : Box();
        !box.isEmpty()) {
        Polylines corners{{box.min().cast<float>(), box.max().cast<float>()}, {1, 2}};
        output.aids.push_back({"", std::make_shared<const Polylines>(std::move(corners))});
    }
}

std::shared_ptr<const Listing> censusOf(const mml::Script& script, const mml::State& state) {
    Listing listing{{message("Primitive"), message("Alive")}, {}};
    for (std::size_t type = 0; type < script.types.size(); ++type) {
        listing.rows.push_back({std::string(script.word(script.types[type].name)),
                                std::to_string(state.populations[type].size())});
    }
    return std::make_shared<const Listing>(std::move(listing));
}

Output evaluateMotion(Evaluation& evaluation) {
    const auto& source = evaluation.values().get<std::string>("source");
    const auto system = evaluation.memo<mml::System>(hashOf("motion script", source),
                                                     [&] { return mml::compileMotion(source); });
    const mml::World world = worldOf(evaluation);
    const mml::Stage stage{*system, world, evaluation.context()};
    const auto state = stateNow(evaluation, stage);
    Output output{.parts = {},
                  .statistics = {{"particles", message("Particles"),
                                  static_cast<std::int64_t>(state->count())}},
                  .warnings = system->warnings,
                  .listing = censusOf(*system->script, *state)};
    if (world.plant) {
        addPlant(evaluation, stage, *state, output);
    } else if (system->looks.empty()) {
        output.warnings.push_back(
            message("it draws nothing, as its render section has no line such as “drop: points”"));
    }
    addDrawings(evaluation, stage, *state, output);
    addReach(stage, *state, output);
    for (std::size_t index = 0; const float value : mml::reportsOn(stage, *state)) {
        const std::string& name = system->reports[index++];
        output.statistics.push_back({"report." + name, Message::verbatim(name), double{value}});
    }
    return output;
}

bool invitesPlant(const Output& selected, const Values& values) {
    return plantIn(selected) &&
           takesPlant(*mml::compileMotion(values.get<std::string>("source")).script);
}

Preset preset(const std::string& id, const Message& label, double headStart) {
    return {id, label, [id, headStart] {
                return Values{
                    {"source", readFile(":/motion/" + toQString(id) + ".mml").toStdString()},
                    {headStartKey, headStart},
                    {"colour", Vec3(1, 1, 1)}};
            }};
}

}  // namespace

Kind motionKind() {
    return {
        .id = "motion",
        .label = message("Motion"),
        .help = message("Moves many particles or branches by verbs such as gravity and wind."),
        .manual = "motion.md",
        .parameters = motionParameters(),
        .inputs = {{.key = "plant",
                    .label = message("Plant"),
                    .help = message("An L-system, whose segments the script can take as joints."),
                    .accepts = PayloadType::Polylines,
                    .optional = true,
                    .alsoAccepts = PayloadType::Mesh,
                    .absorbed = true,
                    .invites = invitesPlant},
                   {.key = "obstacles",
                    .label = message("Obstacles"),
                    .help =
                        message("They stop solid primitives, and are taken as they are at rest."),
                    .optional = true,
                    .repeated = true,
                    .moment = InputSlot::Moment::Rest},
                   {.key = "objects",
                    .label = message("Objects"),
                    .help = message("What instances(0), instances(1) and so on draw."),
                    .optional = true,
                    .repeated = true}},
        .presets = {preset("fountain", message("Fountain"), 0.75),
                    preset("tree-in-wind", message("Tree in the Wind"), 0),
                    preset("fireworks", message("Fireworks"), 4),
                    preset("snow", message("Snow"), 10)},
        .isGenerated = true,
        .evaluate = evaluateMotion,
    };
}

}  // namespace formwright
