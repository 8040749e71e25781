uniform vec3 tint;
uniform float wet;

in vec3 ownPoint;
in vec3 ownNormal;
in vec3 toEye;
in vec3 vertexTint;

out vec4 fragment;

// Enough to work by on the night side.
const vec3 starlight = vec3(0.022, 0.028, 0.045);

void main() {
    vec3 point = ownPoint / radius;
    vec3 normal = normalize(ownNormal);
    vec3 base = tint * vertexTint;
    vec3 sun = sunColour * sunColour * smoothstep(-0.08, 0.1, dot(normalize(point), toSun));
    vec3 skylight = (0.05 + 0.8 * min(haze, 0.3)) * mix(vec3(1.0), airTint, 0.5) * dayAt(point);
    vec3 colour = base * base * (starlight + skylight + sun * max(dot(normal, toSun), 0.0));

    float liquid = wet * (1.0 - smoothstep(0.5, 0.8, vertexTint.r));
    colour += liquid * 0.3 * sun * pow(max(dot(normal, normalize(toSun + normalize(toEye))), 0.0), 140.0);

    vec4 air = airBetween(point, toEye / radius);
    fragment = vec4(sqrt(colour * (1.0 - air.a) + air.rgb), 1.0);
}
