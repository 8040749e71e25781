in vec3 position;
in vec3 normal;

out vec3 toViewer;
out vec3 viewNormal;

void main() {
    vec3 viewPosition = toView(position);
    toViewer = orthographic > 0.5 ? vec3(0.0, 0.0, 1.0) : -viewPosition;
    viewNormal = mat3(worldToView) * (mat3(objectToWorld) * normal);
    gl_Position = viewToClip * vec4(viewPosition, 1.0);
}
