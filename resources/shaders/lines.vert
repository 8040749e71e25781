in vec3 position;

void main() {
    gl_Position = viewToClip * vec4(toView(position), 1.0);
}
