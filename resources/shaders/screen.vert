in vec2 corner;

out vec2 screenPoint;

void main() {
    screenPoint = 0.5 + 0.5 * corner;
    gl_Position = vec4(corner, 0.0, 1.0);
}
