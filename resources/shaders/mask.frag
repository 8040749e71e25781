uniform float selected;

out vec4 fragment;

// Red marks what is selected and green what is hovered. With no alpha, blending adds them.
void main() {
    fragment = vec4(selected, 1.0 - selected, 0.0, 0.0);
}
