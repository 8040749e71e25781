uniform float mirrored;

in vec3 toViewer;
in vec3 viewNormal;

out vec4 fragment;

// The surface is a mirror inside a drum of stripes that stands upright on the screen. A stripe
// follows the normal, so it breaks where the normal jumps and kinks where the curvature does.
const float stripesFromTopToBottom = 14.0;
const float pi = 3.14159265;
const vec3 backFaceTint = vec3(0.74, 0.78, 0.92);

// How much of the way from 0 to `phase` is light, where the first half of each period is.
float lightUpTo(float phase) {
    return 0.5 * floor(phase) + min(fract(phase), 0.5);
}

void main() {
    vec3 normal = normalize(viewNormal);
    vec3 eye = normalize(toViewer);
    vec3 reflected = reflect(-eye, normal);
    float phase = stripesFromTopToBottom * acos(clamp(reflected.y, -1.0, 1.0)) / pi + 0.25;

    // The mean over the pixel, which fades to grey where the stripes crowd.
    float width = max(fwidth(phase), 1e-3);
    float light = (lightUpTo(phase + 0.5 * width) - lightUpTo(phase - 0.5 * width)) / width;

    bool front = gl_FrontFacing != (mirrored > 0.5);
    float facing = 0.72 + 0.28 * abs(dot(normal, eye));
    fragment = vec4(mix(0.06, 0.96, light) * facing * (front ? vec3(1.0) : backFaceTint), 1.0);
}
