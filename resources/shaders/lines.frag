uniform vec4 lineColour;

in vec4 ownColour;

out vec4 fragment;

void main() {
    fragment = mix(lineColour, vec4(ownColour.rgb, 1.0), ownColour.a);
}
