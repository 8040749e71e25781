uniform vec3 tint;

in vec3 vertexTint;

out vec4 fragment;

void main() {
    fragment = vec4(tint * vertexTint, 1.0);
}
