uniform vec4 cageColour;
uniform float pointSize;
uniform float hidden;

in vec3 position;
in float chosen;

out vec3 cageTint;
out float isChosen;
out float diameter;

// How far toward the viewer the cage is drawn, so that what lies on its surface is not hidden.
const float liftInPixels = 8.0;

void main() {
    vec3 viewPosition = toView(position);
    float lift = liftInPixels * metresPerPixel;
    viewPosition += orthographic > 0.5 ? vec3(0.0, 0.0, lift) : -lift * viewPosition;
    gl_Position = viewToClip * vec4(viewPosition, 1.0);
    gl_Position.z = min(gl_Position.z, 0.99999 * gl_Position.w);

    cageTint = mix(cageColour.rgb, selectedColour.rgb, chosen);
    isChosen = chosen;
    diameter = (pointSize * (1.0 - 0.3 * hidden) + 2.0 * chosen) * pixelRatio;
    gl_PointSize = diameter;
}
