uniform float hidden;

in vec3 cageTint;
in float isChosen;
in float diameter;
in float prominence;

out vec4 fragment;

// A disc with a dark rim.
void main() {
    float fromEdge = (0.5 - length(gl_PointCoord - 0.5)) * diameter;
    float rim = prominence * (1.0 - clamp(fromEdge - pixelRatio, 0.0, 1.0));
    vec3 colour = cageTint * (1.0 - 0.8 * rim);
    float opacity = mix(1.0, 0.4 + 0.45 * isChosen, hidden) * mix(0.5, 1.0, prominence);
    fragment = premultiplied(colour, opacity * clamp(fromEdge, 0.0, 1.0));
}
