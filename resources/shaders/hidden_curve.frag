uniform vec4 lineColour;
uniform float selected;

in vec4 ownColour;

out vec4 fragment;

// A selected curve shows through what hides it, such as the tube that is swept along it.
void main() {
    fragment = vec4(lineColour.rgb, 0.6 * selected * (1.0 - ownColour.a));
}
