#include "model/kinds/patches/texture_command.h"

#include <gmock/gmock.h>

#include "geometry/patches/patch_shapes.h"
#include "model/data/net_data.h"
#include "model/kinds/patches_kind.h"

namespace formwright {
namespace {

TEST(PlaceTexture, ChangesTheSelectedQuiltAlone) {
    const auto at = [](double height) {
        return heightQuilt(2, 1, 1, [height](double, double) { return height; });
    };
    const Object object = patchesObject(ControlNet::weld({at(0), at(1)}));
    const PointCommand command = textureCommand();
    const Values options =
        defaultValues(command.options).with({{"fit", std::string("metres")}, {"shift_u", 0.25}});
    const Values changed = command.run(object.parameters, std::array{9U}, options).changed;
    const std::vector<Quilt>& quilts = changed.data<NetData>("net").net()->quilts();
    EXPECT_TRUE(quilts[0].traits.uvs.empty());
    ASSERT_EQ(quilts[1].traits.uvs.size(), 9U);
    EXPECT_TRUE(quilts[1].traits.uvs[0].isApprox(Vec2(0.25, 0)));
    EXPECT_TRUE(quilts[1].traits.uvs[8].isApprox(Vec2(2.25, 2), 1e-6)) << "it is two metres a side";
}

}  // namespace
}  // namespace formwright
