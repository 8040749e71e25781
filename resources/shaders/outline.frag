uniform sampler2D mask;
uniform vec4 hoveredColour;

in vec2 screenPoint;

out vec4 fragment;

// Each filtered sample covers four texels, so four of them give a soft line along the mask's edge.
void main() {
    vec2 reach = (pixelRatio + 0.5) / (windowSize * pixelRatio);
    vec2 around = 0.25 * (texture(mask, screenPoint + reach).rg
                        + texture(mask, screenPoint - reach).rg
                        + texture(mask, screenPoint + vec2(reach.x, -reach.y)).rg
                        + texture(mask, screenPoint + vec2(-reach.x, reach.y)).rg);
    vec2 edge = smoothstep(0.0, 0.36, around) * (1.0 - smoothstep(0.5, 0.72, around));
    vec4 hovered = premultiplied(hoveredColour.rgb, 0.55 * edge.g);
    fragment = mix(hovered, selectedColour, edge.r);
}
