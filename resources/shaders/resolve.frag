uniform sampler2DMS sampled;

out vec4 fragment;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 sum = texelFetch(sampled, pixel, 0) + texelFetch(sampled, pixel, 1)
             + texelFetch(sampled, pixel, 2) + texelFetch(sampled, pixel, 3);
    fragment = vec4(0.25 * sum.rgb, 1.0);
}
