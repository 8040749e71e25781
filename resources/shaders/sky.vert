uniform mat4 worldToObject;

in vec2 corner;

out vec3 ownWay;

void main() {
    vec3 way = vec3(corner.x / viewToClip[0][0], corner.y / viewToClip[1][1], -1.0);
    ownWay = mat3(worldToObject) * (way * mat3(worldToView));

    // An orthographic view has no directions to colour, so the square is put out of it.
    gl_Position = vec4(corner, 0.999995 + 2.0 * orthographic, 1.0);
}
