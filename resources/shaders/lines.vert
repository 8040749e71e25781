uniform float painted;  // A vertex's own colour, if it has one, takes the place of the line's.

in vec3 position;
in vec4 colour;

out vec4 ownColour;

void main() {
    ownColour = vec4(colour.rgb, painted * colour.a);
    gl_Position = viewToClip * vec4(toView(placed(position)), 1.0);
}
