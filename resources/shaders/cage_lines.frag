uniform float hidden;

in vec3 cageTint;
in float isChosen;
in float prominence;

out vec4 fragment;

void main() {
    // Deeper than the points, so that it shows on pale surfaces as well as on the background.
    vec3 colour = mix(cageTint * cageTint, cageTint, isChosen);
    fragment = vec4(colour, mix(0.85, 0.14, hidden) + 0.15 * isChosen);
    fragment.a *= mix(0.15, 1.0, prominence);
}
