uniform vec4 cageColour;
uniform float pointSize;
uniform float hidden;
uniform float crowded;
uniform float nearDepth;
uniform float stretch;
uniform float liftInPixels;
uniform vec2 fadingReach;

in vec3 position;
in float chosen;
in float reach;

out vec3 cageTint;
out float isChosen;
out float diameter;
out float prominence;

const float fadedPointSize = 2.5;

// Toward the viewer, as far as the near plane at most, and to the same place on the screen.
vec3 lifted(vec3 viewPosition, float lift) {
    float depth = -viewPosition.z;
    if (depth <= nearDepth) {
        return viewPosition;
    }
    float newDepth = max(depth - lift, mix(nearDepth, depth, 0.001));
    return orthographic > 0.5 ? vec3(viewPosition.xy, -newDepth) : viewPosition * newDepth / depth;
}

// Picking keeps to the same rules for which points of a crowded cage are there.
void main() {
    vec3 viewPosition = toView(position);
    float pixel = metresPerPixel * (orthographic > 0.5 ? 1.0 : max(-viewPosition.z, nearDepth));
    bool fades = crowded > 0.5 && chosen <= 0.0;
    float lift = liftInPixels * pixel;
    if (crowded > 0.5 && hidden > 0.5) {
        lift += fades ? reach * stretch : 1e30;
    }
    gl_Position = viewToClip * vec4(lifted(viewPosition, lift), 1.0);
    gl_Position.z = min(gl_Position.z, 0.99999 * gl_Position.w);

    prominence = crowded > 0.5 ? smoothstep(fadingReach.x, fadingReach.y, reach * stretch / pixel)
                               : 1.0;
    prominence = max(prominence, chosen);
    cageTint = mix(cageColour.rgb, selectedColour.rgb, chosen);
    isChosen = chosen;
    float size = mix(fadedPointSize, pointSize, prominence);
    diameter = (size * (1.0 - 0.3 * hidden) + 2.0 * chosen) * pixelRatio;
    gl_PointSize = diameter;
}
