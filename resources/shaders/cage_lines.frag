uniform float hidden;

in vec3 cageTint;
in float isChosen;

out vec4 fragment;

void main() {
    fragment = vec4(cageTint, mix(0.8, 0.13, hidden) + 0.2 * isChosen);
}
