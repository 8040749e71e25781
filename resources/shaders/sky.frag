in vec3 ownWay;

out vec4 fragment;

void main() {
    vec3 way = normalize(ownWay);
    float disc = smoothstep(0.99982, 0.99992, dot(way, toSun));
    fragment = vec4(sqrt(skyAlong(way) + 12.0 * disc * sunlight()), 1.0);
}
