uniform float hidden;

in vec3 cageTint;
in float isChosen;
in float diameter;

out vec4 fragment;

// A disc with a dark rim.
void main() {
    float fromEdge = (0.5 - length(gl_PointCoord - 0.5)) * diameter;
    vec3 colour = cageTint * mix(0.2, 1.0, clamp(fromEdge - pixelRatio, 0.0, 1.0));
    float opacity = mix(1.0, 0.4 + 0.45 * isChosen, hidden);
    fragment = premultiplied(colour, opacity * clamp(fromEdge, 0.0, 1.0));
}
