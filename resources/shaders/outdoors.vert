// For what is lit by a sun. Light is worked out in the object's own space.

uniform mat4 worldToObject;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 colour;

out vec3 ownPoint;
out vec3 ownNormal;
out vec3 toEye;
out vec2 imagePoint;
out vec3 vertexTint;

void main() {
    ownPoint = placed(position);
    ownNormal = normal;
    vec3 viewPosition = toView(ownPoint);
    vec3 toViewer = orthographic > 0.5 ? vec3(0.0, 0.0, 1.0 / viewToClip[1][1]) * 8.0 : -viewPosition;
    toEye = mat3(worldToObject) * (toViewer * mat3(worldToView));
    imagePoint = vec2(uv.x, 1.0 - uv.y);
    vertexTint = colour.rgb;
    gl_Position = viewToClip * vec4(viewPosition, 1.0);

    // The sea goes on past the far plane, but stays in front of the sky and the grid.
    if (gl_Position.w > 0.0) {
        gl_Position.z = min(gl_Position.z, 0.9999 * gl_Position.w);
    }
}
