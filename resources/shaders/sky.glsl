// Put in front of the shaders of the sky and of water. Colours here are linear.

uniform vec3 toSun;
uniform vec3 sunColour;

// 0 at night and 1 by day.
float daylight() {
    return smoothstep(-0.2, 0.3, toSun.y);
}

// A low sun is redder, as its light comes through more air.
vec3 sunlight() {
    float air = 1.0 / (max(toSun.y, 0.0) + 0.08);
    return sunColour * sunColour * exp(-air * vec3(0.012, 0.085, 0.21)) * smoothstep(-0.06, 0.02, toSun.y);
}

// Without the sun's disc.
vec3 skyAlong(vec3 way) {
    float low = 1.0 - clamp(way.y, 0.0, 1.0);
    low *= low;
    low *= low;
    float toward = 0.5 + 0.5 * dot(way, toSun);
    float near = toward * toward;
    near *= near;
    near *= near;
    float day = daylight();
    float overcast = 1.0 - smoothstep(0.45, 1.0, max(sunColour.r, max(sunColour.g, sunColour.b)));
    vec3 zenith = mix(vec3(0.01, 0.02, 0.06), vec3(0.08, 0.22, 0.56), day);
    vec3 dusk = mix(vec3(0.12, 0.12, 0.2), vec3(1.0, 0.36, 0.12), near) * smoothstep(-0.25, 0.0, toSun.y);
    vec3 horizon = mix(dusk, vec3(0.56, 0.68, 0.8), smoothstep(0.02, 0.35, toSun.y)) + 0.015;
    vec3 clear = mix(zenith, horizon, low);
    vec3 sky = mix(clear, vec3(0.6, 0.64, 0.68) * dot(clear, vec3(0.33)), overcast);
    float halo = near * near;
    halo *= halo;
    halo *= halo;
    return sky + sunlight() * (0.1 * near + 0.3 * halo * halo);
}
