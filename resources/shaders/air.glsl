// Put in front of the shaders of a planet. Lengths here are in its radii, and colours are linear.

uniform vec3 toSun;
uniform vec3 sunColour;
uniform float radius;
uniform float airDepth;
uniform vec3 airTint;
uniform float haze;

// How much of the sun reaches a place, with a little twilight.
float dayAt(vec3 point) {
    return smoothstep(-0.22, 0.25, dot(normalize(point), toSun));
}

// The light that the air scatters toward the eye from in front of a point, and the share of what is
// behind that it hides. It thins out exponentially with height.
vec4 airBetween(vec3 point, vec3 toEye) {
    vec3 way = normalize(toEye);
    float nearest = -dot(point, way);
    float inside = (1.0 + airDepth) * (1.0 + airDepth) - dot(point, point) + nearest * nearest;
    if (haze <= 0.0 || inside <= 0.0) {
        return vec4(0.0);
    }
    float from = max(nearest - sqrt(inside), 0.0);
    float to = orthographic > 0.5 ? nearest + sqrt(inside) : min(nearest + sqrt(inside), length(toEye));
    float piece = max(to - from, 0.0) / 5.0;
    float depth = 0.0;
    float lit = 0.0;
    for (float step = 0.5; step < 5.0; ++step) {
        vec3 place = point + (from + step * piece) * way;
        float height = clamp((length(place) - 1.0) / airDepth, 0.0, 1.0);
        float thickness = 3.0 * haze * piece / airDepth * exp(-2.0 * height) * (1.0 - height);
        depth += thickness;
        lit += thickness * dayAt(place);
    }
    vec3 glow = (1.0 - exp(-depth * airTint * airTint)) * lit / max(depth, 1e-9);
    return vec4(glow * sunColour * sunColour, 1.0 - exp(-depth));
}
