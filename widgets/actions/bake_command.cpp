#include "widgets/actions/bake_command.h"

#include "model/io/export.h"
#include "model/kinds/baking.h"
#include "model/kinds/voxels/voxelize_kind.h"
#include "widgets/sculpt/volume_commands.h"
#include "widgets/tr.h"

namespace formwright {
namespace {

std::shared_ptr<const Output> fullOutput(const Scene& scene, ObjectId id, double time, Cache& cache,
                                         Context& context) {
    const ObjectResult result = evaluateFully(scene, std::array{id}, time, cache, context).at(id);
    if (result.error) {
        throw Error(*result.error);
    }
    return result.output;
}

}  // namespace

void bakeActive(Editor& editor, Baking how) {
    const bool asVoxels = how == Baking::Sculptable;
    const QString name = asVoxels ? tr("Make Sculptable") : tr("Bake");
    const auto work = [&editor, name, how, asVoxels, scene = editor.document().committedScene(),
                       id = editor.selection().active(),
                       time = editor.document().time()](Context& context) -> JobQueue::Finish {
        auto output = fullOutput(scene, id, time, editor.cache(), context);
        if (asVoxels && !output->has(PayloadType::Voxels)) {
            const Addition voxelized = addObject(scene, voxelizerFor(*output), id);
            output = fullOutput(voxelized.scene, voxelized.added[0], time, editor.cache(), context);
        }
        return [&editor, name, how, asVoxels, id, output] {
            if (!editor.scene().find(id)) {
                return;
            }
            editor.add(name, [&](const Scene& now) {
                return (how == Baking::Apart ? bakedApart : baked)(now, id, *output);
            });
            if (asVoxels) {
                takeUpBrush(editor);
            }
        };
    };
    editor.fileJobs().add({name, work, [&editor, name](const Message& reason) {
                               emit editor.noticed(failureNotice(name, reason));
                           }});
}

}  // namespace formwright
