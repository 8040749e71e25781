in vec2 pixel;
in vec2 uv;

out vec2 atlasPoint;

void main() {
    atlasPoint = uv;
    gl_Position = vec4((2.0 * pixel / windowSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
