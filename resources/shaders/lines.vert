in vec3 position;

void main() {
    gl_Position = viewToClip * vec4(toView(placed(position)), 1.0);
}
