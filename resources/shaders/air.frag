in vec3 ownPoint;
in vec3 toEye;

out vec4 fragment;

// Only the far side of the shell is drawn. The ground has its own haze, and hides the rest.
void main() {
    if (dot(ownPoint, toEye) > 0.0) {
        discard;
    }
    vec3 glow = sqrt(airBetween(ownPoint / radius, toEye / radius).rgb);
    float alpha = max(glow.r, max(glow.g, glow.b));
    fragment = vec4(glow / max(alpha, 1e-4), alpha);
}
