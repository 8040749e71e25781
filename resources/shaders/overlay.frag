uniform sampler2D atlas;

in vec2 atlasPoint;

out vec4 fragment;

void main() {
    fragment = texture(atlas, atlasPoint);
}
