uniform mat4 normalToWorld;
uniform vec3 tint;
uniform sampler2D image;
uniform sampler2D lightmap;
uniform float prelit;  // Its vertex colours are light, which the studio replaces.
uniform float checked;  // It has no image, so a checker shows its UVs.
uniform float mirrored;
uniform float highlighted;

in vec3 toViewer;
in vec3 viewNormal;
in vec2 imagePoint;
in vec2 lightmapPoint;
in vec3 vertexTint;
in float openness;
in vec3 ownPoint;
in vec3 ownNormal;

out vec4 fragment;

// A studio that moves with the camera: a warm key light from the upper left, a cool fill from the
// right, and more ambient light from above than from below.
const vec3 keyDirection = normalize(vec3(-0.45, 0.62, 0.64));
const vec3 keyLight = vec3(0.84, 0.80, 0.74);
const vec3 fillDirection = normalize(vec3(0.80, 0.05, 0.45));
const vec3 fillLight = vec3(0.13, 0.16, 0.21);
const vec3 skyLight = vec3(0.17, 0.18, 0.21);
const vec3 groundLight = vec3(0.07, 0.065, 0.06);
const vec3 backFaceTint = vec3(0.62, 0.66, 0.80);

void main() {
    vec3 base = tint * mix(vertexTint, vec3(0.8), prelit);
#ifdef TEXTURED
    base *= texture(image, imagePoint).rgb * texture(lightmap, lightmapPoint).rgb;
    vec2 squares = 8.0 * imagePoint;
    vec2 sides = clamp((abs(2.0 * fract(0.5 * squares + 0.25) - 1.0) - 0.5) * 2.0
                       / max(fwidth(squares), 1e-6), -1.0, 1.0);
    base *= 1.0 - checked * (0.16 + 0.16 * sides.x * sides.y);
#endif
    bool front = gl_FrontFacing != (mirrored > 0.5);
    vec3 normal = normalize(front ? viewNormal : -viewNormal);
    vec3 eye = normalize(toViewer);
#ifdef TRIPLANAR
    // The transpose of the matrix for normals takes a direction back into the object's space.
    mat3 normalToView = mat3(worldToView) * mat3(normalToWorld);
    vec3 smoothNormal = normalize(ownNormal);
    Detail detail = triplanar(image, ownPoint, smoothNormal, normalize(eye * normalToView));
    base *= detail.colour;
    normal = normalize(normalToView * (smoothNormal + detail.bend)) * (front ? 1.0 : -1.0);
#endif

    // Squaring and the square root stand in for the sRGB curve.
    vec3 albedo = base * base * (front ? vec3(1.0) : backFaceTint);
    vec3 light = mix(groundLight, skyLight, 0.5 + 0.5 * normal.y)
               + keyLight * max(dot(normal, keyDirection), 0.0)
               + fillLight * max(dot(normal, fillDirection), 0.0);
    light *= mix(0.3, 1.0, openness);
    float gloss = pow(max(dot(normal, normalize(keyDirection + eye)), 0.0), 56.0);
    float grazing = 1.0 - max(dot(normal, eye), 0.0);
    float rim = grazing * grazing * grazing * grazing;
    fragment = vec4(sqrt(albedo * light + 0.2 * gloss * keyLight + 0.3 * rim * skyLight), 1.0);

    // Selected objects that overlap share one outline, so each also glows toward its own edge.
    fragment.rgb = mix(fragment.rgb, selectedColour.rgb, highlighted * 0.7 * grazing * rim);
}
