uniform vec4 ghostColour;
uniform float hidden;  // This pass draws the part that is behind a surface.

in vec3 toViewer;
in vec3 viewNormal;

out vec4 fragment;

void main() {
    vec3 normal = normalize(viewNormal);
    if (dot(normal, toViewer) < 0.0) {
        discard;
    }
    float light = 0.82 + 0.25 * dot(normal, vec3(-0.45, 0.62, 0.64));
    fragment = vec4(ghostColour.rgb * light, ghostColour.a * mix(1.0, 0.3, hidden));
}
