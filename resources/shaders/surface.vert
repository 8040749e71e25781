uniform mat4 normalToWorld;

in vec3 position;
in vec3 normal;
in vec2 uv;
in vec2 lightmapUv;
in vec4 colour;

out vec3 toViewer;
out vec3 viewNormal;
out vec2 imagePoint;
out vec2 lightmapPoint;
out vec3 vertexTint;
out float openness;
out vec3 ownPoint;
out vec3 ownNormal;

void main() {
    vec3 viewPosition = toView(placed(position));
    toViewer = orthographic > 0.5 ? vec3(0.0, 0.0, 1.0) : -viewPosition;
    viewNormal = mat3(worldToView) * (mat3(normalToWorld) * turned(normal));
    imagePoint = vec2(uv.x, 1.0 - uv.y);
    lightmapPoint = vec2(lightmapUv.x, 1.0 - lightmapUv.y);
    vertexTint = colour.rgb;
    openness = colour.a;
    ownPoint = position;
    ownNormal = normal;
    gl_Position = viewToClip * vec4(viewPosition, 1.0);
}
