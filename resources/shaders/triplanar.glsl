// Lays a material's images on along the three axes, as box UVs do, and blends the three.

uniform sampler2D normalImage;
uniform sampler2D heightImage;
uniform float hasNormals;
uniform float tileSize;
uniform float relief;  // The depth of the height image's black, in tiles.

const int parallaxSteps = 10;

struct Detail {
    vec3 colour;
    vec3 bend;  // What the normal image adds to the normal.
};

// Follows the line of sight into the relief, and returns where it lands. Parallax occlusion
// mapping, after Tatarchuk, 2006.
vec2 parallax(vec2 point, vec2 slope, vec2 dx, vec2 dy) {
    float stepDepth = 1.0 / float(parallaxSteps);
    vec2 stride = slope * relief * stepDepth;
    float above = 1.0 - textureGrad(heightImage, point, dx, dy).r;
    for (int i = 1; i <= parallaxSteps && above > 0.0; ++i) {
        point += stride;
        float next = 1.0 - textureGrad(heightImage, point, dx, dy).r - float(i) * stepDepth;
        if (next <= 0.0) {
            return point - stride * next / (next - above);
        }
        above = next;
    }
    return point;
}

// Adds the image as it lies along `right` and `up`. All vectors are in the object's space.
void addPlane(inout Detail detail, sampler2D colours, vec3 tiles, vec3 normal, vec3 eye,
              vec3 right, vec3 up, float weight) {
    mat3x2 toImage = transpose(mat2x3(right, -up));
    vec2 point = toImage * tiles;
    vec2 dx = toImage * dFdx(tiles);
    vec2 dy = toImage * dFdy(tiles);
    if (weight <= 0.0) {
        return;
    }
    if (relief > 0.0) {
        float rise = dot(eye, normal);
        point = parallax(point, toImage * (rise * normal - eye) / max(rise, 0.3), dx, dy);
    }
    vec3 bump = 2.0 * textureGrad(normalImage, point, dx, dy).rgb - 1.0;
    detail.colour += weight * textureGrad(colours, point, dx, dy).rgb;
    detail.bend += weight * hasNormals * (bump.x * right + bump.y * up) / max(bump.z, 0.2);
}

Detail triplanar(sampler2D colours, vec3 point, vec3 normal, vec3 eye) {
    // Most of a surface gets one plane alone, which is sharper and quicker.
    vec3 facing = abs(normal);
    vec3 weights = max(facing - 0.8 * max(facing.x, max(facing.y, facing.z)), 0.0);
    weights /= weights.x + weights.y + weights.z;
    vec3 side = 2.0 * step(0.0, normal) - 1.0;
    vec3 tiles = point / tileSize;
    Detail detail = Detail(vec3(0.0), vec3(0.0));
    addPlane(detail, colours, tiles, normal, eye, vec3(0, 0, -side.x), vec3(0, 1, 0), weights.x);
    addPlane(detail, colours, tiles, normal, eye, vec3(1, 0, 0), vec3(0, 0, -side.y), weights.y);
    addPlane(detail, colours, tiles, normal, eye, vec3(side.z, 0, 0), vec3(0, 1, 0), weights.z);
    return detail;
}
